package relic

import "mergekeep/assets/model/internal/kit"

func echoShell() kit.Part {
	const whorls = 3
	coral, cream := kit.Gloss(0xFF8A7A), kit.Gloss(0xFFE9C8)
	spire := kit.Repeat(whorls, func(i int) kit.Part {
		step := float32(i)
		return kit.Ellipsoid(0.29, 0.14, 0.29).Scale(1-0.27*step).TurnZ(-10).At(0, 0.34+0.15*step-0.015*step*step, 0).Paint([...]kit.Paint{coral, cream}[i%2])
	})
	mouth := kit.Group(ring(0.19, 0.045).Paint(gold), disc(0.19, 0.05).Paint(kit.Flat(0xFF9AB8)).Fade(0xA01F6A, -0.12, 0.14)).Stretch(0.9, 1.5, 1)
	wave := func(radius float32) kit.Part {
		return rod(0.034, []v3{{radius * 0.85, -radius * 0.5, 0}, {radius, 0, 0}, {radius * 0.85, radius * 0.5, 0}})
	}
	return kit.Group(
		kit.Group(
			kit.Drop(0.33, -0.16).Scale(1.16).TurnZ(180).At(0, 0.38, 0).Paint(cream).Fade(0xFF8A7A, 0, -0.6), spire,
			kit.Spike(0.1, 0.22).TurnX(68).At(0, 0.18, 0.32).TurnY(-10).Ring(7).TurnZ(-8).Paint(coral),
			kit.Spike(0.07, 0.2).At(0, 0.62, 0).Paint(gold), mouth.TurnX(14).TurnZ(-10).TurnY(34).At(0.2, -0.18, 0.28),
		).TurnZ(36),
		kit.Group(wave(0.28), wave(0.43)).TurnZ(34).At(0.28, 0.06, 0.2).Paint(kit.Glow(0x7AF0FF)),
	)
}

func stormRod() kit.Part {
	prong := horn(0.06, 0.025, []v3{{0.04, 0.1, 0}, {0.3, 0.24, 0}, {0.34, 0.5, 0}, {0.18, 0.72, 0}})
	return kit.Group(
		kit.Group(
			kit.Cone(0.055, 0.075, 0.9, 0.02).At(0, -0.78, 0).Paint(kit.Gloss(0x6A3FE0)),
			grip(4, 0.055).At(0, -0.36, 0).Paint(copper), kit.Spike(0.09, 0.2).TurnZ(180).At(0, -0.72, 0).Paint(gold), kit.Torus(0.06, 0.04).At(0, -0.71, 0).Paint(gold),
			kit.Cone(0.07, 0.15, 0.16, 0.03).Paint(gold), prong.Pair().Paint(gold),
			kit.LatheSides(6, v2{0, 0.14}, v2{0.21, 0.34}, v2{0.21, 0.52}, v2{0, 0.84}).Faceted().TurnY(12).Paint(kit.Crystal(0x3FD8FF)),
		).TurnZ(-38),
		bolt().Scale(0.52).TurnZ(10).At(-0.3, 0.46, 0), bolt().Scale(0.46).At(0.5, -0.2, 0),
	)
}

func midasHand() kit.Part {
	finger := func(x, length, lean float32) kit.Part {
		return horn(0.088, 0.075, []v3{{0, 0, 0}, {0, length * 0.55, -0.01}, {0, length, 0.05}}).TurnZ(lean).At(x, 0.14, 0)
	}
	return kit.Group(
		kit.Fuse(
			kit.Box(0.6, 0.54, 0.22, 0.11).At(0, -0.04, 0),
			finger(-0.21, 0.42, 12), finger(-0.06, 0.5, 2), finger(0.09, 0.45, -8), finger(0.22, 0.32, -22),
			horn(0.11, 0.078, []v3{{-0.2, -0.16, 0.02}, {-0.42, -0.06, 0.05}, {-0.52, 0.1, 0.06}}),
		).Paint(gold),
		kit.Group(kit.Cone(0.32, 0.24, 0.26, 0.03).At(0, -0.56, 0).Paint(kit.Gloss(0x8A3FE0)), kit.Torus(0.24, 0.055).At(0, -0.31, 0).Paint(ivory), kit.Hoop(0.31, 0.04).At(0, -0.55, 0).Paint(gold)).Stretch(1, 1, 0.7),
		bothFaces(jewel(6, 0.12, emerald).At(0, -0.03, 0.13)), jewel(4, 0.065, ruby).At(0.12, 0.34, 0.09),
		ingot(0.32).TurnX(30).TurnY(-14).TurnZ(24).At(0.56, -0.12, 0), ingot(0.26).TurnX(30).TurnY(14).TurnZ(-24).At(-0.56, 0.46, 0), sparkle(0.12, 0xFFFFFF).At(0.44, 0.62, 0),
	).TurnZ(-6)
}

func glassCannon() kit.Part {
	barrel := kit.LatheSides(8, v2{0, -0.46}, v2{0.2, -0.42}, v2{0.29, -0.24}, v2{0.27, 0}, v2{0.2, 0.46}, v2{0.28, 0.52}, v2{0.28, 0.64}, v2{0.17, 0.64}).Faceted()
	wheel := kit.Group(ring(0.24, 0.055).Paint(gold), fan(3, 60, rod(0.03, []v3{{0, -0.22, 0}, {0, 0.22, 0}})).Paint(gold), kit.Gem(6, 0.1, 0.05).At(0, 0, 0.04).Paint(kit.Crystal(amethyst)))
	shard := kit.Emboss([]v2{{0, 0.14}, {-0.07, -0.05}, {0.06, -0.08}}, 0.04).Paint(kit.Crystal(0xB5F4FF))
	return kit.Group(
		kit.Group(
			barrel.Paint(kit.Crystal(0x6FDCFF)), kit.Cylinder(0.18, 0.02, 0).At(0, 0.61, 0).Paint(kit.Flat(0x243A9A)),
			kit.Hoop(0.22, 0.035).At(0, 0.3, 0).Paint(gold), kit.Hoop(0.28, 0.035).At(0, -0.22, 0).Paint(gold), kit.Ball(0.09).At(0, -0.52, 0).Paint(gold),
			shard.TurnZ(30).At(-0.42, 0.42, 0), shard.Scale(0.8).TurnZ(-50).At(-0.44, 0.14, 0),
		).TurnZ(-60).At(0.04, 0.1, 0),
		plate(0.06, 0.44, []v2{{-0.56, -0.48}, {0.14, -0.36}, {0.14, -0.04}, {-0.24, -0.08}}).Paint(kit.Gloss(0x7A3FE0)),
		bothFaces(wheel.At(-0.02, -0.26, 0.3)),
	).TurnY(-26)
}
