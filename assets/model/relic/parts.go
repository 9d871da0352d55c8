package relic

import "mergekeep/assets/model/internal/kit"

type (
	v2 = kit.Vec2
	v3 = kit.Vec3
)

var (
	gold   = kit.Metal(0xFFC22E)
	copper = kit.Metal(0xF08A45)
	steel  = kit.Metal(0xA9BEEE)
	iron   = kit.Metal(0x5F5E9C)
	wood   = kit.Wood(0xD1833F)
	oak    = kit.Wood(0x96512E)
	rope   = kit.Matte(0xF0D096)
	ivory  = kit.Chalk(0xFFF3D6)
	red    = kit.Gloss(0xF03A4C)
	blood  = kit.Gloss(0xE01648)
	water  = kit.Gloss(0x35B4FF)
	foam   = kit.Chalk(0xF0FBFF)
	glass  = kit.Chalk(0xC4EEFA)
	ink    = kit.Flat(kit.Ink)
	white  = kit.Flat(0xFFFFFF)
)

// The colours of jewels.
const (
	ruby     kit.RGB = 0xFF3058
	sapphire kit.RGB = 0x2FA0FF
	emerald  kit.RGB = 0x2FE07A
	amethyst kit.RGB = 0xB45CFF
)

// plate is a flat shape with rounded corners and bevelled rims, facing +Z.
func plate(round, depth float32, corners []v2) kit.Part {
	return kit.Extrude(kit.RoundedLoop(round, corners...), depth, min(round*0.3, depth*0.4))
}

// turned is a lathe whose profile has rounded corners.
func turned(round float32, profile []v2) kit.Part {
	return kit.Lathe(kit.Rounded(round, profile...)...)
}

// rod is a tube of one thickness.
func rod(radius float32, through []v3) kit.Part { return kit.Tube(radius, radius, through...) }

// horn is a tube that narrows or widens.
func horn(start, end float32, through []v3) kit.Part { return kit.Tube(start, end, through...) }

// ring is a torus that faces +Z.
func ring(radius, thickness float32) kit.Part { return kit.Torus(radius, thickness).TurnX(90) }

// disc faces +Z, and is centred on the origin.
func disc(radius, depth float32) kit.Part {
	return kit.Cylinder(radius, depth, min(depth, radius)*0.3).At(0, -depth/2, 0).TurnX(90)
}

// stud is a rivet's head that faces +Z.
func stud(radius float32) kit.Part { return kit.Dome(radius, radius*0.7).TurnX(90) }

func oval(x, y, width, height float32) []v2 {
	outline := kit.Arc(v2{}, 1, 0, 340, 17)
	for i, p := range outline {
		outline[i] = v2{x + p[0]*width, y + p[1]*height}
	}
	return outline
}

// around gives n copies of a part, evenly around the Z axis.
func around(n int, part kit.Part) kit.Part { return part.TurnX(-90).Ring(n).TurnX(90) }

// fan gives n copies of a part, step degrees apart about the Z axis, with the middle one upright.
func fan(n int, step float32, part kit.Part) kit.Part {
	return kit.Repeat(n, func(i int) kit.Part { return part.TurnZ(step * (float32(i) - float32(n-1)/2)) })
}

// row gives n copies of a part, each one step on from the last.
func row(n int, step v3, part kit.Part) kit.Part {
	return kit.Repeat(n, func(i int) kit.Part { return part.At(step.Mul(float32(i)).Elem()) })
}

// bothFaces repeats a part on the back, which shows when the relic spins.
func bothFaces(part kit.Part) kit.Part { return kit.Group(part, part.Stretch(1, 1, -1)) }

// jewel is a cut stone in a gold setting, facing +Z.
func jewel(sides int, radius float32, colour kit.RGB) kit.Part {
	return kit.Group(
		kit.LatheSides(sides, v2{0, -radius * 0.5}, v2{radius * 1.4, -radius * 0.3}, v2{radius * 1.4, 0}, v2{radius * 1.15, radius * 0.16}, v2{0, radius * 0.16}).
			Faceted().TurnY(180).TurnX(90).Paint(gold),
		kit.Gem(sides, radius, radius*0.3).Stretch(1, 1, 1.3).At(0, 0, radius*0.17).Paint(kit.Crystal(colour)),
	)
}

// bolt is a flash of lightning of unit height, centred on the origin.
func bolt() kit.Part {
	zigzag := []v2{{-0.16, -0.5}, {0.3, 0.12}, {0.05, 0.12}, {0.24, 0.5}, {-0.12, 0.5}, {-0.3, -0.08}, {-0.05, -0.08}}
	return kit.Extrude(zigzag, 0.14, 0.025).Paint(kit.Glow(0xFFB81F)).Fade(0xFFF27A, -0.4, 0.4)
}

func sparkle(radius float32, colour kit.RGB) kit.Part {
	return kit.Emboss(kit.Star(4, radius, radius*0.38), radius*0.3).Paint(kit.Glow(colour))
}

func star(radius float32) kit.Part { return kit.Emboss(kit.Star(5, radius, radius*0.52), radius*0.35) }

// spark is the burning end of a fuse.
func spark(radius float32) kit.Part {
	return kit.Group(
		kit.Emboss(kit.Star(7, radius, radius*0.55), radius*0.3).Paint(kit.Glow(0xFF8A1F)),
		kit.Emboss(kit.Star(7, radius*0.62, radius*0.38), radius*0.45).Paint(kit.Flat(0xFFF4A8)).Decal(),
	)
}

