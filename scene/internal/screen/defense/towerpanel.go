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
)

var towerPanelSize = gfx.V(752, 700)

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
}

// draw takes a copy of the tower, since its buttons may move or destroy the real one.
func (p *towerPanel) draw(t defense.Tower, area gfx.Rect) {
	if t.OnField {
		drawPausedTab(p.ctx, area.At(0.5, 0).Add(gfx.V(0, -21)))
	}
	p.drawHeader(&t, ui.CutTop(&area, 196, gap))
	p.drawTime(&t, ui.CutTop(&area, 54, gap))
	for _, stat := range towerStats {
		p.drawStat(&t, stat, ui.CutTop(&area, 72, 6))
	}
	footer := ui.CutBottom(&area, 62, gap)
	p.drawStar(&t, ui.CutRight(&area, 372, gap))
	p.drawSlots(&t, area)
	p.drawActions(&t, footer)
}

// drawPausedTab is slim, to fit between the HUD and the panel's title.
func drawPausedTab(c *screen.Context, at gfx.Vec2) {
	const size, height = 24, 36
	words := glyph.Pause + " " + c.T("defense.battle_waits")
	c.Box(gfx.Centered(at, c.TextWidth(words, size)+height, height), paint.BoxStyle{Top: ui.Blue, Bottom: paint.Deepen(ui.Blue), Radius: height, Line: 3})
	c.Text(words, at, paint.TextStyle{Size: size, Align: paint.Center})
}

func (p *towerPanel) drawHeader(t *defense.Tower, area gfx.Rect) {
	c, color := p.ctx, paint.AttributeColor(t.Attribute)
	portrait := ui.CutLeft(&area, 168, 14)
	drawCardBack(c, portrait, color)
	c.Sunburst(portrait, gfx.White)
	art.TowerIcon(c.Canvas, art.TowerOf(t.TowerTag), portrait.Inset(4))

	title := ui.CutTop(&area, 54, 2)
	p.selection.drawCloseButton(ui.CutRight(&title, 58, gap))
	if c.Button(ui.Named("next-tower"), ui.CutRight(&title, 100, gap), ui.Button{Label: glyph.Arrow, Size: 32, Key: p.run.key(screen.KeyNextTower), Tip: c.T("key.next_tower")}) {
		p.selection.nextTower()
	}
	c.Nameplate(title, p.words.towerName(t.TowerTag), color)
	tallies := ui.CutBottom(&area, 66, 2)
	style := paint.TextStyle{Size: 24, Color: paint.Cream, Bare: true}
	effect := p.words.effect(t.Attribute)
	area.Y += (area.H - c.ParagraphHeight(effect, area.W, style.Size)) / 2
	c.Paragraph(effect, area, style)

	stats := p.game.Stats(t)
	c.Figure(ui.Cell(tallies, 3, 1, 6, 0), c.T(dpsFigure.key), dpsFigure.write(stats))
	c.Figure(ui.Cell(tallies, 3, 1, 6, 1), c.T("defense.dealt"), paint.Short(t.Dealt))
	c.Figure(ui.Cell(tallies, 3, 1, 6, 2), c.T("defense.kills"), paint.Short(int64(t.Kills)))
	explain(c, ui.Named("figures"), tallies, func() string { return c.T("defense.dps_tip", stats.CritChance, stats.CritDamage) })
}

