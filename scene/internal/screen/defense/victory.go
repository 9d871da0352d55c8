package defense

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// victory stops the battle when the run is won, and asks whether to end it there or play on for the record.
type victory struct {
	shared
	asking bool
	wonAt  float64
}

func (v *victory) notice(e *defense.Event) {
	if e.Kind == defense.EventVictory && v.run.playing() {
		v.asking, v.wonAt, v.run.Paused = true, v.ctx.Now, true
	}
}

func (v *victory) draw() {
	const bannerSeconds = 4.2 // for which the field celebrates
	c := v.ctx
	if v.asking = v.asking && v.run.Paused; !v.asking || c.Since(v.wonAt) < bannerSeconds {
		return
	}
	c.Sheet(v.layout.stage.Inset(12), gfx.V(720, 200), gfx.V(0.5, 1), v.wonAt+bannerSeconds, func(area gfx.Rect) {
		c.Text(c.T("siege.won"), ui.CutTop(&area, 56, gap).Center(), paint.TextStyle{Size: 30, Color: paint.Cream, Align: paint.Center, MaxWidth: area.W})
		if c.Button(ui.Named("finish"), ui.Cell(area, 2, 1, 14, 0), ui.Button{Label: c.T("siege.end_run"), Size: 36, Color: ui.Amber}) {
			v.run.Finish()
		}
		if c.Button(ui.Named("play-on"), ui.Cell(area, 2, 1, 14, 1), ui.Button{Label: c.T("siege.play_on"), Size: 36, Color: ui.Green, Key: gfx.KeyEnter}) {
			v.run.Paused = false
		}
	})
}
