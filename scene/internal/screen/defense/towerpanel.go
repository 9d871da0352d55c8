package defense

import (
	"strings"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

var towerPanelSize = gfx.V(660, 640)

var priorityKeys = [defense.PriorityCount]string{
	defense.Nearest: "defense.nearest", defense.Oldest: "defense.oldest",
	defense.Strongest: "defense.strongest", defense.ClosestToCastle: "defense.closest_to_castle",
}

// towerPanel shows one tower, and sells its upgrades.
type towerPanel struct {
	shared
	selection *selection
	shop      *shop
	grip      *grip
	cards     *cards
	bench     *bench

	// currency is the tab on show. Where gold buys no upgrade of a tower, its tab shows what the tower is good for.
	currency defense.Currency
}

// draw takes a copy of the tower, since its buttons may move or destroy the real one.
func (p *towerPanel) draw(t defense.Tower, area gfx.Rect) {
	if t.OnField {
		drawPausedTab(p.ctx, area.At(0.5, 0).Add(gfx.V(0, -21)))
	}
	p.drawHeader(&t, ui.CutTop(&area, 184, gap))
	p.drawActions(&t, ui.CutBottom(&area, 58, gap))
	gear := ui.CutBottom(&area, 78, gap)
	p.drawSlots(&t, ui.CutLeft(&gear, 290, gap))
	p.drawPriority(&t, gear.Inset(6))
	p.drawCurrencyTabs(&t, ui.CutTop(&area, 54, 6))
	if p.currency == defense.Gold && !p.takesGold() {
		p.drawRole(&t, area)
	} else {
		p.drawUpgrades(&t, area)
	}
}

// drawHeader leads with the damage a second. The tower's other figures are in that one's tooltip.
func (p *towerPanel) drawHeader(t *defense.Tower, area gfx.Rect) {
	c, color := p.ctx, paint.AttributeColor(t.Attribute)
	portrait := ui.CutLeft(&area, 156, 14)
	drawCardBack(c, portrait, color)
	c.Sunburst(portrait, gfx.White)
	art.TowerIcon(c.Canvas, art.TowerOf(t.TowerTag), portrait.Inset(4))
	for i := range t.Star {
		at := portrait.At(0.5, 1).Add(gfx.V(28*(float32(i)-float32(t.Star-1)/2), -12))
		c.Text(glyph.Star, at, paint.TextStyle{Size: 30, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center})
	}

	title := ui.CutTop(&area, 54, 4)
	p.selection.drawCloseButton(ui.CutRight(&title, 56, 6))
	if c.Button(ui.Named("next-tower"), ui.CutRight(&title, 100, 6), ui.Button{Label: glyph.Arrow, Size: 32, Key: p.run.key(screen.KeyNextTower), Tip: c.T("key.next_tower")}) {
		p.selection.nextTower()
	}
	c.Nameplate(title, p.words.towerName(t.TowerTag), color)

	lead := ui.CutTop(&area, 60, 0)
	used := c.Text(dpsFigure.write(p.game.Stats(t)), lead.At(0, 0.5), paint.TextStyle{Size: 54, Color: paint.Cream, Lower: paint.Gold})
	c.Text(c.T(dpsFigure.key), lead.At(0, 0.6).Add(gfx.V(used+12, 0)), paint.TextStyle{Size: 26, Color: paint.Lavender, Bare: true})
	explain(c, ui.Named("figures"), lead, func() string { return p.words.allFigures(t) })
	c.Paragraph(p.words.effect(t.Attribute), area, paint.TextStyle{Size: 24, Color: paint.Cream, Bare: true})
}

func (p *towerPanel) takesGold() bool { return p.game.Rules.Sells(defense.UpPower, defense.Gold) }

func currencyTabID(currency defense.Currency) ui.ID { return ui.ID{Name: "currency", N: int(currency)} }

// drawCurrencyTabs chooses between buying with the run's gold and with the tower's own Time.
func (p *towerPanel) drawCurrencyTabs(t *defense.Tower, row gfx.Rect) {
	c := p.ctx
	first, about := c.T("siege.role"), "siege.time_tip"
	if p.takesGold() {
		first, about = c.T("defense.gold", paint.Short(p.game.Gold)), "defense.time_tip"
		p.shop.drawAmount(ui.CutRight(&row, 116, gap))
	}
	tabs := ui.CutLeft(&row, 320, 6)
	p.currency = defense.Currency(c.Choice("currency", tabs, int(p.currency), first, c.T("defense.time", paint.Short(t.Time))))
	c.Tooltip(currencyTabID(defense.Time), tabs, c.T(about))

	id, key := ui.Named("auto-spend"), p.run.key(screen.KeyAutoSpend)
	drawKeyBeside(c, &row, key)
	toggle := ui.CutRight(&row, 84, 0).Inset(6)
	c.Text(c.T("defense.auto"), row.At(1, 0.5), paint.TextStyle{Size: 24, Align: paint.Right, MaxWidth: row.W})
	on := c.Switch(id, toggle, t.AutoSpend)
	if c.KeyPressed(key) {
		c.Sound(synth.Click)
		on = !on
	}
	if on != t.AutoSpend {
		p.run.send(defense.SetAutoSpend(t.ID, on))
	}
	c.Tooltip(id, toggle, c.T("defense.auto_tip"))
}

// ownUpgrade is how one of a tower's own upgrades is shown.
type ownUpgrade struct {
	upgrade defense.Upgrade
	key     string
	item    kind.Item // whose icon it has
	action  screen.Action
}

var ownUpgrades = [...]ownUpgrade{
	{defense.UpPower, "defense.power", kind.Powder, screen.KeyBuyPower},
	{defense.UpSpeed, "defense.speed", kind.Oil, screen.KeyBuySpeed},
	{defense.UpRange, "defense.range", kind.Scope, screen.KeyBuyRange},
	{upgrade: defense.UpStar, key: "defense.stars"},
}

func (p *towerPanel) drawUpgrades(t *defense.Tower, area gfx.Rect) {
	onSale := ownUpgrades[:]
	if p.currency == defense.Gold {
		onSale = onSale[:len(onSale)-1] // only Time buys stars
	}
	for i, u := range onSale {
		p.drawUpgrade(t, u, ui.Cell(area, len(onSale), 1, 6, i))
	}
}

func (p *towerPanel) drawUpgrade(t *defense.Tower, u ownUpgrade, card gfx.Rect) {
	c, g := p.ctx, p.game
	o := offer{buy: defense.BuyOwn(t.ID, u.upgrade, p.currency, p.shop.steps()), name: c.T(u.key), hotkey: p.run.key(u.action), color: itemColors[u.item]}
	icon := func(area gfx.Rect) { art.ItemIcon(c.Canvas, u.item, area) }
	if u.upgrade == defense.UpStar {
		o.color = paint.StarColor(min(t.Star+1, defense.MaxStar))
		icon = func(area gfx.Rect) {
			c.Text(glyph.Star, area.Center(), paint.TextStyle{Size: area.H * 0.7, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center})
		}
	}
	after := func(steps int) defense.Stats {
		raised := t.With(u.upgrade, steps)
		return g.Stats(&raised)
	}
	gain := func(steps int) string {
		return percentGain(benefit(u.upgrade, after(0)), benefit(u.upgrade, after(steps)))
	}
	p.shop.drawOffer(o, card, icon, gain, func(steps int) string {
		return o.name + "\n" + strings.Join(p.words.changes(t.Attribute, after(0), after(steps)), "\n")
	})
}

func (p *towerPanel) drawPriority(t *defense.Tower, area gfx.Rect) {
	c := p.ctx
	button := ui.Button{Label: glyph.Target + " " + c.T(priorityKeys[t.Priority]), Size: 27, Tip: c.T("defense.priority_tip")}
	p.run.commandButton(ui.Named("priority"), area, button, defense.SetPriority(t.ID, (t.Priority+1)%defense.PriorityCount))
}

func (p *towerPanel) drawActions(t *defense.Tower, row gfx.Rect) {
	const size = 27
	c := p.ctx
	discard := ui.CutRight(&row, 204, 6)
	if p.game.Rules.Towers.PlacedTowerLeads {
		p.drawMergeUp(t, ui.CutLeft(&row, row.W/2, 6))
	}
	move, button := defense.Return(t.ID), ui.Button{Label: c.T("defense.return"), Size: size, Key: p.run.key(screen.KeyReturn)}
	if !t.OnField {
		move, button = deploy(p.game, t.ID), ui.Button{Label: c.T("defense.place"), Size: size, Color: ui.Green}
	}
	if p.run.commandButton(ui.Named("move"), row, button, move) {
		p.selection.close()
	}
	if p.run.Confirm(ui.ID{Name: "discard", N: int(t.ID)}, discard, ui.Button{Label: glyph.Bin + " " + c.T("defense.discard"), Size: size, Key: p.run.key(screen.KeyDiscard)}) {
		p.run.send(defense.Discard(t.ID))
	}
}

// drawPausedTab is slim, to fit between the HUD and the panel's title.
func drawPausedTab(c *screen.Context, at gfx.Vec2) {
	const size, height = 24, 36
	words := glyph.Pause + " " + c.T("defense.battle_waits")
	c.Box(gfx.Centered(at, c.TextWidth(words, size)+height, height), paint.BoxStyle{Top: ui.Blue, Bottom: paint.Deepen(ui.Blue), Radius: height, Line: 3})
	c.Text(words, at, paint.TextStyle{Size: size, Align: paint.Center})
}

func (p *towerPanel) drawMergeUp(t *defense.Tower, area gfx.Rect) {
	c, g := p.ctx, p.game
	merge, possible := nextMergeUp(g, t)
	why := "siege.too_few_spares"
	if t.Level >= g.Rules.TopTowerLevel() {
		possible, why = false, refusalKeys[defense.AtMaximum]
	}
	button := ui.Button{Label: c.T("siege.merge_up"), Size: 27, Color: ui.Green, Disabled: !possible, Tip: c.T("siege.merge_up_tip")}
	if !p.run.explainedButton(ui.Named("merge-up"), area, button, why) {
		return
	}
	for possible && p.run.send(merge) && merge.Target != t.ID {
		merge, possible = nextMergeUp(g, t)
	}
}
