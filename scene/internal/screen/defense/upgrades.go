package defense

import (
	"strings"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

var upgradePanelSize = gfx.V(752, 680)

// upgradePanel sells the upgrades that help every tower, or the castle.
type upgradePanel struct {
	shared
	selection *selection
	shop      *shop
}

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

// offer is one card of the upgrade panel.
type offer struct {
	upgrade defense.Upgrade
	key     string // of its name; key + "_tip" explains it
	hotkey  gfx.Key
	color   gfx.Color
	icon    func(area gfx.Rect)
	// value is what the upgrade has made of its figure after some more steps.
	value func(steps int) string
}

func (p *upgradePanel) offers() []offer {
	c, g := p.ctx, p.game
	tower := func(t art.Tower) func(gfx.Rect) {
		return func(area gfx.Rect) { art.TowerIcon(c.Canvas, t, area.Inset(-8)) }
	}
	// Figures are those of a new plain tower.
	sample := defense.Tower{TowerTag: defense.TowerTag{Level: g.Upgrades.SummonLevel, Star: 1}}
	itemOffer := func(upgrade defense.Upgrade, key string, item kind.Item, f figure) offer {
		return offer{
			upgrade: upgrade, key: key, color: itemColors[item],
			icon: func(area gfx.Rect) { art.ItemIcon(c.Canvas, item, area) },
			value: func(steps int) string {
				raised := g.Upgrades.With(upgrade, steps)
				return f.write(g.Rules.Stats(&sample, &raised))
			},
		}
	}
	offers := []offer{{
		upgrade: defense.UpSummonLevel, key: "defense.summon_level", color: ui.Green,
		icon:  tower(art.Tower{Level: g.Upgrades.SummonLevel + 1, Star: 1}),
		value: func(steps int) string { return paint.Whole(g.Upgrades.SummonLevel + steps) },
	}}
	for _, stat := range towerStats {
		o := itemOffer(stat.global, stat.key, stat.item, stat.figure)
		if o.hotkey = p.run.key(stat.action); stat.global == defense.UpGlobalPower {
			o.value = func(steps int) string { return "+" + percent((g.Upgrades.Power+steps)*g.Rules.Towers.PowerStep.Global) }
		}
		offers = append(offers, o)
	}
	return append(offers, offer{
		upgrade: defense.UpCastle, key: "defense.castle", color: ui.Blue, icon: c.Heart,
		value: func(steps int) string {
			return paint.Short(sim.Add(g.Castle.MaxHP, sim.Mul(g.Rules.Castle.UpgradeHP, int64(steps))))
		},
	}, offer{
		upgrade: defense.UpTowerLimit, key: "defense.tower_limit", color: ui.Violet,
		icon:  tower(art.Tower{Attribute: kind.Wall, Level: 1, Star: 1}),
		value: func(steps int) string { return paint.Whole(g.TowerLimit() + steps) },
	},
		itemOffer(defense.UpCritChance, critChanceFigure.key, kind.Needle, critChanceFigure),
		itemOffer(defense.UpCritDamage, critDamageFigure.key, kind.Hammer, critDamageFigure),
	)
}

func (p *upgradePanel) draw(area gfx.Rect) {
	c := p.ctx
	header := ui.CutTop(&area, 64, 14)
	p.selection.drawCloseButton(ui.CutRight(&header, 64, 16))
	p.shop.drawAmount(ui.CutRight(&header, 340, 14).Inset(3))
	c.Nameplate(header, c.T("defense.upgrades"), ui.Blue)
	for i, o := range p.offers() {
		p.drawOffer(o, ui.Cell(area, 4, 2, gap, i))
	}
}

func (p *upgradePanel) drawOffer(o offer, card gfx.Rect) {
	c, buy := p.ctx, defense.Buy(o.upgrade, p.shop.steps())
	quote := p.game.Quote(buy)
	c.Box(card, paint.BoxStyle{Top: paint.Deepen(o.color).Mix(paint.Panel, 0.4), Bottom: night, Radius: 20, Line: 3.5, Bevel: 3})
	priceTip := func(steps int) string {
		return strings.Join([]string{c.T(o.key), c.T(o.key + "_tip"), becomes(o.value(0), o.value(steps))}, "\n")
	}
	explain(c, ui.ID{Name: "ware", N: int(o.upgrade)}, card, func() string { return c.T(o.key) + "\n" + c.T(o.key+"_tip") })

	inside := card.Inset(8)
	c.Text(c.T(o.key), ui.CutTop(&inside, 38, 0).Center(), paint.TextStyle{Size: 26, Align: paint.Center, MaxWidth: inside.W})
	button := ui.CutBottom(&inside, 62, 2)
	drawChange(c, ui.CutBottom(&inside, 38, 0), o.value, quote, 25, paint.Center)
	p.shop.drawEmblem(o.upgrade, inside.Center(), inside.H/2-4, o.color, o.icon)
	drawLevelTag(c, quote.Level, inside.At(0.04, 0.84))
	p.shop.drawBuyButton(button, card, buy, o.hotkey, priceTip)
}
