package defense

import (
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// drawIdleTime pins a clock on each placed tower that sits on enough Time for a first star, since
// nothing else on the field shows it. A click on the clock lets the tower spend by itself.
func (s *Screen) drawIdleTime() {
	const radius = 21
	c, g := s.ctx, s.game
	if !s.playing() || s.dragging() {
		return
	}
	for i := range g.Field {
		t := &g.Field[i]
		if t.AutoSpend || t.Time < g.Rules.Prices.Stars[0] {
			continue
		}
		id, at := ui.ID{Name: "idle-time", N: int(t.ID)}, s.layout.field.TowerBounds(t.Pos).At(1.08, 0.72)
		area := gfx.Centered(at, 2*radius, 2*radius)
		c.Disc(at, radius, paint.BoxStyle{Top: ui.Blue, Bottom: paint.Deepen(ui.Blue), Line: 3})
		s.currency(defense.Time, at, 28+3*s.breath())
		s.explain(id, area, func() string {
			return c.T("defense.idle_time_tip", paint.Short(t.Time), c.Key(screen.KeyAutoSpend).String())
		})
		if c.Region(id, area).Clicked {
			c.Sound(synth.Click)
			s.send(defense.SetAutoSpend(t.ID, true))
		}
	}
}

// autoSpendAll switches every placed tower on, or off if all are on already.
func (s *Screen) autoSpendAll() {
	on := slices.ContainsFunc(s.game.Field, func(t defense.Tower) bool { return !t.AutoSpend })
	for _, t := range s.game.Field {
		s.send(defense.SetAutoSpend(t.ID, on))
	}
	s.ctx.Sound(synth.Click)
	if on {
		s.Tell(s.ctx.T("defense.auto_all_on"))
	} else {
		s.Tell(s.ctx.T("defense.auto_all_off"))
	}
}
