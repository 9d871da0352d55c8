package relic

import "mergekeep/assets/model/internal/kit"

func anchor() kit.Part {
	navy := kit.Metal(0x5F8CD8)
	return kit.Group(
		kit.Fuse(rod(0.075, []v3{{0, -0.5, 0}, {0, 0.42, 0}}), rod(0.08, []v3{{-0.46, -0.16, 0}, {-0.32, -0.43, 0}, {0, -0.54, 0}, {0.32, -0.43, 0}, {0.46, -0.16, 0}})).Paint(navy),
		plate(0.04, 0.18, []v2{{-0.17, -0.08}, {0.17, -0.08}, {0, 0.22}}).TurnZ(-18).At(0.47, -0.15, 0).Pair().Paint(navy),
		kit.Spike(0.1, 0.16).TurnZ(180).At(0, -0.56, 0).Paint(navy),
		kit.Box(0.56, 0.13, 0.19, 0.04).At(0, 0.28, 0).Paint(wood), kit.Ball(0.085).At(0.31, 0.28, 0).Pair().Paint(gold),
		ring(0.13, 0.052).At(0, 0.56, 0).Paint(gold),
		rod(0.04, []v3{{0.06, 0.18, -0.1}, {0.17, 0.1, 0}, {0, 0.02, 0.12}, {-0.17, -0.06, 0}, {0, -0.13, -0.12}, {0.17, -0.2, 0}, {0, -0.28, 0.12}, {-0.14, -0.34, 0}}).Paint(rope),
	).TurnZ(-14)
}

// bricks is a low wall that stands on the origin: two bricks, and a third across them.
func bricks(paint kit.Paint) kit.Part {
	brick := kit.Box(0.5, 0.24, 0.34, 0.04)
	return kit.Group(brick.At(0.265, 0.12, 0).Pair(), brick.At(-0.12, 0.39, 0)).Paint(paint)
}

func masonTrowel() kit.Part {
	return kit.Group(
		kit.Group(bricks(kit.Matte(0xF0603F)), kit.Box(0.96, 0.2, 0.29, 0.05).At(0, 0.18, 0).Paint(ivory)).TurnY(-20).At(0, -0.5, -0.1),
		kit.Group(
			kit.Emboss(kit.RoundedLoop(0.05, kit.Symmetric(v2{0, -0.48}, v2{0.3, 0.14}, v2{0, 0.24})...), 0.07).Paint(steel),
			rod(0.04, []v3{{0, 0.06, 0.05}, {0, 0.2, 0.14}, {0, 0.36, 0.12}}).Paint(iron),
			kit.Cylinder(0.075, 0.08, 0.02).At(0, 0.32, 0.12).Paint(gold),
			horn(0.07, 0.095, []v3{{0, 0.44, 0.12}, {0, 0.7, 0.12}}).Paint(kit.Gloss(0x3F8CF0)),
		).TurnZ(-44).At(0.12, 0.14, 0.22),
	)
}

