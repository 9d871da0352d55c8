// Package tower models the eight tower families: a character, called the head, that turns on a
// stone base. Each family grows through five forms.
package tower

import (
	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
	"mergekeep/sim/kind"
)

// Forms is how many forms each family has.
const Forms = 5

// FirstLevel is the level at which a tower takes a form.
func FirstLevel(form int) int { return [Forms]int{1, 3, 6, 10, 15}[form] }

// Form is the form, from 0, of a tower of this level.
func Form(level int) int {
	form := 0
	for form+1 < Forms && level >= FirstLevel(form+1) {
		form++
	}
	return form
}

// Deck is the height at which the head stands on the base.
func Deck(form int) float32 { return 0.45 + 0.05*float32(form) }

// Whole is the head on its base, facing +Z.
func Whole(a kind.Attribute, form, star int) model.Mesh {
	return kit.Group(base(a, form, star), head(a, form).At(0, Deck(form), 0)).Mesh()
}

// Base is the part that stands still, with its trim for 1 to 5 stars.
func Base(a kind.Attribute, form, star int) model.Mesh { return base(a, form, star).Mesh() }

// Head is the character alone, standing on the origin.
func Head(a kind.Attribute, form int) model.Mesh { return head(a, form).Mesh() }

// Muzzle is the point of Head that shots leave from.
func Muzzle(_ kind.Attribute, _ int) mgl32.Vec3 { return mgl32.Vec3{0, 0.5, 0.7} }

func base(_ kind.Attribute, form, _ int) kit.Part {
	return kit.Cylinder(0.62, Deck(form), 0.06).Paint(kit.Matte(0xB9B4D0))
}

func head(a kind.Attribute, _ int) kit.Part {
	color := [...]kit.RGB{0xA9B8D6, 0x2FB6FF, 0xFF7424, 0x8B6BFF, 0x5FDC4A, 0xFFD12B, 0xD19A5E, 0xF02F5B}[a]
	return kit.Group(kit.Ball(0.5), kit.Cylinder(0.2, 0.7, 0.04).TurnX(90)).At(0, 0.5, 0).Paint(kit.Gloss(color))
}
