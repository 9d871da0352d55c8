package art

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
)

// RelicSheet fills the frame with the relics, the amulet that stands for a player's own, and the spells.
func RelicSheet(c *paint.Canvas, relics []defense.Relic) {
	columns := 11
	if c.Portrait() {
		columns = 5
	}
	rows := (len(relics) + defense.SpellCount + columns) / columns
	cell := func(i int) gfx.Rect { return towerSheetCell(c.Frame(), columns, rows, i%columns, i/columns).Inset(8) }
	c.Rect(c.Frame(), towerSheetGround)
	for i := range relics {
		RelicIcon(c, relics[i].ID, cell(i))
	}
	RelicIcon(c, "my_own", cell(len(relics)))
	for spell := range defense.Spell(defense.SpellCount) {
		SpellIcon(c, spell, cell(len(relics)+1+int(spell)), gfx.White)
	}
}
