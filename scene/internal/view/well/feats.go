package well

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/quarry"
)

const swirlSeconds = 0.55

// drawSwirl whirls arcs of light round an Anvil that was spun into its place. A mini spin's are fewer and smaller.
func (s *stage) drawSwirl(e *quarry.Event, age float32) {
	if e.Spin == quarry.NoSpin {
		return
	}
	arcs, reach := 3, float32(3.1*cell)
	if e.Spin == quarry.MiniSpin {
		arcs, reach = 2, 2.1*cell
	}
	c, t, at := s.c, age/swirlSeconds, centre(e.Piece.X+1, e.Piece.Y+1)
	light, radius := 1-fx.In(t), fx.Lerp(cell, reach, fx.Out(t))
	c.Glow(at, reach, reach, magenta.Fade(0.7*light*c.Comfort.Flashes))
	for i := range arcs {
		turned := fx.Tau * float32(i) / float32(arcs)
		if !c.Comfort.ReducedMotion {
			turned += fx.Tau * fx.Out(t)
		}
		c.Push(gfx.Place(at, turned, 1, 1), light)
		c.Ring(gfx.Vec2{}, radius, paint.RingStyle{Color: paint.Lighten(magenta), Width: 20 * (1 - t), Gap: 0.78})
		c.Ring(gfx.Vec2{}, radius, paint.RingStyle{Color: paint.Cream, Width: 8 * (1 - t), Gap: 0.8})
		c.Twinkle(gfx.Polar(fx.Tau*(0.22-0.25), radius), 30*fx.Arch(t), 0, paint.Cream)
		c.Pop()
	}
}

// drawChains hangs the back-to-back chain on the left tower and the combo on the right, for as long as each lasts.
func (s *stage) drawChains() {
	const hung = 15.6 * cell
	g := s.Game
	if g.Over {
		return
	}
	if g.HardClears > 1 {
		s.drawChain(gfx.V(width/2-towerAside-4, hung), "quarry.back_to_back", g.HardClears-1, magenta)
	}
	if g.Streak > 1 && g.Rules.Bonus.Combo > 0 {
		s.drawChain(gfx.V(width/2+towerAside+4, hung), "quarry.combo", g.Streak-1, ember)
	}
}

// drawChain is a shield with a count on it. Every clear that leaves a chain alive has added to it, so it jumps at each.
func (s *stage) drawChain(at gfx.Vec2, name string, count int, metal gfx.Color) {
	c, size := s.c, float32(1)
	if !c.Comfort.ReducedMotion {
		size += 0.1 * (1 - s.haste) * fx.Wobble(s.since(quarry.EventClear)/0.6, 1.5)
	}
	shield := gfx.Centered(at, 104, 116)
	c.PushScale(at, size, 1)
	c.Box(shield, paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: 26, Line: 4.5, Bevel: 3})
	c.Box(shield.Inset(7), paint.BoxStyle{Top: metal, Bottom: paint.Deepen(metal), Radius: 20, Line: 2.5, Gloss: 0.2})
	c.Text(c.T(name), shield.At(0.5, 0.26), paint.TextStyle{Size: 27, Align: paint.Center, MaxWidth: shield.W - 18})
	c.Text(paint.Format("×%d", count), shield.At(0.5, 0.64), paint.TextStyle{Size: 56, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: shield.W - 20})
	c.Pop()
}
