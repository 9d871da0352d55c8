package field

import (
	"cmp"
	"math"

	"mergekeep/assets/model/monster"
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
)

// A boss's move is drawn in two halves. Its warning, and whatever it has thrown, follow the boss's
// state, so they end if it dies. What the move does on landing is an effect of its event.
const (
	// throwSeconds is how long a club or a rock is in the air, and lashSeconds how long a tongue takes to reach its mark.
	throwSeconds, lashSeconds = 0.6, 0.22
	// clubSeconds is how long after landing the club is back in the ogre's hand.
	clubSeconds = 1.7
	// gulpSeconds is how long a tongue takes to come back.
	gulpSeconds = 0.45
)

var (
	dangerRed  = gfx.Hex(0xFF2E4E)
	tonguePink = gfx.Hex(0xFF5C8A)
	slime      = gfx.Hex(0x5CE0B8)
)

// releaseSeconds is how long before a move lands the boss lets fly.
func releaseSeconds(move defense.Move) float32 {
	return [...]float32{defense.Swallow: lashSeconds, defense.ThrowClub: throwSeconds, defense.SetAlight: throwSeconds, defense.TakeFlight: 0}[move]
}

// showBoss poses a boss for its move, and wreathes it in flames in its second phase.
func (cr *crowd) showBoss(e *defense.Enemy, b *defense.BossState, m *monsterActor) {
	move, left, after := cr.Game.Rules.Monsters.Of(e.Species).Move.Kind, cr.until(b.Due), cr.since(cr.wounds.moves.last(e.ID))
	thrown := b.Warning && left < releaseSeconds(move)
	switch {
	case thrown, move == defense.Swallow && after < gulpSeconds:
		m.pose.Strike = 0.55
	case b.Warning:
		m.pose.Strike = fx.Lerp(0.15, 0.38, fx.Span(left, 1.5, 0.7))
		m.ground = cr.moved(m.ground, fx.Tremble(cr.time).Mul(0.035*cr.c.Shake()))
	}
	if m.pose.Strike > 0 && !e.AtGate {
		m.pose.Heading = gfx.V(cmp.Or(cr.direction(e.Pos, b.Mark).X, -1), 0)
	}
	mouthBusy := e.Species == defense.Croak && move == defense.Swallow && (thrown || after < gulpSeconds || b.Swallowed != 0)
	clubAway := e.Species == defense.Grond && move == defense.ThrowClub && (thrown || after < clubSeconds)
	if mouthBusy || clubAway {
		m.Outfit = monster.Changed
	}
	if e.Flying { // its wings beat even when it is held still
		m.pose.Stride = cr.time * 2.4
	}
	if e.Enraged {
		m.grow += 0.08
		m.dye(rageTint, 1)
		cr.fume(m)
		cr.brush.stain(m.ground, m.Radius()*1.3, 0.14, dangerRed.Fade(0.4))
		for i := range cr.c.Particles(9) {
			t := fx.Fract(cr.time*1.3 + float32(i)*0.37)
			at := cr.moved(m.ground, onGround(float32(i)*fx.Tau/9, m.Radius()*1.15).Add(gfx.V(0, -0.15-0.5*t)))
			cr.brush.missile(piece{model: shot.Flame, at: at, size: 1.25 * fx.Arch(t), tint: gfx.Hex(0xFF7AA8)})
		}
	}
}

// mouthOf is where a boss's tongue starts, and what it throws leaves it.
func (in *instant) mouthOf(e defense.EnemyTag, ground gfx.Vec2) gfx.Vec2 {
	return in.above(ground, MonsterOf(e).Height()*0.56)
}

// bossGround is where an event's boss stands now, or where it stood if it has died since.
func (in *instant) bossGround(m moment) gfx.Vec2 {
	if e := in.Game.Enemy(m.Enemy.ID); e != nil {
		return in.groundOf(e)
	}
	return m.at
}

