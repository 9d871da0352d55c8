package art

import (
	"mergekeep/assets/model/castle"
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
			const stars, shrinkPerForm = 5, 0.02
			margin := 4 + cell.H*shrinkPerForm*float32(tower.Forms-1-form)
			TowerIcon(c, Tower{a, tower.FirstLevel(form), 1 + (form+int(a))%stars}, cell.Inset(margin))
		}
	}
}

// PropSheet fills the frame with the items, and both layouts of the castle at each stage of damage.
func PropSheet(c *paint.Canvas) {
	// Each layout's extent around its gate, in model units, with room for smoke.
	landscape, portrait := gfx.R(-3.6, -6.2, 4.8, 9.9), gfx.R(-5.6, -2.8, 11.2, 5.5)
	c.Rect(c.Frame(), towerSheetGround)
	band := func(top, height float32) gfx.Rect { return gfx.R(0, c.Size.Y*top, c.Size.X, c.Size.Y*height) }
	across := castle.Stages
	if c.Portrait() {
		across /= 2
	}
	for which := range kind.Item(kind.ItemCount) {
		ItemIcon(c, which, towerSheetCell(band(0, 0.2), kind.ItemCount, 1, int(which), 0).Inset(14))
	}
	for stage := range castle.Stages {
		pose := CastlePose{Health: 1 - float32(stage)/(castle.Stages-1)}
		draw := func(area, extent gfx.Rect) {
			cell := towerSheetCell(area, across, castle.Stages/across, stage%across, stage/across)
			unit := min(cell.W/extent.W, cell.H/extent.H)
			DrawCastle(c, cell.Center().Sub(extent.Center().Mul(unit)), unit, pose)
		}
		draw(band(0.2, 0.56), landscape)
		pose.Portrait = true
		draw(band(0.76, 0.24), portrait)
	}
}

func towerSheetCell(area gfx.Rect, columns, rows, column, row int) gfx.Rect {
	w, h := area.W/float32(columns), area.H/float32(rows)
	return gfx.R(area.X+w*float32(column), area.Y+h*float32(row), w, h)
}
