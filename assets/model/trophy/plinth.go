package trophy

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
)

// Plinth is a low round stand of radius 1, covered in cloth of a colour given as 0xRRGGBB. Its top is at the origin.
func Plinth(cloth uint32) model.Mesh {
	const blocks = 14
	block := kit.Plank(0.385, 0.17, 0.12, 0.03, 4).Paint(kit.Chalk(0xC9BDEA)).Wrap(0.84).At(0, -0.2, 0)
	stud := kit.Gem(4, 0.06, 0.04).Paint(kit.Crystal(kit.RGB(cloth).Mix(0xFFFFFF, 0.3))).At(0, -0.2, 0.91)
	return kit.Group(
		kit.Cone(1, 0.95, 0.11, 0.04).Paint(gold).At(0, -0.39, 0),
		kit.Cylinder(0.82, 0.3, 0).Paint(kit.Matte(0x5A4A94)).At(0, -0.35, 0),
		block.Ring(blocks), stud.Ring(blocks/2),
		kit.Cone(0.9, 0.96, 0.09, 0.035).Paint(gold).At(0, -0.12, 0),
		kit.Cylinder(0.85, 0.06, 0.025).Paint(kit.Matte(kit.RGB(cloth))).At(0, -0.06, 0),
	).Mesh()
}
