package defense

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// upgradePanel sells the upgrades that help every tower, or the castle. It opens over the bench, so that the fight stays in view.
type upgradePanel struct {
	shared
	selection *selection
	shop      *shop
}

// globalUpgrade is how one of them is shown.
type globalUpgrade struct {
	upgrade defense.Upgrade
	key     string // of its name; key + "_tip" explains it
	// Those that raise a figure of every tower have the icon of the item that does so too.
	figure figure
	item   kind.Item
	action screen.Action
}

var globalUpgrades = [...]globalUpgrade{
	{upgrade: defense.UpSummonLevel, key: "defense.summon_level"},
	{defense.UpGlobalPower, "defense.power", damageFigure, kind.Powder, screen.KeyBuyPower},
	{defense.UpGlobalSpeed, "defense.speed", rateFigure, kind.Oil, screen.KeyBuySpeed},
	{defense.UpGlobalRange, "defense.range", rangeFigure, kind.Scope, screen.KeyBuyRange},
	{upgrade: defense.UpCastle, key: "defense.castle"},
	{upgrade: defense.UpTowerLimit, key: "defense.tower_limit"},
	{upgrade: defense.UpCritChance, key: critChanceFigure.key, figure: critChanceFigure, item: kind.Needle},
	{upgrade: defense.UpCritDamage, key: critDamageFigure.key, figure: critDamageFigure, item: kind.Hammer},
}

func (p *upgradePanel) draw(drawer gfx.Rect) {
	const entrance, toolWidth = 0.2, 76
	c := p.ctx
	arrived := fx.Span(c.Since(p.selection.openedAt), -entrance/4, entrance)
	c.Push(gfx.Place(gfx.V(0, 40*c.Motion()*(1-fx.Back(arrived))), 0, 1, 1), fx.Out(arrived))
	c.Box(drawer.Inset(-6), paint.BoxStyle{Top: paint.PanelDeep, Bottom: night, Radius: 22, Line: 4, LineColor: ui.Amber})
	c.Region(screen.SheetID, drawer.Inset(-6))
	area := drawer.Inset(3)
	tools := ui.CutRight(&area, toolWidth, 6)
	p.selection.drawCloseButton(ui.CutTop(&tools, toolWidth, 6))
	p.shop.drawAmount(ui.CutBottom(&tools, min(tools.H, 110), 0))

	const mostInPortraitRow = 5
	var room [len(globalUpgrades)]*globalUpgrade
	onSale := room[:0]
	for i := range globalUpgrades {
		if p.game.Rules.Sells(globalUpgrades[i].upgrade, defense.Gold) {
			onSale = append(onSale, &globalUpgrades[i])
		}
	}
	columns, rows := len(onSale), 1
	if c.Portrait() && columns > mostInPortraitRow {
		columns, rows = (columns+1)/2, 2
	}
	for i, u := range onSale {
		p.drawUpgrade(u, ui.Cell(area, columns, rows, 6, i))
	}
	c.Pop()
}

func (p *upgradePanel) drawUpgrade(u *globalUpgrade, card gfx.Rect) {
	c, g := p.ctx, p.game
	o := offer{buy: defense.Buy(u.upgrade, p.shop.steps()), name: c.T(u.key), hotkey: p.run.key(u.action), color: itemColors[u.item]}
	icon := func(area gfx.Rect) { art.ItemIcon(c.Canvas, u.item, area) }
	switch u.upgrade {
	case defense.UpSummonLevel:
		o.color = ui.Green
		icon = func(area gfx.Rect) {
			art.TowerIcon(c.Canvas, art.Tower{Level: g.Upgrades.SummonLevel + 1, Star: 1}, area.Inset(-6))
		}
	case defense.UpCastle:
		o.color, icon = ui.Blue, c.Heart
	case defense.UpTowerLimit:
		o.color = ui.Violet
		icon = func(area gfx.Rect) {
			art.TowerIcon(c.Canvas, art.Tower{Attribute: kind.Wall, Level: 1, Star: 1}, area.Inset(-6))
		}
	}
	p.shop.drawOffer(o, card, icon, func(steps int) string { return p.gain(u, steps) }, func(steps int) string {
		value := p.value(u, 0)
		if steps > 0 {
			value = becomes(value, p.value(u, steps))
		}
		return o.name + "\n" + c.T(u.key+"_tip") + "\n" + value
	})
}

// value is what an upgrade has made of its figure after some more steps.
func (p *upgradePanel) value(u *globalUpgrade, steps int) string {
	g := p.game
	switch u.upgrade {
	case defense.UpSummonLevel:
		return paint.Whole(g.Upgrades.SummonLevel + steps)
	case defense.UpCastle:
		return paint.Short(sim.Add(g.Castle.MaxHP, sim.Mul(g.Rules.Castle.UpgradeHP, int64(steps))))
	case defense.UpTowerLimit:
		return paint.Whole(g.TowerLimit() + steps)
	}
	fresh, raised := p.freshTower(), g.Upgrades.With(u.upgrade, steps)
	return u.figure.write(g.StatsWith(&fresh, &raised))
}

// gain is the one figure on an upgrade's card. For those that help in the fight it is what the
// towers would really gain, so that the cards can be compared with each other.
func (p *upgradePanel) gain(u *globalUpgrade, steps int) string {
	g := p.game
	if u.upgrade == defense.UpCastle {
		return paint.Marked("+", sim.Mul(g.Rules.Castle.UpgradeHP, int64(steps)), "")
	}
	if u.figure.write == nil {
		return paint.Format("%s%s%s", p.value(u, 0), glyph.Arrow, p.value(u, steps))
	}
	towers, raised := g.Field, g.Upgrades.With(u.upgrade, steps)
	// On roads an upgrade multiplies every tower alike, and a strong one shows that without the rounding of a weak one's damage.
	if len(towers) == 0 || g.Rules.HasRoads() {
		sample := [1]defense.Tower{p.freshTower()}
		sample[0].Level = min(g.Rules.TopTowerLevel(), 10)
		towers = sample[:]
	}
	var before, after int64
	for i := range towers {
		before = sim.Add(before, benefit(u.upgrade, g.Stats(&towers[i])))
		after = sim.Add(after, benefit(u.upgrade, g.StatsWith(&towers[i], &raised)))
	}
	return percentGain(before, after)
}

func (p *upgradePanel) freshTower() defense.Tower {
	return defense.Tower{TowerTag: defense.TowerTag{Level: p.game.Upgrades.SummonLevel, Star: 1}}
}

// benefit is the figure by which an upgrade is judged: the range if it raises that, and else the damage a second.
func benefit(upgrade defense.Upgrade, stats defense.Stats) int64 {
	if upgrade == defense.UpRange || upgrade == defense.UpGlobalRange {
		return int64(stats.Range)
	}
	// Damage a second is a whole number, so a weak tower's is measured more finely.
	stats.Damage = sim.Mul(stats.Damage, 100)
	return stats.DamagePerSecond()
}
