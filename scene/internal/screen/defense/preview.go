package defense

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// preview is what a drop would do.
type preview struct {
	title           string
	lines, warnings []string
	// A merge that could keep another attribute offers it, on a key.
	other   string
	picture func(area gfx.Rect)
}

// draw shows what is held, and what dropping it would do.
func (d *drag) draw() {
	commands := d.clickToPlace()
	if d.grip.dragging() {
		commands = d.dropCommands()
		d.drawHeld()
		d.drawPreview(commands)
	}
	// This stays at the top, since a card by the cursor would hide the road that it is about.
	if n := len(commands); n > 0 && commands[n-1].Op == defense.OpPlace && d.game.Rules.HasRoads() && d.game.Check(commands[0]) == defense.Allowed {
		drawCaption(d.ctx, d.layout.captionY, d.words.placement(commands), paint.Gain)
	}
}

// drawHeld draws the dragged thing under the cursor.
func (d *drag) drawHeld() {
	const leastUnit, itemSize = 56, 84
	c := d.ctx
	if t := d.game.Tower(d.grip.id); t != nil {
		feet := d.heldFeet().Add(gfx.V(0, -10))
		art.DrawTower(c.Canvas, art.TowerOf(t.TowerTag), feet, max(d.layout.field.Unit, leastUnit), art.TowerPose{Aim: 1, Time: float32(d.run.clock), Grow: 0.1})
		drawLevelTag(c, t.Level, feet.Add(gfx.V(-54, 4)))
	} else if item, _ := d.game.Item(d.grip.id); item != nil {
		drawItemCard(c, *item, gfx.Centered(c.Cursor, itemSize, itemSize))
	}
}

func (d describer) drop(commands []defense.Command) preview {
	c, g, command := d.ctx, d.game, commands[0]
	if refusal := g.Check(command); refusal != defense.Allowed {
		return preview{warnings: []string{d.reason(refusal)}}
	}
	switch command.Op {
	case defense.OpMerge:
		return d.merge(command)
	case defense.OpMergeItems:
		held, _ := g.Item(command.ID)
		target, _ := g.Item(command.Target)
		low, high := g.Rules.ItemMergeRange(*held, *target)
		return preview{
			title:   c.T("item."+held.Kind.String()) + " " + percent(low) + " ~ " + percent(high),
			lines:   []string{c.T("defense.item_merge")},
			picture: func(area gfx.Rect) { art.ItemIcon(c.Canvas, held.Kind, area.Inset(10)) },
		}
	case defense.OpEquip:
		return preview{title: c.T("defense.equip"), lines: d.equipChanges(command)}
	case defense.OpUnequip:
		return preview{title: c.T("defense.unequip")}
	case defense.OpDiscard, defense.OpDiscardItem:
		return preview{warnings: []string{c.T("defense.discard_warning")}}
	case defense.OpReturn:
		if len(commands) > 1 {
			return preview{title: c.T("defense.swap", d.towerName(g.Tower(command.ID).TowerTag)), lines: []string{d.dpsChange(g.Tower(command.ID), g.Tower(commands[1].ID))}}
		}
		return preview{title: c.T("defense.return")}
	}
	return preview{}
}

func (d describer) dpsChange(before, after *defense.Tower) string {
	return becomes(d.dpsLine(before), dpsFigure.write(d.game.Stats(after)))
}

func previewMerge(g *defense.Game, merge defense.Command) defense.MergePreview {
	if merge.On {
		return g.PreviewMergeForOther(merge.ID, merge.Target)
	}
	return g.PreviewMerge(merge.ID, merge.Target)
}

func (d describer) merge(command defense.Command) preview {
	c, merge := d.ctx, previewMerge(d.game, command)
	p := preview{
		title:   d.towerName(merge.Result.TowerTag),
		lines:   []string{d.dpsChange(d.game.Tower(command.Target), &merge.Result)},
		picture: func(area gfx.Rect) { drawTowerCard(c, &merge.Result, area) },
	}
	switch {
	case merge.OffersOther:
		key := "siege.hold_for_other"
		if command.On {
			key = "siege.release_for_other"
		}
		p.other = c.T(key, c.Key(screen.KeyOtherAttribute).String(), d.attributeName(merge.LostAttribute))
	case merge.BallTakesOver:
		p.warnings = append(p.warnings, c.T("defense.ball_warning", d.attributeName(merge.LostAttribute)))
	case merge.LostAttribute != kind.Plain:
		p.warnings = append(p.warnings, c.T("defense.attribute_warning", d.attributeName(merge.LostAttribute)))
	}
	if merge.UpgradesLost {
		p.warnings = append(p.warnings, c.T("defense.upgrades_warning"))
	}
	return p
}

// drawPreview shows, clear of the cursor, what a drop would do.
func (d *drag) drawPreview(commands []defense.Command) {
	const padding, titleSize, lineSize, lineHeight, pictureSide, clearance = 18, 34, 26, 36, 112, 96
	if len(commands) == 0 {
		return
	}
	c, p := d.ctx, d.words.drop(commands)
	type row struct {
		words string
		style paint.TextStyle
	}
	var rows []row
	if p.title != "" {
		rows = append(rows, row{p.title, paint.TextStyle{Size: titleSize, Color: paint.Cream, Lower: paint.Gold}})
	}
	for _, line := range p.lines {
		rows = append(rows, row{line, paint.TextStyle{Size: lineSize}})
	}
	if p.other != "" {
		rows = append(rows, row{p.other, paint.TextStyle{Size: lineSize, Color: paint.TimeCyan}})
	}
	for _, warning := range p.warnings {
		rows = append(rows, row{glyph.Warning + " " + warning, paint.TextStyle{Size: lineSize, Color: gfx.Hex(0xFF9C8A)}})
	}
	if len(rows) == 0 {
		return
	}
	words := gfx.V(0, float32(len(rows))*lineHeight)
	for _, r := range rows {
		words.X = max(words.X, c.TextWidth(r.words, r.style.Size))
	}
	size, edge := words, paint.Gain
	if p.picture != nil {
		size = gfx.V(words.X+pictureSide+padding, max(words.Y, pictureSide))
	}
	if len(p.warnings) > 0 {
		edge = paint.Loss
	}
	card := gfx.R(0, 0, min(size.X+2*padding+8, c.Size.X-2*margin), size.Y+2*padding)
	card.X = min(max(c.Cursor.X-card.W/2, margin), c.Size.X-margin-card.W)
	if card.Y = c.Cursor.Y - clearance - card.H; card.Y < margin {
		card.Y = c.Cursor.Y + clearance
	}
	c.Box(card.Inset(-3.5), paint.BoxStyle{Top: edge, Radius: 27, Line: 3.5})
	c.Box(card.Inset(4), paint.BoxStyle{Top: paint.Panel, Bottom: paint.PanelDeep, Radius: 20, Line: 2.5})
	inside := card.Inset(padding)
	if p.picture != nil {
		p.picture(gfx.Centered(ui.CutLeft(&inside, pictureSide, padding).Center(), pictureSide, pictureSide))
	}
	for i, r := range rows {
		r.style.MaxWidth = inside.W - 4
		c.Text(r.words, gfx.V(inside.X+4, inside.Center().Y-words.Y/2+lineHeight*(float32(i)+0.5)), r.style)
	}
}