// addBossMoves adds each boss's warning, and shows the tower that it has swallowed.
func addBossMoves(s *stage) {
	for i := range s.Game.Bosses {
		b := &s.Game.Bosses[i]
		e := s.Game.Enemy(b.Enemy)
		if e == nil {
			continue
		}
		rules := &s.Game.Rules.Monsters.Of(e.Species).Move
		if b.Warning {
			addWarning(s, e, b, rules)
		}
		if t := s.Game.Tower(b.Swallowed); t != nil {
			// The ring runs down as the boss is hurt, and the tower comes out when it is gone.
			left := float32(e.HP-b.ReleaseAt) / float32(max(rules.Share.PercentOf(e.MaxHP), 1))
			scale := 1.5 * fx.Spring((s.since(s.journal.wounds.moves.last(e.ID))-gulpSeconds)/0.5)
			s.signs.add(sign{at: s.above(s.groundOf(e), 0.55), scale: scale, color: slime, ring: fx.Clamp(left), tower: art.TowerOf(t.TowerTag)})
		}
	}
}

func addWarning(s *stage, e *defense.Enemy, b *defense.BossState, rules *defense.MoveRules) {
	const leastRadius = 1.3 // or a tower's base would hide it
	whole := float32(fx.Seconds(s.Game.Rules.Campaign.BossWarning.Ticks()))
	left := s.until(b.Due)
	ground, mark, filled, grown := s.groundOf(e), s.ToScreen(b.Mark), fx.Span(left, whole, 0), fx.Back(fx.Span(whole-left, 0, 0.25))
	warning := sign{at: s.above(mark, 2.75), scale: grown * (1.1 + 0.06*s.throb()), color: dangerRed, ring: 1 - filled, glyph: glyph.Warning, urgent: true}
	if rules.Kind == defense.TakeFlight {
		// It marks no tower, so show the road that it is about to fly over.
		flight := int(rules.Speed.Times(int64(e.Speed)) * int64(rules.Seconds) / defense.Px)
		start := int(e.Distance / defense.Px)
		addChevrons(s, int(e.Road), start, start-flight, dangerRed.Fade(min(grown, 1)))
		s.zones.add(zone{at: ground, radius: 2 * grown, color: dangerRed, filled: filled})
		warning.at, warning.glyph, warning.monster = s.above(s.bodyOf(e).At(0.5, 0), 0.5), "", MonsterOf(defense.EnemyTag{Species: cmp.Or(rules.Calls, e.Species)})
		s.signs.add(warning)
		return
	}
	s.zones.add(zone{at: mark, radius: max(units(b.Radius), leastRadius) * grown, color: dangerRed, filled: filled})
	s.brush.dots(ground, mark, 0, dangerRed)
	threatened := false
	for i := range s.Game.Field {
		if t := &s.Game.Field[i]; t.Pos.Within(b.Radius, b.Mark) {
			threatened = true
			s.towers.nudge(towerNudge{id: t.ID, squash: 0.05 * fx.Sin(s.time*22) * s.c.Shake(), wash: dangerRed.Fade(min(grown, 1) * (0.3 + 0.1*s.throb()))})
		}
	}
	if threatened {
		if !s.filmed {
			warning.words = s.c.T("field.move_it")
		}
		s.signs.add(warning)
	}

	flown, from := fx.Span(left, releaseSeconds(rules.Kind), 0), s.mouthOf(e.EnemyTag, ground)
	switch {
	case flown == 0:
	case rules.Kind == defense.Swallow:
		addTongue(s, from, from.Lerp(s.above(mark, towerMiddle), flown))
	case rules.Kind == defense.ThrowClub:
		s.brush.club(club{s.lobbed(from, s.above(mark, 0.7), 2.4, flown), clubRest - 2*fx.Tau*(1-flown)})
	case rules.Kind == defense.SetAlight:
		for i := 5; i >= 0; i-- {
			color := blaze.Mix(ember, float32(i)/3)
			at := s.lobbed(from, mark, 2.4, max(flown-0.045*float32(i), 0))
			s.brush.puff(puff{at: at, radius: 0.6 - 0.08*float32(i), color: color, shade: ember, lumps: 0.14, turn: flown - 0.5, line: 0.04})
		}
	}
}

// clubRest is the angle at which the club sticks in the ground, head down.
const clubRest = 2.6

func addTongue(s *stage, mouth, tip gfx.Vec2) {
	const joints = 6
	sag, last := -0.12*tip.Sub(mouth).Len()/s.Unit, mouth
	for i := range joints {
		next := s.lobbed(mouth, tip, -sag, float32(i+1)/joints)
		s.brush.stroke(stroke{last, next, 0.24, s.c.Ink(), tonguePink, tonguePink.Mix(gfx.White, 0.3)})
		last = next
	}
	s.brush.stroke(stroke{tip, s.moved(tip, gfx.V(0.05, 0)), 0.55, s.c.Ink(), tonguePink, tonguePink.Mix(gfx.White, 0.3)})
}

