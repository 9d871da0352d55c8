package well

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/quarry"
)

const praiseSeconds = 1.4

// The text keys of clears, by their rows.
var (
	clearNames = [...]string{2: "quarry.clear_2", 3: "quarry.clear_3", 4: "quarry.clear_4"}
	spinNames  = [...]string{"quarry.spin_0", "quarry.spin_1", "quarry.spin_2", "quarry.spin_3"}
	miniNames  = [...]string{"quarry.mini_0", "quarry.mini_1", "quarry.mini_2"}
)

// praiseOf names a clear, a spin or a finish by the best thing in it. A lone row has no name.
func praiseOf(c *paint.Canvas, e *quarry.Event, rules *quarry.Rules) string {
	switch {
	case e.Finished && rules.IsRace():
		return c.T("quarry.finish")
	case e.Finished:
		return c.T("quarry.time_up")
	case e.ClearedWell:
		return c.T("quarry.cleared_well")
	case e.Spin == quarry.FullSpin:
		return c.T(spinNames[e.Count])
	case e.Spin == quarry.MiniSpin:
		return c.T(miniNames[e.Count])
	case e.Count == 1 && e.Combo > 0:
		return c.T("quarry.combo_of", e.Combo)
	case e.Count == 1 && e.Streak > 1:
		return c.T("quarry.streak", e.Streak)
	case e.Count == 1:
		return ""
	case e.Streak < 2 || e.Combo > 0 || isLandslide(e): // a combo is counted on its tower
		return c.T(clearNames[e.Count])
	}
	return paint.Format("%s  %s", c.T(clearNames[e.Count]), c.T("quarry.streak", e.Streak))
}

// drawPraise names the latest feat on a plate under the well, since play goes on inside it.
func (s *stage) drawPraise() {
	const perLetter = 0.025
	kind := quarry.EventClear
	if s.Game.Finished {
		kind = quarry.EventGameOver
	} else if s.since(quarry.EventSpin) < s.since(kind) {
		kind = quarry.EventSpin
	}
	c, e, age := s.c, s.latest(kind), s.since(kind)
	if age >= praiseSeconds {
		return
	}
	words := praiseOf(c, &e.Event, s.Game.Rules)
	if words == "" {
		return
	}
	plate, metal := s.praise, violet
	style := paint.TextStyle{Size: plate.H * 0.72, Color: gfx.White, Lower: paint.TimeCyan, Align: paint.Center, MaxWidth: plate.W - 1.4*plate.H}
	if isGrand(&e.Event) {
		metal, style.Size, style.Color, style.Lower = magenta, plate.H*1.02, paint.Cream, paint.Gold
	}
	plate = gfx.Centered(plate.Center(), min(plate.W, c.TextWidth(words, style.Size)+2.4*plate.H), plate.H)
	c.PushScale(plate.At(0.5, 0), fx.Back(fx.Span(age, 0, 0.25))*(1-fx.In(fx.Span(age, praiseSeconds-0.15, praiseSeconds))), 1)
	c.Nameplate(plate, "", metal)
	c.Letters(words, plate.At(0.5, 0.47), style, func(letter int) (gfx.Transform, float32) {
		swell := 1 + 0.2*fx.Arch(fx.Span(age-perLetter*float32(letter), 0.2, 0.45))
		return gfx.Place(gfx.Vec2{}, 0, swell, swell), 1
	})
	c.Pop()
}
