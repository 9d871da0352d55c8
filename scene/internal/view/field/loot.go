package field

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/kind"
)

// homing is where something is as it swings from the field to its button, ever faster, as t runs to 1.
func (in *instant) homing(from, to gfx.Vec2, t float32) gfx.Vec2 {
	control := gfx.V(fx.Lerp(from.X, to.X, 0.25), min(from.Y, (from.Y+to.Y)/2)-2*in.Unit)
	return fx.Curve(from, control, to, fx.In(t))
}

// bouncing is the height of something thrown up at t = 0, which bounces once and rests at t = 1.
func bouncing(t float32) float32 {
	const firstHop = 0.66
	return fx.Arch(fx.Span(t, 0, firstHop)) + 0.25*fx.Arch(fx.Span(t, firstHop, 1))
}

// inView keeps loot from the field's edge far enough in to be seen whole.
func (in *instant) inView(at gfx.Vec2) gfx.Vec2 {
	return gfx.V(min(max(at.X, 1.5*in.Unit), in.c.Size.X-1.5*in.Unit), at.Y)
}

// arrival rings a button as something reaches it.
func arrival(s *stage, at gfx.Vec2, t float32, color gfx.Color) {
	if t > 0 && t < 1 {
		s.brush.light(light{shape: ringLight, at: at, radius: 0.3 + 0.6*fx.Out(t), color: color.Fade(1 - t)})
	}
}

// spillCoins scatters coins on the ground, then sends them one after another to the counter by the moment's end.
func spillCoins(s *stage, m moment, count int, reach float32) {
	const restAt, flight, radius = 0.38, 0.42, 0.22
	for i := range count {
		dice := m.dice(700 + i)
		scatter, leaves := fx.Span(m.t, 0, restAt), restAt+(1-restAt-flight)*float32(i)/float32(count)
		at := s.moved(m.at, onGround(dice.Angle(), reach*dice.Between(0.3, 1)*fx.Out(scatter)))
		at = s.above(at, radius+(0.6+reach*dice.Between(0.3, 0.9))*bouncing(scatter))
		flown := fx.Span(m.t, leaves, leaves+flight)
		if flown < 1 {
			art.Ingot(s.c, s.homing(at, s.GoldCounter, flown), radius*s.Unit*s.blowScale, dice.Between(0, 1)+m.age*2)
		} else if landed := fx.Span(m.t, leaves+flight, min(leaves+flight+0.15, 1)); landed < 1 {
			s.brush.light(light{shape: twinkleLight, at: s.moved(s.GoldCounter, gfx.Polar(dice.Angle(), 0.25)), radius: 0.5 * fx.Arch(landed), color: paint.Gold})
		}
	}
}

func coins(s *stage, m moment) {
	count := float32(min(m.Count+1, 5))
	if m.Enemy.Swarm {
		count--
	}
	spillCoins(s, m, max(s.c.Particles(count), 1), 0.7)
	if shown, ok := m.later(0.1, 0.9); ok && s.DamageNumbers && !m.Enemy.Swarm {
		s.labels.float(shown, m.at, m.amount("+", ""), 0.38*s.blowScale, paint.Gold)
	}
}

func jackpot(s *stage, m moment) {
	const seconds = 1.9
	var delay float32
	if isBoss(&m.Event) {
		delay = bossBurstSeconds
	}
	m, ok := m.later(delay, delay+seconds)
	if !ok {
		return
	}
	m.at = s.inView(m.at)
	spillCoins(s, m, max(s.c.Particles(18), 1), 1.9)
	s.particles.twinkles(m, s.above(m.at, 0.8), spray{count: 8, speed: 7, size: 0.45, color: paint.Gold})
	if shown, ok := m.later(0, 1.4); ok {
		s.labels.float(shown, s.above(m.at, 2.9), m.amount("+", ""), 0.62, paint.Gold)
		if isJackpot(&m.Event) {
			s.labels.float(shown, s.above(m.at, 3.7), s.c.T("field.jackpot"), 0.62, paint.GoldDeep)
		}
	}
}

// drawItem keeps to one size, since each new one would be a new bake.
func drawItem(s *stage, item kind.Item, at gfx.Vec2, angle, opacity float32) {
	const size = 0.95
	s.c.Push(gfx.Place(at, angle, 1, 1), opacity)
	art.ItemIcon(s.c, item, gfx.Centered(gfx.Vec2{}, size*s.Unit, size*s.Unit))
	s.c.Pop()
}

func itemDrop(s *stage, m moment) {
	const restAt, leaveAt, arriveAt = 0.55, 0.85, 1.4
	dice, hop, flown := m.dice(0), fx.Span(m.age, 0, restAt), fx.Span(m.age, leaveAt, arriveAt)
	at := s.moved(s.inView(m.at), gfx.V(dice.Between(-0.8, 0.8)*fx.Out(hop), -0.45-1.4*bouncing(hop)))
	if at = s.homing(at, s.ItemsButton, flown); flown < 1 {
		s.c.Glow(at, s.Unit*1.1, s.Unit*1.1, paint.TimeCyan.Fade(0.8*hop))
		drawItem(s, m.Item.Kind, at, fx.Tau*fx.Out(hop), fx.Span(m.age, 0, 0.08))
		s.brush.light(light{shape: twinkleLight, at: s.moved(at, gfx.V(0.3, -0.3)), radius: 0.5 * fx.Pulse(m.age-restAt+0.1, 0.12, 0.3), color: gfx.White})
	}
	arrival(s, s.ItemsButton, fx.Span(m.age, arriveAt, arriveAt+0.3), paint.TimeCyan)
}

// chestDrop shows the plainest chest, whatever was rolled: its tier is for the reveal to tell.
func chestDrop(s *stage, m moment) {
	const restAt, leaveAt, arriveAt = 0.7, 1.5, 2.1
	size := float32(1.9)
	if s.filmed {
		size = 2.8
	}
	if isBoss(&m.Event) {
		m.age -= bossBurstSeconds
	}
	if m.age < 0 {
		return
	}
	hop, flown := fx.Span(m.age, 0, restAt), fx.Span(m.age, leaveAt, arriveAt)
	ground := s.inView(m.at)
	if flown < 1 {
		at := s.homing(s.above(ground, size*0.35+2.2*s.closeUpScale()*bouncing(hop)), s.ChestButton, flown)
		shine := fx.Span(m.age, 0.2, restAt) * (1 - flown)
		s.c.Glow(at, s.Unit*2.3, s.Unit*2.3, paint.Gold.Fade(0.85*shine))
		for i := range 8 {
			s.c.Streak(s.moved(at, gfx.Polar(float32(i)*fx.Tau/8+m.age, 4*shine)), at, 0.5*s.Unit, paint.Gold.Fade(0.7*shine))
		}
		if s.filmed && m.Tick != s.journal.won { // a victory has its own
			rays(s.c, at, 3.3*s.Unit, m.age*0.1, fx.Span(m.age, 0.5, 0.9)*(1-flown))
		}
		squash, scale := 0.2*fx.Wobble((m.age-restAt*0.66)/0.7, 2), 1-0.45*fx.In(flown)
		s.c.Push(gfx.Place(at, 0.3*fx.Wobble(hop, 1), scale*(1+squash), scale*(1-squash)), fx.Span(m.age, 0, 0.08))
		art.ChestIcon(s.c, kind.Common, gfx.Centered(gfx.Vec2{}, size*s.Unit, size*s.Unit))
		s.c.Pop()
	}
	arrival(s, s.ChestButton, fx.Span(m.age, arriveAt, arriveAt+0.4), paint.Gold)
}
