package defense

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// amounts are the choices of how many steps a price button buys.
var amounts = [...]int{1, 10, 100, defense.Max}

// shop draws the controls that both panels buy with, and remembers the amount that they share.
type shop struct {
	shared
	amount int // an index into amounts
	// The latest purchase, whose icon celebrates.
	bought   defense.Upgrade
	boughtAt float64
}

// steps is how many steps a price button buys, or defense.Max.
func (s *shop) steps() int { return amounts[s.amount] }

// drawAmount chooses how many steps every price button buys.
func (s *shop) drawAmount(area gfx.Rect) {
	c, key := s.ctx, s.run.key(screen.KeyAmount)
	drawKeyBeside(c, &area, key)
	s.amount = c.Choice("amount", area, s.amount, "×1", "×10", "×100", c.T("defense.max"))
	if c.KeyPressed(key) {
		c.Sound(synth.Click)
		s.amount = (s.amount + 1) % len(amounts)
	}
}

// buyID names the button that buys an upgrade in a currency.
func buyID(upgrade defense.Upgrade, currency defense.Currency) ui.ID {
	return ui.ID{Name: [...]string{defense.Gold: "buy", defense.Time: "buy-time"}[currency], N: int(upgrade)}
}

// drawBuyButton draws the button of a purchase. Its tooltip comes from describe, and keeps clear of card.
func (s *shop) drawBuyButton(area, card gfx.Rect, buy defense.Command, key gfx.Key, describe func(steps int) string) {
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
		c.Tooltip(id, card, tip(c, id, func() string { return describe(quote.Steps) }))
		button.Face = func(face gfx.Rect) {
			drawCost(c, face, buy.Currency, quote.Price, 30, quote.Refusal == defense.Allowed)
		}
	}
	if s.run.refusableButton(id, area, button, quote.Refusal) && s.run.send(buy) {
		s.bought, s.boughtAt = buy.Upgrade, c.Now
	}
	if quote.Steps > 1 && button.Face != nil {
		c.Text("+"+paint.Short(int64(quote.Steps)), area.At(0, 1).Add(gfx.V(2, -6)), paint.TextStyle{Size: 24, Color: paint.Cream, Lower: paint.Gold})
	}
}

// drawEmblem draws an upgrade's icon on its medallion. It jumps and rings when the upgrade is bought.
func (s *shop) drawEmblem(upgrade defense.Upgrade, at gfx.Vec2, radius float32, color gfx.Color, icon func(gfx.Rect)) {
	const length = 0.55
	c, t := s.ctx, float32(1)
	if s.bought == upgrade && s.boughtAt > 0 {
		t = fx.Clamp(c.Since(s.boughtAt) / length)
	}
	c.Medallion(at, radius, color)
	ring := radius * (1 + 0.8*fx.Out(t))
	c.Shockwave(at, ring, ring, 0.4, paint.Gold.Fade(1-t))
	c.Push(gfx.Place(at.Add(gfx.V(0, -c.Motion()*radius*0.4*fx.Arch(fx.Clamp(2*t)))), c.Motion()*0.35*fx.Wobble(t, 2), 1, 1), 1)
	icon(gfx.Centered(gfx.Vec2{}, radius*1.7, radius*1.7))
	c.Pop()
}

// drawChange writes a figure, and in green what a purchase would make of it, or else that it has reached its cap.
func drawChange(c *screen.Context, area gfx.Rect, value func(steps int) string, quote defense.Quote, size float32, align paint.Align) {
	const manySteps = 100
	before, after, color := value(0), "", paint.Gain
	switch {
	case quote.Price == defense.OutOfReach:
	case value(quote.Steps) != before:
		after = " " + glyph.Arrow + " " + value(quote.Steps)
	case value(quote.Steps+manySteps) != before: // a gain too small for the digits shown
		after = " " + glyph.Up
	default:
		after, color = "  "+c.T("defense.capped"), paint.Gold
	}
	first, whole := c.TextWidth(before, size), c.TextWidth(before+after, size)
	fit := min(area.W/whole, 1)
	at := area.At(float32(align), 0.5).Sub(gfx.V(whole*fit*float32(align), 0))
	at.X += c.Text(before, at, paint.TextStyle{Size: size, MaxWidth: first * fit})
	c.Text(after, at, paint.TextStyle{Size: size, Color: color, MaxWidth: (whole - first) * fit})
}
