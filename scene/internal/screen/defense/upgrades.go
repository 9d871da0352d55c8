package defense

import (
	"strings"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

var upgradePanelSize = gfx.V(752, 680)

// stat is a figure that a tower's own upgrade, a global upgrade and a kind of item all raise.
type stat struct {
	own, global defense.Upgrade
	item        kind.Item
	action      screen.Action
	figure      figure
	key         string
}

var towerStats = [...]stat{
	{defense.UpPower, defense.UpGlobalPower, kind.Powder, screen.KeyBuyPower, damageFigure, "defense.power"},
	{defense.UpSpeed, defense.UpGlobalSpeed, kind.Oil, screen.KeyBuySpeed, rateFigure, "defense.speed"},
	{defense.UpRange, defense.UpGlobalRange, kind.Scope, screen.KeyBuyRange, rangeFigure, "defense.range"},
}

// ware is one card of the upgrade panel.
type ware struct {
	upgrade defense.Upgrade
	key     string // of its name; key + "_tip" explains it
	hotkey  gfx.Key
	color   gfx.Color
	icon    func(area gfx.Rect)
	// value is what the upgrade has made of its figure after some more steps.
	value func(steps int) string
}

func (s *Screen) wares() []ware {
	c, g := s.ctx, s.game
	tower := func(t art.Tower) func(gfx.Rect) {
		return func(area gfx.Rect) { art.TowerIcon(c.Canvas, t, area.Inset(-8)) }
	}
	// Figures are those of a new plain tower.
	sample := defense.Tower{TowerTag: defense.TowerTag{Level: g.Upgrades.SummonLevel, Star: 1}}
	itemWare := func(upgrade defense.Upgrade, key string, item kind.Item, f figure) ware {
		return ware{
			upgrade: upgrade, key: key, color: itemColors[item],
			icon: func(area gfx.Rect) { art.ItemIcon(c.Canvas, item, area) },
			value: func(steps int) string {
				raised := g.Upgrades.With(upgrade, steps)
				return f.write(g.Rules.Stats(&sample, &raised))
			},
		}
	}
	wares := []ware{{
		upgrade: defense.UpSummonLevel, key: "defense.summon_level", color: ui.Green,
		icon:  tower(art.Tower{Level: g.Upgrades.SummonLevel + 1, Star: 1}),
		value: func(steps int) string { return paint.Whole(g.Upgrades.SummonLevel + steps) },
	}}
	for _, stat := range towerStats {
		w := itemWare(stat.global, stat.key, stat.item, stat.figure)
		if w.hotkey = s.key(stat.action); stat.global == defense.UpGlobalPower {
			w.value = func(steps int) string { return "+" + percent((g.Upgrades.Power+steps)*g.Rules.Towers.PowerStep.Global) }
		}
		wares = append(wares, w)
	}
	return append(wares, ware{
		upgrade: defense.UpCastle, key: "defense.castle", color: ui.Blue, icon: c.Heart,
		value: func(steps int) string {
			return paint.Short(sim.Add(g.Castle.MaxHP, sim.Mul(g.Rules.Castle.UpgradeHP, int64(steps))))
		},
	}, ware{
		upgrade: defense.UpTowerLimit, key: "defense.tower_limit", color: ui.Violet,
		icon:  tower(art.Tower{Attribute: kind.Wall, Level: 1, Star: 1}),
		value: func(steps int) string { return paint.Whole(g.TowerLimit() + steps) },
	},
		itemWare(defense.UpCritChance, critChanceFigure.key, kind.Needle, critChanceFigure),
		itemWare(defense.UpCritDamage, critDamageFigure.key, kind.Hammer, critDamageFigure),
	)
}

func (s *Screen) drawUpgradePanel(area gfx.Rect) {
	c := s.ctx
	header := ui.CutTop(&area, 64, 14)
	s.closeButton(ui.CutRight(&header, 64, 16))
	s.drawAmount(ui.CutRight(&header, 340, 14).Inset(3))
	c.Nameplate(header, c.T("defense.upgrades"), ui.Blue)
	for i, w := range s.wares() {
		s.drawWare(w, ui.Cell(area, 4, 2, gap, i))
	}
}

func (s *Screen) drawWare(w ware, card gfx.Rect) {
	c, buy := s.ctx, defense.Buy(w.upgrade, amounts[s.amount])
	quote := s.game.Quote(buy)
	c.Box(card, paint.BoxStyle{Top: paint.Deepen(w.color).Mix(paint.Panel, 0.4), Bottom: night, Radius: 20, Line: 3.5, Bevel: 3})
	explain := func(steps int) string {
		return strings.Join([]string{c.T(w.key), c.T(w.key + "_tip"), becomes(w.value(0), w.value(steps))}, "\n")
	}
	s.explain(ui.ID{Name: "ware", N: int(w.upgrade)}, card, func() string { return c.T(w.key) + "\n" + c.T(w.key+"_tip") })

	inside := card.Inset(8)
	c.Text(c.T(w.key), ui.CutTop(&inside, 38, 0).Center(), paint.TextStyle{Size: 26, Align: paint.Center, MaxWidth: inside.W})
	button := ui.CutBottom(&inside, 62, 2)
	s.drawChange(ui.CutBottom(&inside, 38, 0), w.value, quote, 25, paint.Center)
	s.drawEmblem(w.upgrade, inside.Center(), inside.H/2-4, w.color, w.icon)
	s.levelTag(quote.Level, inside.At(0.04, 0.84))
	s.drawPrice(button, card, buy, w.hotkey, explain)
}

// drawChange writes a figure, and in green what a purchase would make of it, or else that it has reached its cap.
func (s *Screen) drawChange(area gfx.Rect, value func(steps int) string, quote defense.Quote, size float32, align paint.Align) {
	const manySteps = 100
	c, before, after, color := s.ctx, value(0), "", paint.Gain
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
