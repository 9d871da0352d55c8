package defense

import (
	"slices"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// drawRole shows the monsters that a tower's attribute answers, and the reactions that it takes part in.
func (p *towerPanel) drawRole(t *defense.Tower, area gfx.Rect) {
	c, rules := p.ctx, p.game.Rules
	c.Well(area, 18)
	area = area.Inset(10)
	if t.Attribute == kind.Plain {
		c.Paragraph(c.T("siege.plain_role"), area.Inset(14), paint.TextStyle{Size: 25, Color: paint.Lavender, Align: paint.Center, Bare: true})
		return
	}
	style := paint.TextStyle{Size: 24, Color: paint.Lavender, Bare: true, MaxWidth: 134}
	row := ui.Cell(area, 1, 2, 8, 0)
	c.Text(c.T("siege.good_against"), ui.CutLeft(&row, 146, 0).At(0.04, 0.5), style)
	var room [defense.SpeciesCount]defense.Species
	answered := p.words.appendAnswered(room[:0], t.Attribute)
	for i, species := range answered {
		cell := ui.Cell(row, max(len(answered), 2), 1, 6, i)
		explain(c, ui.ID{Name: "answered", N: int(species)}, cell, func() string { return p.words.species(species) })
		drawSpeciesPortrait(c, rules, species, ui.CutLeft(&cell, min(cell.H, cell.W/2), 6))
		c.Text(lore.Trait(c.Canvas, rules, species).Name, cell.At(0, 0.5), paint.TextStyle{Size: 24, Color: paint.Cream, Bare: true, MaxWidth: cell.W})
	}

	row = ui.Cell(area, 1, 2, 8, 1)
	label, reacts := ui.CutLeft(&row, 146, 0), false
	for reaction := defense.NoReaction + 1; reaction < defense.ReactionCount; reaction++ {
		words := lore.Reaction(c.Canvas, rules, reaction)
		if mine := slices.Index(words.Attributes[:], t.Attribute); mine >= 0 {
			cell := ui.CutLeft(&row, 224, 6)
			explain(c, ui.ID{Name: "reaction", N: int(reaction)}, cell, func() string { return words.Name + "\n" + words.Text })
			partner := words.Attributes[1-mine]
			drawTowerPortrait(c, defense.TowerTag{Attribute: partner, Level: 1, Star: 1}, ui.CutLeft(&cell, cell.H, 8))
			c.Text(p.words.attributeName(partner), cell.At(0, 0.28), paint.TextStyle{Size: 24, Color: paint.Cream, Bare: true, MaxWidth: cell.W})
			c.Text(words.Name, cell.At(0, 0.7), paint.TextStyle{Size: 26, Color: paint.Gold, MaxWidth: cell.W})
			reacts = true
		}
	}
	if reacts {
		c.Text(c.T("siege.reacts_with"), label.At(0.04, 0.5), style)
	}
}
