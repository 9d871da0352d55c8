package art

import (
	"mergekeep/assets/model/tower"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/kind"
)

var towerSheetGround = gfx.Hex(0x3A2C78)

// TowerSheet fills the frame with every form of every family.
func TowerSheet(c *paint.Canvas) {
	c.Rect(c.Frame(), towerSheetGround)
	for a := range kind.Attribute(kind.AttributeCount) {
		for form := range tower.Forms {
			cell := towerSheetCell(c.Frame(), kind.AttributeCount, tower.Forms, int(a), form)
			if c.Portrait() {
				cell = towerSheetCell(c.Frame(), tower.Forms, kind.AttributeCount, form, int(a))
			}
			TowerIcon(c, Tower{a, tower.FirstLevel(form), 1 + (form+int(a))%5}, cell.Inset(6))
		}
	}
}

// PropSheet fills the frame with the items and the castle at each stage of damage.
func PropSheet(c *paint.Canvas) {
	c.Rect(c.Frame(), towerSheetGround)
	for which := range kind.Item(kind.ItemCount) {
		ItemIcon(c, which, towerSheetCell(c.Frame(), kind.ItemCount, 4, int(which), 0).Inset(20))
	}
}

func towerSheetCell(area gfx.Rect, columns, rows, column, row int) gfx.Rect {
	w, h := area.W/float32(columns), area.H/float32(rows)
	return gfx.R(area.X+w*float32(column), area.Y+h*float32(row), w, h)
}