// bossRoar opens a warning: rings spread from the boss's mouth.
func bossRoar(s *stage, m moment) {
	at := s.mouthOf(m.Enemy, s.bossGround(m))
	for i := range 2 {
		if t := fx.Span(m.t, 0.25*float32(i), 0.75+0.25*float32(i)); t > 0 {
			s.brush.light(light{shape: ringLight, at: at, radius: 0.8 + 1.6*fx.Out(t), color: dangerRed.Fade(1 - t)})
		}
	}
}

// swallow reels the tongue in, with the tower on it unless that has been moved.
func swallow(s *stage, m moment) {
	ground, mark := s.bossGround(m), s.ToScreen(m.Aim)
	mouth := s.mouthOf(m.Enemy, ground)
	if reeling, ok := m.later(0, gulpSeconds); ok {
		tip := s.above(mark, towerMiddle).Lerp(mouth, fx.In(reeling.t))
		if m.Tower.ID != 0 {
			s.towers.addFlying(m.Tower, tip, 1-0.6*fx.In(reeling.t))
			tip = tip.Lerp(mouth, min(0.6*s.Unit/max(mouth.Sub(tip).Len(), 1), 1)) // it grips the tower's side, so as not to hide it
		}
		addTongue(s, mouth, tip)
	}
	if splash, ok := m.later(0, 0.6); ok {
		s.particles.droplets(splash, s.above(mark, 0.5), spray{count: 8, speed: 7, size: 0.16, color: slime})
	}
	if m.Tower.ID == 0 {
		s.labels.announce(m, s.above(mark, 1.6), "field.dodged", paint.Gain)
	} else {
		s.labels.announce(m, s.above(mark, 1.6), "field.swallowed", slime)
	}
}

// release spits a tower back to its place.
func release(s *stage, m moment) {
	const flightSeconds = 0.45
	home, mouth := s.ToScreen(m.Aim), s.mouthOf(m.Enemy, m.at)
	if flying, ok := m.later(0, flightSeconds); ok {
		s.towers.nudge(towerNudge{id: m.Tower.ID, hidden: true})
		s.towers.addFlying(m.Tower, s.lobbed(mouth, s.above(home, towerMiddle), 1.8, flying.t), fx.Lerp(0.4, 1, fx.Out(flying.t)))
		s.particles.droplets(flying, mouth, spray{count: 10, speed: 8, size: 0.17, color: slime})
	}
	if landed, ok := m.later(flightSeconds, 1.2); ok {
		s.towers.nudge(towerNudge{id: m.Tower.ID, squash: 0.3 * fx.Wobble(landed.t, 1.7)})
		s.particles.dust(landed, home, 1.25)
		s.labels.announce(landed, s.above(home, 1.6), "field.freed", paint.Gain)
	}
}

// clubBlow cracks the ground. The club stands there for a moment, and then whirls back.
func clubBlow(s *stage, m moment) {
	const returnsAt = clubSeconds - 0.5
	mark, radius := s.ToScreen(m.Aim), units(m.Radius)
	s.brush.stain(mark, radius*0.6*fx.Out(fx.Span(m.age, 0, 0.1)), 0.3, s.c.Ink().Fade(0.28*shrink(m.t)))
	if blow, ok := m.later(0, 0.7); ok {
		s.particles.wave(blow, mark, radius, paint.Gold)
		s.particles.dust(blow, mark, radius)
		s.particles.debris(blow, mark, shot.Chip, spray{count: 10, speed: 12, size: 0.95, color: stone})
		s.brush.starburst(starburst{at: s.above(mark, 0.6), radius: 1.7 * s.closeUpScale(), t: blow.t * 3, spikes: 9, color: paint.GoldDeep})
		s.quake.rumble(0.2 * fx.Pulse(blow.age, 0.02, 0.45))
	}
	back := fx.Span(m.age, returnsAt, clubSeconds)
	at := s.lobbed(s.above(mark, 0.7), s.mouthOf(m.Enemy, s.bossGround(m)), 1.5, fx.In(back))
	s.brush.club(club{at, clubRest + 0.2*fx.Wobble(m.age/0.7, 3) - 1.5*fx.Tau*fx.In(back)})
}