// drip is a falling drop, with its round end on the origin.
func drip(height float32) kit.Part { return kit.Drop(0.36, 0).Scale(height) }

// puffs is a cloud or foam: one lump of balls, each given as x, y and radius.
func puffs(balls []v3) kit.Part {
	return kit.Fuse(kit.Repeat(len(balls), func(i int) kit.Part { return kit.Ball(balls[i][2]).At(balls[i][0], balls[i][1], 0) }))
}

// heart is one unit wide, centred on the origin.
func heart() []v2 {
	return kit.RoundedLoop(0.2, kit.Symmetric(v2{0, -0.56}, v2{0.52, 0}, v2{0.52, 0.42}, v2{0.12, 0.5}, v2{0, 0.24})...)
}

// ingot is a bar of a run's gold. Coins are the profile's money, which no relic pays.
func ingot(length float32) kit.Part {
	return kit.Group(kit.Box(1, 0.4, 0.56, 0.07).Taper(-0.7).Paint(gold), kit.Box(0.52, 0.04, 0.2, 0.015).At(0, 0.195, 0).Paint(copper).Decal()).Scale(length)
}

// bomb is a round bomb centred on the origin, with a neck but no fuse.
func bomb(radius float32, colour kit.RGB) kit.Part {
	return kit.Group(
		kit.Ball(radius).Paint(kit.Gloss(colour)),
		kit.Cylinder(radius*0.34, radius*0.4, radius*0.08).At(0, radius*0.85, 0).Paint(gold),
	)
}

// cask is a barrel of staves, centred on the origin, with open ends.
func cask(radius, height float32, staves, hoops kit.Paint) kit.Part {
	const count = 11
	swell := func(y float32) float32 { return 1 - 0.7*y*y/(height*height) }
	stave := kit.Plank(height, radius*0.575, 0.07, 0.02, 4)
	hoop := kit.Hoop(radius*swell(height*0.32), 0.042).Paint(hoops)
	return kit.Group(
		kit.Repeat(count, func(i int) kit.Part {
			return stave.Cut(i).TurnZ(90).At(0, 0, radius-0.035).TurnY(360 * float32(i) / count)
		}).
			Warp(func(p v3) v3 { return v3{p[0] * swell(p[1]), p[1], p[2] * swell(p[1])} }).Paint(staves),
		row(2, v3{0, height * 0.64, 0}, hoop.At(0, -height*0.32, 0)),
	)
}

// grip is a binding of so many turns, up the Y axis from the origin.
func grip(turns int, radius float32) kit.Part {
	return row(turns, v3{0, 0.075, 0}, kit.Hoop(radius, 0.042).TurnZ(10))
}

// bubbles paints circles, each given as x, y and radius, on a part's front.
func bubbles(on kit.Part, circles []v3) kit.Part {
	return kit.Repeat(len(circles), func(i int) kit.Part {
		x, y, radius := circles[i].Elem()
		return on.Stamp(oval(x, y, radius, radius), 2)
	})
}

// streak paints a highlight on glass: a rounded stripe between two points of a part's front.
func streak(on kit.Part, from, to v2) kit.Part {
	const half = 0.028
	return on.Stamp(kit.RoundedLoop(half, v2{from[0] - half, from[1]}, v2{from[0] + half, from[1]}, v2{to[0] + half, to[1]}, v2{to[0] - half, to[1]}), 3).Paint(white)
}

// crown is an open band of radius 0.4 that stands on the origin, with points that end in pearls.
func crown(points int, tips kit.Paint) kit.Part {
	half := 1.26 / float32(points)
	point := plate(0.03, 0.06, []v2{{-half, 0}, {half, 0}, {half, 0.14}, {0, 0.44}, {-half, 0.14}})
	return kit.Group(
		kit.Fuse(point.Wrap(0.39).Taper(0.3).Ring(points), kit.Lathe(v2{0.34, 0.15}, v2{0.34, 0}, v2{0.41, 0}, v2{0.425, 0.15}, v2{0.34, 0.15})).Paint(gold),
		kit.Hoop(0.4, 0.055).Paint(gold),
		kit.Ball(0.06).At(0, 0.44, 0.44).Ring(points).Paint(tips),
	)
}

// batWing spreads from the origin towards +X, and is 0.6 long.
func batWing(skin, bone kit.Paint) kit.Part {
	return kit.Group(
		plate(0.03, 0.05, []v2{{0, -0.12}, {0.12, -0.06}, {0.22, -0.16}, {0.3, -0.02}, {0.43, -0.08}, {0.47, 0.08}, {0.62, 0.08}, {0.5, 0.27}, {0.26, 0.34}, {0, 0.1}}).Paint(skin),
		horn(0.05, 0.02, []v3{{0, 0.08, 0}, {0.26, 0.33, 0}, {0.5, 0.27, 0}, {0.62, 0.08, 0}}).Paint(bone),
		horn(0.036, 0.026, []v3{{0.26, 0.32, 0}, {0.42, -0.06, 0}}).Paint(bone),
		horn(0.036, 0.026, []v3{{0.26, 0.32, 0}, {0.22, -0.13, 0}}).Paint(bone),
	)
}
