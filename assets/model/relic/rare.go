package relic

import "mergekeep/assets/model/internal/kit"

// forgeHammer strikes an anvil, so that it is not taken for the Hammer item.
func forgeHammer() kit.Part {
	anvil := kit.Metal(0x8590D8)
	return kit.Group(
		plate(0.06, 0.36, kit.Symmetric(v2{0.38, -0.6}, v2{0.38, -0.48}, v2{0.14, -0.38}, v2{0.2, -0.2})).Paint(anvil),
		kit.Box(0.76, 0.22, 0.42, 0.04).At(0.06, -0.14, 0).Paint(anvil),
		horn(0.11, 0.025, []v3{{-0.3, -0.15, 0}, {-0.5, -0.12, 0}, {-0.68, -0.05, 0}}).Paint(anvil),
		kit.Box(0.42, 0.1, 0.22, 0.03).At(0.06, 0.015, 0).Paint(kit.Chalk(0xFF4A1F)).Fade(0xFFD84A, -0.02, 0.07), spark(0.2).At(-0.32, 0.2, 0.1),
		kit.Group(
			kit.Box(0.66, 0.1, 0.1, 0.04).At(0.36, 0, 0).Paint(wood), grip(3, 0.04).TurnZ(-90).At(0.48, 0, 0).Paint(kit.Matte(0x3F8CF0)),
			kit.Box(0.27, 0.44, 0.27, 0.05).Paint(copper), row(2, v3{0, 0.36, 0}, kit.Box(0.32, 0.11, 0.32, 0.035).At(0, -0.18, 0)).Paint(steel),
		).TurnZ(-14).At(0.06, 0.46, 0),
	).TurnY(-14)
}

func alarmBell() kit.Part {
	peal := func(radius, sweep float32) kit.Part {
		at := func(degrees float32) v3 { return v3{radius * kit.Cos(degrees), radius * kit.Sin(degrees), 0} }
		return rod(0.028, []v3{at(18 - sweep), at(18), at(18 + sweep)})
	}
	bow := kit.Drop(0.42, 0).Stretch(0.36, 0.36, 0.2).TurnZ(104).At(0.35, 0.09, 0)
	return kit.Group(
		turned(0.16, []v2{{0, -0.3}, {0.46, -0.36}, {0.31, -0.1}, {0.29, 0.36}, {0, 0.42}}).Paint(gold),
		kit.Torus(0.44, 0.06).At(0, -0.36, 0).Paint(gold), kit.Hoop(0.31, 0.035).At(0, -0.08, 0).Paint(red),
		kit.Ball(0.13).At(0.12, -0.5, 0.06).Paint(iron), ring(0.1, 0.04).At(0, 0.56, 0).Paint(steel),
		kit.Group(bow.Pair(), kit.Ball(0.08)).At(0, 0.41, 0.14).Paint(red),
		kit.Group(peal(0.5, 18), peal(0.64, 20)).Pair().At(0, -0.06, 0).Paint(kit.Flat(0xFFF3D6)),
	).TurnX(-10).TurnZ(16)
}

func hermitLantern() kit.Part {
	frame := kit.Metal(0x2FA890)
	six := func(profile ...v2) kit.Part { return kit.LatheSides(6, profile...).Faceted().TurnY(30) }
	pane := six(v2{0.28, -0.36}, v2{0.38, 0.22})
	return kit.Group(
		pane.Paint(kit.Glow(0xFFE97A)).Fade(0xFFA52F, -0.2, 0.3),
		bothFaces(kit.Group(kit.Flame(0.1).Stretch(0.32, 0.38, 0.1).At(0, -0.24, 0.29))),
		rod(0.036, []v3{{0, -0.36, 0.28}, {0, 0.22, 0.38}}).TurnY(30).Ring(6).Paint(frame),
		six(v2{0, 0.2}, v2{0.5, 0.2}, v2{0.5, 0.27}, v2{0.22, 0.48}, v2{0.12, 0.58}, v2{0, 0.56}).Paint(frame),
		six(v2{0, -0.52}, v2{0.4, -0.52}, v2{0.3, -0.42}, v2{0.36, -0.34}, v2{0, -0.34}).Paint(frame),
		kit.Ball(0.055).At(0, 0.22, 0.5).TurnY(30).Ring(6).Paint(copper), ring(0.14, 0.045).At(0, 0.67, 0).Paint(copper),
	).TurnZ(-10)
}

