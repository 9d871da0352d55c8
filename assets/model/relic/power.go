package relic

import "mergekeep/assets/model/internal/kit"

func whetstone() kit.Part {
	return kit.Group(
		kit.Group(
			disc(0.45, 0.24).Paint(kit.Chalk(0xA9A6CF)), disc(0.3, 0.27).Paint(kit.Chalk(0xD2D0EC)),
			bothFaces(kit.Group(
				kit.Box(0.72, 0.13, 0.08, 0.025).At(0.3, 0, 0).TurnZ(-62).Pair().Paint(wood),
				kit.Box(0.9, 0.14, 0.1, 0.03).At(0, -0.56, 0.02).Paint(oak), disc(0.11, 0.14).Paint(gold),
			).At(0, 0, 0.18)),
			rod(0.04, []v3{{0, 0, 0.28}, {-0.24, 0.12, 0.3}}).Paint(iron), rod(0.06, []v3{{-0.24, 0.12, 0.3}, {-0.24, 0.12, 0.46}}).Paint(red),
		).TurnY(-24),
		kit.Group(
			kit.Emboss([]v2{{0, 0.42}, {-0.1, 0.24}, {-0.08, -0.2}, {0.08, -0.2}, {0.1, 0.24}}, 0.06).Paint(steel),
			kit.Box(0.28, 0.07, 0.1, 0.03).At(0, -0.2, 0).Paint(gold), rod(0.05, []v3{{0, -0.26, 0}, {0, -0.4, 0}}).Paint(red),
		).TurnZ(-98).At(-0.1, 0.55, 0),
		spark(0.17).At(0.4, 0.42, 0.1), sparkle(0.09, 0xFFE95A).At(0.6, 0.2, 0.1),
	)
}

func headsmanAxe() kit.Part {
	edge := kit.Arc(v2{0.06, 0}, 0.6, -50, 50, 8)
	blade := append([]v2{{0, 0.13}, {0, -0.13}, {0.2, -0.16}, {0.33, -0.27}}, append(edge, v2{0.33, 0.27}, v2{0.2, 0.16})...)
	head := kit.Extrude(blade, 0.1, 0.02)
	return kit.Group(
		kit.Box(1.3, 0.13, 0.13, 0.05).TurnZ(90).At(0, -0.14, 0).Paint(wood),
		grip(4, 0.05).At(0, -0.7, 0).Paint(red), kit.Ball(0.09).At(0, -0.82, 0).Paint(steel),
		kit.Group(
			kit.Group(
				head.Paint(kit.Metal(0x8A92DC)),
				bothFaces(head.Stamp(append(kit.Arc(v2{0.06, 0}, 0.7, -55, 55, 6), kit.Arc(v2{0.02, 0}, 0.5, 55, -55, 8)...), 1)).Paint(kit.Chalk(0xEAF2FF)),
				bothFaces(stud(0.045).At(0.3, 0, 0.05)).Paint(gold),
			).Scale(0.82).Pair(),
			kit.Box(0.22, 0.36, 0.2, 0.04).Paint(gold), bothFaces(kit.Gem(4, 0.085, 0.04).At(0, 0, 0.1)).Paint(kit.Crystal(ruby)),
		).At(0, 0.24, 0),
		kit.Spike(0.08, 0.24).At(0, 0.48, 0).Paint(steel),
	).TurnY(-12).TurnZ(-34)
}

func warHorn() kit.Part {
	// The horn is made upright, from its mouthpiece at 0 to its bell at 1.4, and then bent.
	const bend = 0.52
	var profile []v2
	for i := range 11 {
		along := float32(i) / 10
		profile = append(profile, v2{0.06 + 0.16*along + 0.08*along*along*along, 1.4 * along})
	}
	straight := kit.Group(
		kit.Lathe(profile...).Paint(kit.Gloss(0xC98A4A)).Fade(0xFFF3D6, 0.1, 0.9),
		turned(0.03, []v2{{0.25, 1.26}, {0.28, 1.28}, {0.37, 1.44}, {0.29, 1.46}, {0.26, 1.41}}).Paint(gold),
		kit.Lathe(v2{0.28, 1.415}, v2{0, 1.41}).Paint(kit.Flat(0x4A2440)),
		turned(0.02, []v2{{0.15, 0.78}, {0.2, 0.78}, {0.23, 0.94}, {0.17, 0.94}}).Paint(gold),
		kit.Hoop(0.11, 0.035).At(0, 0.4, 0).Paint(gold), kit.Cone(0.11, 0.07, 0.14, 0.025).At(0, -0.08, 0).Paint(gold),
		bothFaces(jewel(6, 0.075, amethyst).At(0, 0.86, 0.23)),
	)
	bent := straight.At(0, -0.7, 0).TurnZ(-90).TurnX(90).Wrap(bend).TurnX(90).At(0, bend, 0)
	flag := kit.Group(
		plate(0.04, 0.05, kit.Symmetric(v2{0, -0.3}, v2{0.17, -0.44}, v2{0.17, 0.1})).Paint(kit.Matte(0xE8304A)),
		bothFaces(star(0.1).At(0, -0.16, 0.025)).Paint(gold),
	)
	return kit.Group(bent.TurnZ(22), flag.Scale(1.1).At(0.1, -0.12, 0)).TurnY(-24).TurnX(6)
}

func titanGauntlet() kit.Part {
	armour := kit.Metal(0xF04A3A)
	finger := func(i int) kit.Part {
		x := float32(i) - 1.5
		return kit.Group(
			kit.Box(0.18, 0.3, 0.44, 0.07).Paint(gold), kit.Box(0.17, 0.2, 0.16, 0.06).At(0, -0.18, 0.17).Paint(gold),
			kit.Spike(0.07, 0.18).At(0, 0.14, 0).Paint(steel),
		).TurnZ(-4*x).At(0.18*x, 0.5-0.025*x*x, 0.03)
	}
	return kit.Group(
		kit.Box(0.68, 0.5, 0.4, 0.13).At(0, 0.2, 0).Paint(armour), kit.Repeat(4, finger),
		kit.Box(0.22, 0.36, 0.28, 0.09).TurnZ(14).At(-0.37, 0.14, 0.12).Paint(gold),
		kit.Box(0.38, 0.18, 0.18, 0.08).TurnZ(-10).At(-0.22, 0.2, 0.31).Paint(gold),
		kit.Group(
			kit.Cone(0.4, 0.27, 0.46, 0.03).At(0, -0.5, 0).Paint(armour),
			kit.Hoop(0.27, 0.06).At(0, -0.06, 0).Paint(gold), kit.Hoop(0.39, 0.06).At(0, -0.5, 0).Paint(gold),
			kit.Spike(0.08, 0.2).TurnZ(-75).At(0.31, -0.28, 0).Pair().Paint(steel),
		).Stretch(1, 1, 0.8),
		bothFaces(jewel(6, 0.12, 0x2FE0E0).TurnX(-10).At(0, -0.28, 0.3)),
		jewel(6, 0.12, 0x2FE0E0).TurnY(180).At(0, 0.2, -0.22),
	).TurnY(10).TurnZ(-24)
}
