package film

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/spectacle"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

// hud is where the figures stand, and what they leave clear of the safe area.
type hud struct{ health, gold, time, sight gfx.Rect }

func newHUD(c *paint.Canvas) (h hud) {
	const height, gap = 84, 12
	h.sight = safeArea(c)
	row := ui.CutTop(&h.sight, height, gap)
	if c.Portrait() {
		h.health, h.time = ui.CutLeft(&row, row.W*0.44, gap), ui.CutRight(&row, row.W*0.4, gap)
		h.gold = row
	} else {
		h.health, h.gold, h.time = ui.CutLeft(&row, 400, gap), ui.CutLeft(&row, 230, gap), ui.CutRight(&row, 380, gap)
	}
	return h
}

func (p *Projector) drawHUD(h hud, g *defense.Game) {
	c := &p.ctx
	c.Health(h.health, p.playerName(), g.Castle.HP, g.Castle.MaxHP, 0)
	c.Purse(h.gold, g.Gold, 0)
	plate := gfx.Centered(h.time.Center(), h.time.W, 66)
	c.Readout(plate)
	if !c.Portrait() {
		stage := spectacle.Stage(c.Canvas, replay.Defense{Game: g})
		left := ui.CutLeft(&plate, plate.W*0.52, 0)
		c.Text(stage, left.At(0.55, 0.5), paint.TextStyle{Size: 36, Color: paint.Lavender, Align: paint.Center, MaxWidth: left.W - 30})
	}
	c.Text(paint.Clock(int64(g.Score())), plate.Center(), paint.TextStyle{Size: 44, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: plate.W - 30})
}