func giantSlayer() kit.Part {
	blade := kit.Emboss(kit.Symmetric(v2{0.14, -0.5}, v2{0.2, 0.3}, v2{0, 0.6}), 0.1).At(0, 0.3, 0)
	return kit.Group(
		blade.Paint(kit.Metal(0xC4D6FF)), bothFaces(blade.Stamp(kit.Symmetric(v2{0.045, -0.2}, v2{0.05, 0.42}, v2{0, 0.54}), 1)).Paint(kit.Flat(0x3FC8FF)),
		horn(0.085, 0.04, []v3{{0, -0.24, 0}, {0.24, -0.23, 0}, {0.38, -0.08, 0}}).Pair().Paint(gold),
		grip(4, 0.045).At(0, -0.59, 0).Paint(kit.Matte(0x2F5FD8)), kit.Ball(0.105).At(0, -0.7, 0).Paint(gold),
		bothFaces(skull().Scale(0.72).At(0, -0.19, 0.08)),
		sparkle(0.15, 0xFFFFFF).At(-0.18, 0.56, 0.08),
	).TurnZ(-43)
}

func alchemistFlask() kit.Part {
	flask := kit.Lathe(append(kit.Arc(v2{}, 0.46, -90, 66, 12), v2{0.14, 0.5}, v2{0.14, 0.72})...)
	potion := kit.Lathe(kit.Arc(v2{}, 0.468, -90, 14, 8)...)
	return kit.Group(
		flask.Paint(glass), potion.Paint(kit.Chalk(0x12B86A)).Fade(0x9FF53A, -0.4, 0.1).Decal().TurnZ(16),
		bothFaces(kit.Group(bubbles(flask.Scale(1.025), []v3{{0.14, -0.02, 0.075}, {-0.04, -0.18, 0.05}, {0.2, -0.2, 0.03}}).Paint(kit.Flat(0xE0FFB0)), streak(flask, v2{-0.3, 0.16}, v2{-0.18, 0.33}))),
		kit.Torus(0.155, 0.05).At(0, 0.72, 0).Paint(glass), kit.Hoop(0.15, 0.045).At(0, 0.5, 0).Paint(copper),
		kit.Cone(0.11, 0.15, 0.18, 0.03).At(0, 0.72, 0).Paint(wood),
		kit.Group(kit.Ball(0.09).At(-0.4, 0.6, 0), kit.Ball(0.06).At(-0.36, 0.82, 0), kit.Ball(0.06).At(0.4, 0.56, 0)).Paint(kit.Gloss(0x8FF03A)),
	).TurnZ(-16)
}

func wizardHat() kit.Part {
	felt := kit.Matte(0x3F5FF0)
	var profile []v2
	for i := range 9 {
		profile = append(profile, v2{0.36 - 0.042*float32(i), 0.125 * float32(i)})
	}
	cone := kit.Lathe(profile...)
	moon := append(kit.Arc(v2{0, 0.42}, 0.14, 50, 310, 10), kit.Arc(v2{0.07, 0.42}, 0.1, 270, 90, 6)...)
	return kit.Group(
		kit.Group(cone.Paint(felt).Fade(0x8A5CFF, 0.3, 1), bothFaces(kit.Group(cone.Stamp(moon, 1), cone.At(0, -0.67, 0).Stamp(kit.Star(5, 0.07, 0.035), 1).At(0, 0.67, 0))).Paint(kit.Flat(0xFFE14A))).
			Warp(func(p v3) v3 {
				h := p[1] * p[1] * p[1] * p[1]
				return v3{p[0] + 0.4*h, p[1] - 0.16*h - 0.9*h*p[0], p[2]}
			}),
		turned(0.03, []v2{{0, -0.04}, {0.4, -0.04}, {0.66, -0.07}, {0.67, 0}, {0.4, 0.04}, {0, 0.04}}).Warp(func(p v3) v3 { return v3{p[0], p[1] + 0.2*p[0]*p[0], p[2]} }).Paint(felt),
		kit.Cone(0.38, 0.335, 0.15, 0.02).At(0, 0.03, 0).Paint(kit.Matte(0xE8386A)), jewel(4, 0.09, 0x2FE0E0).TurnX(-14).At(0, 0.12, 0.38),
		star(0.14).TurnZ(16).At(0.47, 0.76, 0).Paint(gold),
	).TurnX(6).TurnZ(8)
}