// drawTime shows the tower's Time, whether it spends it by itself, and how many steps a button buys.
func (p *towerPanel) drawTime(t *defense.Tower, area gfx.Rect) {
	c := p.ctx
	p.shop.drawAmount(ui.CutRight(&area, 336, 14))
	c.Box(area, paint.BoxStyle{Top: paint.Deepen(ui.Blue).Mix(paint.Panel, 0.45), Bottom: paint.Panel, Radius: 18, Line: 2.5, Bevel: 3})
	purse := ui.CutLeft(&area, 150, 0)
	drawCost(c, purse, defense.Time, t.Time, 32, true)
	explain(c, ui.Named("time"), purse, func() string { return c.T("defense.time_tip") })

	id, key := ui.Named("auto-spend"), p.run.key(screen.KeyAutoSpend)
	area.W -= 6
	drawKeyBeside(c, &area, key)
	toggle := ui.CutRight(&area, 96, 0).Inset(6)
	c.Text(c.T("defense.auto"), area.At(1, 0.5), paint.TextStyle{Size: 26, Align: paint.Right, MaxWidth: area.W})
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

func (p *towerPanel) drawStat(t *defense.Tower, stat stat, row gfx.Rect) {
	c, g := p.ctx, p.game
	byGold := defense.BuyOwn(t.ID, stat.own, defense.Gold, p.shop.steps())
	byTime := defense.BuyOwn(t.ID, stat.own, defense.Time, p.shop.steps())
	quote := g.Quote(byGold)
	if c.Hot() == buyID(stat.own, defense.Time) {
		quote = g.Quote(byTime)
	}
	row = p.drawStatPlate(row, stat.own, itemColors[stat.item], func(icon gfx.Rect) { art.ItemIcon(c.Canvas, stat.item, icon) })
	timeButton, goldButton := ui.CutRight(&row, 154, 6), ui.CutRight(&row, 178, gap)
	name := ui.CutTop(&row, row.H*0.46, 0)
	used := c.Text(c.T(stat.figure.key), name.At(0, 0.5), paint.TextStyle{Size: 24, Color: paint.Cream, Bare: true})
	c.Text(c.T("defense.level", quote.Level), name.At(0, 0.5).Add(gfx.V(used+12, 0)), paint.TextStyle{Size: 24, Color: paint.Gold, Bare: true, MaxWidth: name.W - used - 12})
	drawChange(c, row, func(steps int) string {
		raised := t.With(stat.own, steps)
		return stat.figure.write(g.Stats(&raised))
	}, quote, 30, paint.Left)

	priceTip := p.upgradeTip(t, stat.own, c.T(stat.key))
	p.shop.drawBuyButton(goldButton, goldButton, byGold, p.run.key(stat.action), priceTip)
	p.shop.drawBuyButton(timeButton, timeButton, byTime, 0, priceTip)
}

// drawStatPlate draws a row with its icon, and returns the room beside the icon.
func (p *towerPanel) drawStatPlate(row gfx.Rect, upgrade defense.Upgrade, color gfx.Color, icon func(gfx.Rect)) gfx.Rect {
	const side = 72
	p.ctx.Box(row, paint.BoxStyle{Top: paint.Deepen(color).Mix(paint.Panel, 0.45), Bottom: night.Mix(color, 0.14), Radius: 20, Line: 3, Bevel: 3})
	p.shop.drawEmblem(upgrade, ui.CutLeft(&row, side+4, 4).Center(), side/2, color, icon)
	return gfx.Centered(row.Center(), row.W-10, side-10)
}

// upgradeTip explains buying steps of one of a tower's own upgrades.
func (p *towerPanel) upgradeTip(t *defense.Tower, upgrade defense.Upgrade, name string) func(steps int) string {
	return func(steps int) string {
		raised := t.With(upgrade, steps)
		return name + "\n" + strings.Join(p.words.changes(t.Attribute, p.game.Stats(t), p.game.Stats(&raised)), "\n")
	}
}

func (p *towerPanel) drawStar(t *defense.Tower, row gfx.Rect) {
	c, color := p.ctx, paint.StarColor(t.Star+1)
	row = p.drawStatPlate(row, defense.UpStar, color, func(icon gfx.Rect) {
		c.Text(glyph.Star, icon.Center(), paint.TextStyle{Size: icon.H * 0.7, Color: paint.Cream, Lower: color, Align: paint.Center})
	})
	buy := defense.BuyOwn(t.ID, defense.UpStar, defense.Time, 1)
	button := ui.CutRight(&row, 154, 6)
	c.Text(c.T("defense.stars"), ui.CutTop(&row, row.H*0.46, 0).At(0, 0.5), paint.TextStyle{Size: 24, Color: paint.Cream, Bare: true})
	drawChange(c, row, func(steps int) string { return paint.Short(int64(t.Star + steps)) }, p.game.Quote(buy), 30, paint.Left)
	p.shop.drawBuyButton(button, button, buy, 0, p.upgradeTip(t, defense.UpStar, c.T("defense.stars")))
}

func (p *towerPanel) drawActions(t *defense.Tower, row gfx.Rect) {
	const size = 27
	c := p.ctx
	priority := ui.Button{Label: glyph.Target + " " + c.T(priorityKeys[t.Priority]), Size: size, Tip: c.T("defense.priority_tip")}
	p.run.commandButton(ui.Named("priority"), ui.CutLeft(&row, 280, gap), priority, defense.SetPriority(t.ID, (t.Priority+1)%defense.PriorityCount))

	discard := ui.CutRight(&row, 206, gap)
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