// lavaSplash is the rock that sets the ground alight.
func lavaSplash(s *stage, m moment) {
	mark := s.ToScreen(m.Aim)
	s.particles.wave(m, mark, units(m.Radius), ember)
	s.particles.fireball(m, s.above(mark, 0.4), 1.1*s.closeUpScale())
	s.particles.fan(m, mark, shot.Flame, spray{count: 10, speed: units(m.Radius), size: 1.2})
	s.quake.rumble(0.14 * fx.Pulse(m.age, 0.02, 0.4))
}

// addGroundFires draws burning ground: a crust with cracks of lava, and flames that stand on it.
func addGroundFires(s *stage) {
	const most = 6 // have flames; only a player's own rules can light more
	for n, f := range s.Game.Fires {
		at, flat := s.ToScreen(f.Pos), 1-s.squash()
		alive := fx.Out(fx.Span(s.since(f.Lit), 0, 0.4)) * fx.Span(s.until(f.Until), 0, 0.6)
		radius, crust := units(f.Radius)*fx.Out(fx.Span(s.since(f.Lit), 0, 0.4)), gfx.Hex(0x5A1E2A).Fade(0.8*alive)
		s.brush.groundPuff(puff{at: at, radius: radius * 1.06, flat: flat, lumps: 0.07, turn: 0.3, color: ember.Fade(0.85 * alive), shade: ember.Fade(0.85 * alive)})
		s.brush.groundPuff(puff{at: at, radius: radius * 0.98, flat: flat, lumps: 0.09, turn: -0.5, color: crust, shade: crust})
		if n >= most {
			continue
		}
		s.brush.floorLight(light{shape: glowLight, at: at, radius: radius * 1.3, flat: flat, color: ember.Fade(0.5 * alive)})
		count := s.c.Particles(min(radius*6, 20))
		for i := range count {
			dice := fx.Roll(uint64(f.Lit), i)
			// The golden angle spreads them evenly over the disc.
			foot := s.around(at, float32(i)*2.4, radius*0.92*float32(math.Sqrt(float64(i+1)/float64(count))))
			size, flicker := dice.Between(0.65, 1.15)*alive, s.time*9+dice.Angle()
			s.brush.stain(foot, 0.34*size, 0.2, paint.GoldDeep.Fade(0.9*alive))
			s.brush.missile(piece{model: shot.Flame, at: s.above(foot, 0.22*size), size: size * (1 + 0.12*fx.Sin(flicker*0.6)), angle: 0.12 * fx.Sin(flicker*0.7), stretch: 0.12 * fx.Sin(flicker)})
		}
	}
}

// takeFlight is the gust under a boss's wings, and the smoke out of which its brood comes.
func takeFlight(s *stage, m moment) {
	s.particles.dust(m, m.at, 3)
	s.particles.wave(m, m.at, 3.4, gloom)
	s.particles.cloud(m, s.above(m.at, 1.2), 0, spray{count: 7, speed: 2, size: 0.55, color: gloom})
	s.quake.rumble(0.1 * fx.Pulse(m.age, 0.02, 0.4))
}

// secondPhase: the boss roars, a red wave crosses the ground, and any armour that it sheds flies off.
func secondPhase(s *stage, m moment) {
	ground := s.bossGround(m)
	chest := s.mouthOf(m.Enemy, ground)
	if roar, ok := m.later(0, 0.9); ok {
		s.brush.ripple(ground, 7, roar.t, dangerRed)
		s.particles.fan(roar, ground, shot.Flame, spray{count: 12, speed: 3, size: 1.3, color: gfx.Hex(0xFF7AA8)})
		s.particles.streaks(roar, chest, spray{count: 14, speed: 4, size: 0.16, color: dangerRed})
		if s.Game.Rules.Monsters.Of(m.Enemy.Species).Phase.ShedsArmour {
			s.particles.debris(roar, chest, shot.Chip, spray{count: 12, speed: 13, size: 2.2, color: MonsterOf(m.Enemy).Color()})
		}
		s.quake.rumble(0.2 * fx.Pulse(roar.age, 0.03, 0.7))
	}
	if s.Game.Enemy(m.Enemy.ID) != nil {
		s.labels.announce(m, s.above(ground, -0.9), "field.enraged", dangerRed)
	}
}
