package defense

import (
	"math"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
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

// drawAmount is the button that steps through the amounts. Upgrades on roads have few steps, so they need none.
func (s *shop) drawAmount(area gfx.Rect) {
	if s.game.Rules.HasRoads() {
		return
	}
	c := s.ctx
	button := ui.Button{Label: c.T("defense.max"), Size: 27, Color: screen.Slate, Key: s.run.key(screen.KeyAmount), Tip: c.T("defense.amount_tip")}
	if s.steps() != defense.Max {
		button.Label = paint.Format("×%d", s.steps())
	}
	if c.Button(ui.Named("amount"), area, button) {
		s.amount = (s.amount + 1) % len(amounts)
	}
}

// buyID names the button that buys an upgrade in a currency.
func buyID(upgrade defense.Upgrade, currency defense.Currency) ui.ID {
	return ui.ID{Name: [...]string{defense.Gold: "buy", defense.Time: "buy-time"}[currency], N: int(upgrade)}
}

// offer is the card of one upgrade.
type offer struct {
	buy    defense.Command
	name   string
	hotkey gfx.Key
	color  gfx.Color
}

// drawOffer draws an upgrade's card, and buys it when its price is pressed. Gain says in a word what some steps
// would give, and details says it in full, for the tooltip.
func (s *shop) drawOffer(o offer, card gfx.Rect, icon func(gfx.Rect), gain, details func(steps int) string) {
	const buttonHeight = 54
	c, p := s.ctx, newPurchase(s.game, o.buy)
	c.Box(card, paint.BoxStyle{Top: paint.Deepen(o.color).Mix(paint.Panel, 0.4), Bottom: night, Radius: 18, Line: 3.5, Bevel: 3})
	onSale := !p.capped && p.Price != defense.OutOfReach
	tooltip := func() string {
		if !onSale {
			return details(0)
		}
		return details(p.Steps)
	}
	explain(c, ui.ID{Name: "offer", N: int(o.buy.Upgrade)}, card, tooltip)

	inside := card.Inset(6)
	s.drawBuyButton(ui.CutBottom(&inside, buttonHeight, 0), p, o.hotkey)
	id := buyID(o.buy.Upgrade, o.buy.Currency)
	c.Tooltip(id, card, tip(c, id, tooltip))
	c.Text(o.name, ui.CutTop(&inside, 32, 0).Center(), paint.TextStyle{Size: 25, Align: paint.Center, MaxWidth: inside.W - 4})
	var words gfx.Rect
	if card.H > card.W {
		words = ui.CutBottom(&inside, 32, 0)
	} else {
		words = ui.CutRight(&inside, inside.W-inside.H-4, 0)
	}
	s.drawEmblem(o.buy.Upgrade, inside.Center(), inside.H/2, o.color, icon)
	if onSale {
		c.Text(gain(p.Steps), words.Center(), paint.TextStyle{Size: 26, Color: paint.Gain, Align: paint.Center, MaxWidth: words.W - 4})
	}
}

func (s *shop) drawBuyButton(area gfx.Rect, p purchase, key gfx.Key) {
	c, why := s.ctx, refusalKeys[p.Refusal]
	button := ui.Button{Color: ui.Green, Key: key, Size: 24, Disabled: !p.possible()}
	if p.command.Currency == defense.Time {
		button.Color = ui.Blue
	}
	switch {
	case p.capped:
		button.Label, why = c.T("defense.capped"), "defense.at_cap"
	case p.Refusal == defense.AtMaximum:
		button.Label = c.T("defense.maxed")
	case p.Refusal == defense.PriceOutOfReach:
		button.Label = c.T("defense.out_of_reach")
	default:
		button.Face = func(face gfx.Rect) { drawCost(c, face, p.command.Currency, p.Price, 28, p.possible()) }
	}
	if s.run.explainedButton(buyID(p.command.Upgrade, p.command.Currency), area, button, why) && s.run.send(p.command) {
		s.bought, s.boughtAt = p.command.Upgrade, c.Now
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

// percentGain writes by how much a figure would rise.
func percentGain(before, after int64) string {
	gain := math.Round(100 * float64(after-before) / float64(max(before, 1)))
	if gain == 0 && after > before {
		return "<1%"
	}
	return paint.Marked("+", int64(gain), "%")
}
