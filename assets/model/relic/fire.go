package relic

import "mergekeep/assets/model/internal/kit"

func emberJar() kit.Part {
	pot := turned(0.14, []v2{{0, 0}, {0.26, 0}, {0.48, 0.32}, {0.42, 0.56}, {0.22, 0.64}, {0.28, 0.76}})
	vent := pot.Stamp(kit.RoundedLoop(0.07, v2{0, 0.2}, v2{0.11, 0.3}, v2{0, 0.52}, v2{-0.11, 0.3}), 2).Paint(kit.Flat(0xFFF07A)).Fade(0xFFA81F, 0.2, 0.46)
	return kit.Group(
		pot.Paint(kit.Gloss(0x9A3A30)).Fade(0xE8743A, 0.1, 0.55), vent.Ring(7),
		kit.Torus(0.27, 0.06).At(0, 0.75, 0).Paint(rope),
		kit.Hoop(0.24, 0.045).At(0, 0.02, 0).Paint(iron),
		rod(0.048, []v3{{0.26, 0.66, 0}, {0.5, 0.7, 0}, {0.57, 0.52, 0}, {0.43, 0.38, 0}}).Pair().Paint(iron),
		kit.Flame(0.12).Scale(0.6).At(0, 0.66, 0),
	).TurnZ(-5)
}

func bellows() kit.Part {
	pear := kit.Symmetric(v2{0.09, -0.36}, v2{0.44, 0.08}, v2{0.32, 0.44}, v2{0, 0.5})
	board := kit.Group(
		plate(0.22, 0.07, pear).Paint(wood),
		plate(0.08, 0.07, kit.Symmetric(v2{0.06, 0.42}, v2{0.11, 0.8})).Paint(oak),
		kit.Flame(0.08).Stretch(0.44, 0.44, 0.14).At(0, -0.08, 0.04),
		kit.Group(stud(0.035).At(0.29, 0.12, 0), stud(0.035).At(0.21, 0.34, 0), stud(0.035).At(0.16, -0.14, 0)).Pair().At(0, 0, 0.03).Paint(gold),
	)
	hinged := func(part kit.Part, degrees float32) kit.Part { return part.At(0, 0.5, 0).TurnX(degrees).At(0, -0.5, 0) }
	return kit.Group(
		bothFaces(hinged(board.At(0, 0, 0.03), 16)),
		kit.Repeat(4, func(i int) kit.Part { return hinged(plate(0.22, 0.11, pear).Stretch(1.1, 1.02, 1), 8*float32(i)-12) }).Paint(kit.Matte(0xE8383F)),
		kit.Box(0.28, 0.16, 0.26, 0.05).At(0, -0.38, 0).Paint(gold),
		kit.Cone(0.05, 0.1, 0.28, 0.02).At(0, -0.72, 0).Paint(gold), kit.Hoop(0.05, 0.03).At(0, -0.71, 0).Paint(gold),
	).TurnY(-30).TurnZ(-42)
}

func slagTongs() kit.Part {
	arm := kit.Group(
		horn(0.06, 0.055, []v3{{-0.24, -0.66, 0}, {-0.16, -0.32, 0}, {0, -0.06, 0}, {0.3, 0.12, 0}, {0.39, 0.34, 0}, {0.27, 0.48, 0}}).Paint(steel).Fade(0xFF6A3A, 0.1, 0.5),
		horn(0.09, 0.075, []v3{{-0.245, -0.68, 0}, {-0.175, -0.36, 0}}).Paint(kit.Gloss(0x8A3FE0)),
		kit.Ball(0.085).At(-0.26, -0.76, 0).Paint(gold),
	)
	return kit.Group(
		arm.At(0, 0, 0.03), arm.Stretch(-1, 1, 1).At(0, 0, -0.03),
		disc(0.12, 0.2).At(0, -0.06, 0).Paint(gold), bothFaces(kit.Gem(6, 0.07, 0.04).At(0, -0.06, 0.1)).Paint(kit.Crystal(ruby)),
		kit.Box(0.48, 0.36, 0.34, 0.08).Taper(-0.5).Paint(kit.Chalk(0xFF5A1F)).Fade(0xFFE95A, -0.15, 0.12).TurnY(18).At(0, 0.44, 0),
		kit.Flame(0.2).Scale(0.48).TurnZ(24).At(-0.03, 0.54, -0.03),
		drip(0.2).TurnZ(28).At(0.54, 0.06, 0).Paint(kit.Glow(0xFFA81F)),
	).TurnZ(-28)
}

func phoenixFeather() kit.Part {
	const barbs = 5
	barb := kit.Drop(0.23, -0.22).Stretch(1, 1, 0.4)
	vane := kit.Repeat(barbs, func(i int) kit.Part {
		up := float32(i) / (barbs - 1)
		colour := kit.RGB(0xE0184A).Mix(0xFF8A1F, up)
		return barb.Paint(kit.Chalk(colour)).Fade(colour.Mix(0xFFE23A, 0.8), 0.35, 0.95).Scale(0.44+0.16*kit.Sin(160*up)).TurnZ(-66+26*up).At(0, -0.36+0.7*up, 0)
	})
	return kit.Group(
		kit.Group(
			vane.Pair(), barb.Paint(kit.Chalk(0xFFA81F)).Fade(0xFFF07A, 0.3, 0.9).Stretch(0.7, 0.7, 0.9).At(0, 0.36, 0),
			bothFaces(kit.Group(drip(0.42).Stretch(1, 1, 0.3).Paint(kit.Gloss(0xE0184A)), drip(0.24).Stretch(1, 1, 0.4).At(0, 0.05, 0.03).Paint(kit.Glow(0x4FF0E8))).At(0, 0.2, 0.08)),
			horn(0.055, 0.04, []v3{{0, -0.6, 0}, {0, -0.3, 0}, {0, 0, 0}, {0, 0.24, 0}}).Stretch(1, 1, 2.2).Paint(gold),
			kit.Spike(0.075, 0.26).TurnZ(180).At(0, -0.56, 0).Paint(gold), kit.Torus(0.06, 0.04).At(0, -0.55, 0).Paint(gold),
			bothFaces(jewel(4, 0.1, 0x2FE0E0).Stretch(1, 1.3, 1).At(0, -0.36, 0.12)),
		).Warp(func(p v3) v3 { return v3{p[0] + 0.2*p[1]*p[1], p[1], p[2]} }).TurnZ(-26),
		kit.Flame(-0.1).Scale(0.32).At(-0.44, 0.42, 0), kit.Flame(0.1).Scale(0.26).At(0.52, -0.52, 0),
	)
}
