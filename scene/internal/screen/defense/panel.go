package defense

import (
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

var (
	closeID = ui.Named("close")
	amounts = [...]int{1, 10, 100, defense.Max}
)

// panel is what lies open over the field: a tower's panel, the upgrades, or nothing.
type panel struct {
	tower    defense.ID
	upgrades bool
	opened   float64
	// The latest purchase, whose icon celebrates.
	bought   defense.Upgrade
	boughtAt float64
}

func (p panel) open() bool { return p.tower != 0 || p.upgrades }

// selected is the tower whose panel is open, or nil.
func (s *Screen) selected() *defense.Tower {
	if s.panel.tower == 0 {
		return nil
	}
	return s.game.Tower(s.panel.tower)
}

func (s *Screen) toggleSelected(tower defense.ID) {
	s.ctx.Sound(synth.Click)
	if s.panel.tower == tower {
		tower = 0
	}
	if s.panel.tower == 0 {
		s.panel.opened = s.ctx.Now
	}
	s.panel.tower, s.panel.upgrades = tower, false
}

// selectNext steps through the placed towers, and then closes the panel.
func (s *Screen) selectNext() {
	placed := s.game.Field
	if next := slices.IndexFunc(placed, func(t defense.Tower) bool { return t.ID == s.panel.tower }) + 1; next < len(placed) {
		s.toggleSelected(placed[next].ID)
	} else {
		s.panel = panel{}
	}
}

func (s *Screen) drawPanel() {
	t := s.selected()
	if t == nil {
		s.panel.tower = 0
	}
	// A dragged tower needs the whole field.
	if s.dragging() && s.game.Tower(s.grip.id) != nil {
		return
	}
	switch {
	case t == nil && s.ctx.KeyPressed(s.key(screen.KeyNextTower)): // a tower's panel has a button for it
		s.selectNext()
	case s.panel.upgrades:
		s.sheet(upgradePanelSize, s.farSide(s.layout.field.Gate()), s.panel.opened, s.drawUpgradePanel)
	case t != nil:
		avoid := s.layout.field.Gate()
		if t.OnField {
			avoid = s.layout.field.ToScreen(t.Pos)
		}
		s.sheet(towerPanelSize, s.farSide(avoid), s.panel.opened, func(area gfx.Rect) { s.drawTowerPanel(*t, area) })
	}
}

// farSide is the side of the stage, as shares of its size, that leaves a point in view.
func (s *Screen) farSide(from gfx.Vec2) gfx.Vec2 {
	middle := s.layout.stage.Center()
	switch portrait := s.ctx.Portrait(); {
	case portrait && from.Y > middle.Y:
		return gfx.V(0.5, 0)
	case portrait:
		return gfx.V(0.5, 1)
	case from.X > middle.X:
		return gfx.V(0, 0.5)
	}
	return gfx.V(1, 0.5)
}

// sheet draws a panel of a fixed design, shrunk to fit the stage, at a side of it.
func (s *Screen) sheet(size, side gfx.Vec2, opened float64, draw func(area gfx.Rect)) {
	c, room := s.ctx, s.layout.stage.Inset(12)
	if short := size.Y*0.9 - room.H; short > 0 && side.X == 1 {
		// At a large UI scale it covers the speed and pause buttons, rather than shrink.
		ui.CutTop(&room, -min(short, room.Y-30), 0)
	}
	c.Sheet(room, size, side, opened, draw)
}

func (s *Screen) closeButton(area gfx.Rect) {
	if s.ctx.Button(closeID, area, ui.Button{Label: glyph.Close, Color: ui.Red}) {
		s.panel = panel{}
	}
}

// drawAmount chooses how many steps every price button buys.
func (s *Screen) drawAmount(area gfx.Rect) {
	c, key := s.ctx, s.key(screen.KeyAmount)
	s.keyBeside(&area, key)
	s.amount = c.Choice("amount", area, s.amount, "×1", "×10", "×100", c.T("defense.max"))
	if c.KeyPressed(key) {
		c.Sound(synth.Click)
		s.amount = (s.amount + 1) % len(amounts)
	}
}

// keyBeside shows the key of a control that is no button, and takes its room off the control's right.
func (s *Screen) keyBeside(area *gfx.Rect, key gfx.Key) {
	const halfChip = 13
	if width := s.ctx.KeyWidth(key); width > 0 {
		s.ctx.KeyChip(ui.CutRight(area, width, 4).At(1, 0.5).Sub(gfx.V(0, halfChip)), key)
	}
}

// buyID names the button that buys an upgrade in a currency.
func buyID(upgrade defense.Upgrade, currency defense.Currency) ui.ID {
	return ui.ID{Name: [...]string{defense.Gold: "buy", defense.Time: "buy-time"}[currency], N: int(upgrade)}
}

// drawPrice draws the button of a purchase. Its tooltip comes from explain, and keeps clear of card.
func (s *Screen) drawPrice(area, card gfx.Rect, buy defense.Command, key gfx.Key, explain func(steps int) string) {
	c, quote, id := s.ctx, s.game.Quote(buy), buyID(buy.Upgrade, buy.Currency)
	button := ui.Button{Color: ui.Green, Key: key, Size: 26}
	if buy.Currency == defense.Time {
		button.Color = ui.Blue
	}
	switch quote.Refusal {
	case defense.AtMaximum:
		button.Label = c.T("defense.maxed")
	case defense.PriceOutOfReach:
		button.Label = c.T("defense.out_of_reach")
	default:
		c.Tooltip(id, card, s.tip(id, func() string { return explain(quote.Steps) }))
		button.Face = func(face gfx.Rect) { s.price(face, buy.Currency, quote.Price, 30, quote.Refusal == defense.Allowed) }
	}
	if s.offer(id, area, button, quote.Refusal) && s.send(buy) {
		s.panel.bought, s.panel.boughtAt = buy.Upgrade, c.Now
	}
	if quote.Steps > 1 && button.Face != nil {
		c.Text("+"+paint.Short(int64(quote.Steps)), area.At(0, 1).Add(gfx.V(2, -6)), paint.TextStyle{Size: 24, Color: paint.Cream, Lower: paint.Gold})
	}
}

// drawEmblem draws an upgrade's icon on its medallion. It jumps and rings when the upgrade is bought.
func (s *Screen) drawEmblem(upgrade defense.Upgrade, at gfx.Vec2, radius float32, color gfx.Color, icon func(gfx.Rect)) {
	const length = 0.55
	c, t := s.ctx, float32(1)
	if s.panel.bought == upgrade && s.panel.boughtAt > 0 {
		t = fx.Clamp(c.Since(s.panel.boughtAt) / length)
	}
	c.Medallion(at, radius, color)
	ring := radius * (1 + 0.8*fx.Out(t))
	c.Shockwave(at, ring, ring, 0.4, paint.Gold.Fade(1-t))
	c.Push(gfx.Place(at.Add(gfx.V(0, -s.ctx.Motion()*radius*0.4*fx.Arch(fx.Clamp(2*t)))), s.ctx.Motion()*0.35*fx.Wobble(t, 2), 1, 1), 1)
	icon(gfx.Centered(gfx.Vec2{}, radius*1.7, radius*1.7))
	c.Pop()
}
