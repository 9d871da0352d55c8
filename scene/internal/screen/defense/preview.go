package defense

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// preview is what a drop would do.
type preview struct {
	title           string
	lines, warnings []string
	picture         func(area gfx.Rect)
}

// drawDrag shows what is held, and what dropping it would do.
func (s *Screen) drawDrag() {
	if s.dragging() {
		s.drawHeld()
		s.drawPreview(s.drop())
	}
}

// drawHeld draws the dragged thing under the cursor.
func (s *Screen) drawHeld() {
	const leastUnit, itemSize = 56, 84
	c := s.ctx
	if t := s.game.Tower(s.grip.id); t != nil {
		feet := s.heldFeet().Add(gfx.V(0, -10))
		art.DrawTower(c.Canvas, art.TowerOf(t.TowerTag), feet, max(s.layout.field.Unit, leastUnit), art.TowerPose{Aim: 1, Time: float32(s.clock), Grow: 0.1})
		s.levelTag(t.Level, feet.Add(gfx.V(-54, 4)))
	} else if item, _ := s.game.Item(s.grip.id); item != nil {
		s.itemCard(*item, gfx.Centered(c.Cursor, itemSize, itemSize))
	}
}

func (s *Screen) previewOf(commands []defense.Command) preview {
	c, g, command := s.ctx, s.game, commands[0]
	if refusal := g.Check(command); refusal != defense.Allowed {
		return preview{warnings: []string{s.reason(refusal)}}
	}
	switch command.Op {
	case defense.OpMerge:
		return s.mergePreview(command)
	case defense.OpMergeItems:
		held, _ := g.Item(command.ID)
		target, _ := g.Item(command.Target)
		low, high := defense.ItemMergeRange(*held, *target)
		return preview{
			title:   c.T("item."+held.Kind.String()) + " " + percent(low) + " ~ " + percent(high),
			lines:   []string{c.T("defense.item_merge")},
			picture: func(area gfx.Rect) { art.ItemIcon(c.Canvas, held.Kind, area.Inset(10)) },
		}
	case defense.OpEquip:
		return preview{title: c.T("defense.equip"), lines: s.equipChanges(command)}
	case defense.OpUnequip:
		return preview{title: c.T("defense.unequip")}
	case defense.OpDiscard, defense.OpDiscardItem:
		return preview{warnings: []string{c.T("defense.discard_warning")}}
	case defense.OpReturn:
		if len(commands) > 1 {
			return preview{title: c.T("defense.swap"), lines: []string{s.dpsChange(g.Tower(command.ID), g.Tower(s.grip.id))}}
		}
		return preview{title: c.T("defense.return")}
	}
	return preview{}
}

func (s *Screen) dpsChange(before, after *defense.Tower) string {
	return becomes(s.dpsLine(before), dpsFigure.write(s.game.Stats(after)))
}

func (s *Screen) mergePreview(command defense.Command) preview {
	c, merge := s.ctx, s.game.PreviewMerge(command.ID, command.Target)
	p := preview{
		title:   s.towerName(merge.Result.TowerTag),
		lines:   []string{s.dpsChange(s.game.Tower(command.Target), &merge.Result)},
		picture: func(area gfx.Rect) { s.towerCard(&merge.Result, area) },
	}
	if merge.BallTakesOver {
		p.warnings = append(p.warnings, c.T("defense.ball_warning", s.attributeName(merge.LostAttribute)))
	} else if merge.LostAttribute != kind.Plain {
		p.warnings = append(p.warnings, c.T("defense.attribute_warning", s.attributeName(merge.LostAttribute)))
	}
	if merge.UpgradesLost {
		p.warnings = append(p.warnings, c.T("defense.upgrades_warning"))
	}
	return p
}

// drawPreview shows, clear of the cursor, what a drop would do.
func (s *Screen) drawPreview(commands []defense.Command) {
	const padding, titleSize, lineSize, lineHeight, pictureSide, clearance = 18, 34, 26, 36, 112, 96
	if len(commands) == 0 {
		return
	}
	c, p := s.ctx, s.previewOf(commands)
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
