// Package trophy builds the props of the menus: the podium, bunting, a cup, a calendar, a clapperboard, a banner and a crest.
package trophy

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
)

type (
	v2 = kit.Vec2
	v3 = kit.Vec3
)

// Places is how many steps the podium has.
const Places = 3

var (
	gold   = kit.Metal(0xFFC21F)
	metals = [Places]kit.Paint{gold, kit.Metal(0xB9C9EE), kit.Metal(0xE08A45)}
	cloths = [Places]kit.RGB{0xE8304A, 0x2F7BEA, 0x2FA845}
)

// Where the middle of a step's banner hangs.
const (
	BannerDrop  = 0.56 // below the step's top
	BannerFront = 0.97 // before its axis
)

// Step is a turret of radius 1 for a place from 0, the first. It stands on the origin and is hung with a blank banner.
func Step(place int, height float32) model.Mesh {
	const course, blocks = 0.3, 10
	metal := metals[place]
	courses := max(int((height-0.4)/course+0.5), 1)
	rise := (height - 0.4) / float32(courses)
	wall := kit.Repeat(courses*blocks, func(i int) kit.Part {
		row := float32(i / blocks)
		stone := kit.RGB(0xD9CFF0).Mix(0xA596D6, float32(i*7%5)/5)
		return kit.Plank(0.535, rise*0.98, 0.16, 0.04, 4).Paint(kit.Chalk(stone)).Wrap(0.8).
			At(0, 0.2+rise*(row+0.5), 0).TurnY(360 / blocks * (float32(i) + row/2))
	})
	swallowtail := func(half, length float32) []v2 {
		return kit.RoundedLoop(0.05, kit.Symmetric(v2{0, -length}, v2{half, -length + 0.24}, v2{half, 0})...)
	}
	banner := kit.Group(
		kit.Extrude(swallowtail(0.47, 0.92), 0.06, 0.02).Paint(metal),
		kit.Extrude(swallowtail(0.39, 0.82), 0.06, 0.02).Paint(kit.Matte(cloths[place])).At(0, 0, 0.02),
		kit.Tube(0.055, 0.055, v3{-0.5, 0, 0.04}, v3{0.5, 0, 0.04}).Paint(metal),
		kit.Ball(0.09).Paint(metal).At(0.54, 0, 0.04).Pair(),
	)
	return kit.Group(
		kit.Cylinder(0.78, height-0.1, 0).Paint(kit.Matte(0x5A4A94)), wall,
		kit.Cone(1.02, 0.94, 0.22, 0.06).Paint(metal),
		kit.Cone(0.92, 1, 0.2, 0.06).Paint(metal).At(0, height-0.22, 0),
		kit.Cylinder(0.86, 0.1, 0.03).Paint(kit.Matte(cloths[place])).At(0, height-0.1, 0),
		banner.At(0, height-0.17, BannerFront),
	).Mesh()
}

// Cup is a two-handled cup in a place's metal, on a plinth.
func Cup(place int) model.Mesh {
	metal := metals[place]
	bowl := kit.Lathe(kit.Rounded(0.12, v2{0, 0.3}, v2{0.46, 0.3}, v2{0.14, 0.55}, v2{0.14, 0.8}, v2{0.62, 1.05}, v2{0.74, 1.9}, v2{0.6, 1.9}, v2{0.5, 1.4}, v2{0, 1.3})...)
	handle := kit.Tube(0.11, 0.09, v3{0.66, 1.68, 0}, v3{1.05, 1.72, 0}, v3{1.08, 1.3, 0}, v3{0.55, 1.05, 0})
	return kit.Group(
		kit.Box(1.15, 0.34, 1, 0.08).Paint(kit.Wood(0x9A5630)).At(0, 0.17, 0),
		kit.Group(bowl, handle.Pair(), kit.Torus(0.7, 0.09).At(0, 1.88, 0), kit.Torus(0.17, 0.08).At(0, 0.7, 0)).Paint(metal),
		kit.Emboss(kit.Star(5, 0.36, 0.18), 0.16).Paint(kit.Gloss(cloths[place])).TurnX(8).At(0, 1.42, 0.69),
	).Mesh()
}

// Bunting is a sagging string of pennants, from 3.6 units along +X to 1.5 below the origin, to hang across a corner.
func Bunting() model.Mesh {
	const pennants = 5
	colors := [pennants]kit.RGB{0x3AA5FF, 0xFFF4E0, 0xE8304A, 0x58D43A, 0xFFD23E}
	along := func(t float32) v3 { return v3{4.2*t - 0.2, 1.9*t*t - 0.1*t - 1.5, 0} }
	pennant := kit.Extrude(kit.RoundedLoop(0.06, v2{-0.34, 0}, v2{0, -0.88}, v2{0.34, 0}), 0.08, 0.03)
	return kit.Group(
		kit.Tube(0.04, 0.04, along(0), along(0.25), along(0.5), along(0.75), along(1)).Paint(kit.Matte(0xFFF4E0)).At(0, 0, 0.05),
		kit.Repeat(pennants, func(i int) kit.Part {
			t := 0.14 + 0.165*float32(i)
			return pennant.Paint(kit.Gloss(colors[i])).TurnZ(46*t).At(along(t).X(), along(t).Y(), 0)
		}),
	).Mesh()
}

// Calendar is a tear-off calendar with a star for its date, centred on the origin.
func Calendar() model.Mesh {
	return kit.Group(
		kit.Box(1.8, 1.8, 0.3, 0.14).Paint(kit.Chalk(0xFFF4E0)),
		kit.Box(1.92, 0.58, 0.42, 0.16).Paint(kit.Gloss(cloths[0])).At(0, 0.68, 0),
		kit.Torus(0.26, 0.085).Paint(metals[1]).TurnZ(90).At(0.48, 0.95, 0.02).Pair(),
		kit.Emboss(kit.Star(5, 0.6, 0.3), 0.22).Paint(gold).At(0, -0.28, 0.16),
	).TurnZ(6).Mesh()
}

// Clapper is an open clapperboard with a play sign, centred on the origin.
func Clapper() model.Mesh {
	slate, chalk := kit.Gloss(0x3C4FA8), kit.Chalk(0xFFF4E0)
	stripe := kit.Extrude([]v2{{-0.22, -0.16}, {0.06, -0.16}, {0.22, 0.16}, {-0.06, 0.16}}, 0.04, 0.01).Paint(chalk).Decal()
	stick := kit.Group(
		kit.Box(2, 0.4, 0.32, 0.06).Paint(kit.Gloss(cloths[0])),
		kit.Repeat(3, func(i int) kit.Part { return stripe.At(0.58*float32(i-1)+0.08, 0, 0.16) }),
	)
	return kit.Group(
		kit.Box(1.9, 1.25, 0.26, 0.12).Paint(slate).At(0, -0.35, 0),
		stick.At(0, 0.36, 0), stick.At(0.9, 0.1, 0).TurnZ(19).At(-0.9, 0.68, 0),
		kit.Dome(0.17, 0.1).Paint(gold).TurnX(90).At(-0.84, 0.56, 0.16),
		kit.Extrude(kit.RoundedLoop(0.12, v2{-0.3, -0.44}, v2{0.48, 0}, v2{-0.3, 0.44}), 0.14, 0.04).Paint(gold).At(0, -0.41, 0.16),
	).Mesh()
}