func quakeStone() kit.Part {
	rock := func(corners []v2) kit.Part {
		return kit.Extrude(corners, 0.44, 0.11).Faceted().Paint(kit.Matte(0x8A84B8)).Fade(0xD2CCEC, -0.5, 0.5)
	}
	pebble := kit.LatheSides(5, v2{0, -0.1}, v2{0.1, -0.05}, v2{0.09, 0.06}, v2{0, 0.1}).Faceted().Paint(kit.Chalk(0x9A8AD0))
	crystal := kit.LatheSides(5, v2{0.08, 0}, v2{0.11, 0.28}, v2{0, 0.42}).Faceted().Paint(kit.Crystal(0xFF9A1F))
	return kit.Group(
		rock([]v2{{-0.46, -0.5}, {-0.02, -0.5}, {0.06, -0.2}, {-0.12, 0.02}, {0.04, 0.28}, {-0.08, 0.62}, {-0.34, 0.5}, {-0.5, 0.04}}).At(-0.04, 0, 0).TurnZ(2),
		rock([]v2{{0.02, -0.5}, {0.46, -0.5}, {0.52, -0.04}, {0.38, 0.42}, {0.02, 0.54}, {0.1, 0.28}, {-0.06, 0.02}, {0.1, -0.2}}).At(0.05, 0, 0).TurnZ(-2),
		kit.Box(0.4, 0.9, 0.3, 0.06).At(0, -0.03, 0).Paint(kit.Glow(0xFF6A1F)).Fade(0xFFE95A, -0.4, 0.3),
		bothFaces(kit.Group(
			crystal.TurnZ(24).At(-0.3, -0.5, 0.28), crystal.Scale(0.7).TurnZ(58).At(-0.42, -0.5, 0.3), crystal.Scale(0.85).TurnZ(-30).At(0.36, -0.5, 0.28),
			kit.Gem(5, 0.08, 0.04).At(-0.3, 0.24, 0.22).Paint(kit.Crystal(0xFF9A1F)), kit.Gem(4, 0.065, 0.04).At(0.3, 0.16, 0.22).Paint(kit.Crystal(0xFF9A1F)),
		)),
		kit.Repeat(9, func(i int) kit.Part {
			return pebble.Scale(2-0.2*float32(i%3)).TurnZ(40*float32(i)).At(0.5*kit.Sin(40*float32(i)), -0.56, 0.24*kit.Cos(40*float32(i)))
		}).Paint(kit.Matte(0xC9854A)),
		pebble.TurnZ(30).At(-0.66, 0.36, 0), pebble.Scale(0.8).TurnZ(-20).At(0.66, 0.3, 0), pebble.Scale(0.6).At(0.5, 0.62, 0),
	).TurnY(-12)
}

func gorgonMask() kit.Part {
	face := kit.Ellipsoid(0.35, 0.42, 0.22).Taper(0.35)
	head := kit.Ellipsoid(0.115, 0.085, 0.085)
	snake := kit.Group(
		kit.Fuse(horn(0.08, 0.06, []v3{{0, 0.26, 0}, {0.06, 0.42, 0}, {-0.05, 0.54, 0.02}, {0.02, 0.65, 0.04}}), head.At(0.08, 0.67, 0.05)).Paint(kit.Gloss(0x1FA85A)).Fade(0x8FE83A, 0.35, 0.7),
		kit.Group(head.Stamp(oval(0.02, 0.015, 0.034, 0.034), 1).Paint(kit.Flat(0xFFF07A)), head.Stamp(oval(0.025, 0.015, 0.014, 0.028), 2).Paint(ink)).At(0.08, 0.67, 0.05),
		horn(0.02, 0.012, []v3{{0.18, 0.66, 0.05}, {0.25, 0.64, 0.05}}).Paint(red),
	)
	return kit.Group(
		fan(3, 42, snake.At(0, -0.06, 0)).TurnZ(-58).Pair(),
		face.Paint(gold), jewel(6, 0.14, emerald).TurnY(180).At(0, 0.02, -0.23),
		kit.Group(
			face.Stamp([]v2{{0.04, -0.03}, {0.14, -0.08}, {0.26, -0.02}, {0.31, 0.14}}, 1).Paint(ink),
			face.Stamp([]v2{{0.085, -0.025}, {0.145, -0.05}, {0.235, -0.005}, {0.26, 0.08}}, 2).Paint(kit.Flat(0x6AFFB0)),
			face.Stamp(oval(0.18, 0, 0.016, 0.05), 3).Paint(ink),
			horn(0.04, 0.025, []v3{{0.04, 0.02, 0.22}, {0.3, 0.17, 0.13}}).Paint(gold),
			kit.Spike(0.035, 0.12).TurnZ(180).At(0.07, -0.21, 0.19).Paint(ivory),
		).Pair(),
		face.Stamp(kit.RoundedLoop(0.04, kit.Symmetric(v2{0, -0.32}, v2{0.15, -0.2})...), 1).Paint(kit.Flat(0x7A1438)),
		kit.Drop(0.3, 0).Scale(0.17).At(0, -0.16, 0.205).Paint(gold),
		jewel(4, 0.09, ruby).TurnX(-18).At(0, 0.25, 0.2),
	)
}
