package defense

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

// panels puts the open panel at the side of the stage where it hides least.
type panels struct {
	shared
	selection *selection
	grip      *grip
	tower     towerPanel
	upgrades  upgradePanel
}

func (p *panels) draw() {
	t := p.selection.tower()
	if t == nil {
		p.selection.towerID = 0
	}
	// A dragged tower needs the whole field.
	if p.grip.dragging() && p.game.Tower(p.grip.id) != nil {
		return
	}
	switch {
	case t == nil && p.ctx.KeyPressed(p.run.key(screen.KeyNextTower)): // a tower's panel has a button for it
		p.selection.nextTower()
	case p.selection.upgrades:
		p.drawSheet(upgradePanelSize, p.farSide(p.layout.field.Gate()), p.selection.openedAt, p.upgrades.draw)
	case t != nil:
		avoid := p.layout.field.Gate()
		if t.OnField {
			avoid = p.layout.field.ToScreen(t.Pos)
		}
		p.drawSheet(towerPanelSize, p.farSide(avoid), p.selection.openedAt, func(area gfx.Rect) { p.tower.draw(*t, area) })
	}
}

// farSide is the side of the stage, as shares of its size, that leaves a point in view.
func (p *panels) farSide(from gfx.Vec2) gfx.Vec2 {
	middle := p.layout.stage.Center()
	switch portrait := p.ctx.Portrait(); {
	case portrait && from.Y > middle.Y:
		return gfx.V(0.5, 0)
	case portrait:
		return gfx.V(0.5, 1)
	case from.X > middle.X:
		return gfx.V(0, 0.5)
	}
	return gfx.V(1, 0.5)
}

// drawSheet draws a panel of a fixed design, shrunk to fit the stage, at a side of it.
func (p *panels) drawSheet(size, side gfx.Vec2, opened float64, draw func(area gfx.Rect)) {
	c, room := p.ctx, p.layout.stage.Inset(12)
	if short := size.Y*0.9 - room.H; short > 0 && side.X == 1 {
		// At a large UI scale it covers the speed and pause buttons, rather than shrink.
		ui.CutTop(&room, -min(short, room.Y-30), 0)
	}
	c.Sheet(room, size, side, opened, draw)
}
