package relic

import "mergekeep/assets/model/internal/kit"

func luckyClover() kit.Part {
	leaf := kit.Group(
		kit.Extrude(heart(), 0.22, 0.06).Paint(kit.Gloss(0x1FA83F)).Fade(0x6FE83A, -0.4, 0.4),
		bothFaces(kit.Extrude(heart(), 0.1, 0.03).Scale(0.5).At(0, -0.08, 0.1)).Paint(kit.Chalk(0xB5F57A)).Decal(),
	).Scale(0.52).At(0, 0.29, 0).TurnX(10)
	return kit.Group(
		horn(0.045, 0.06, []v3{{0, 0, -0.04}, {0.02, -0.42, -0.06}, {0.16, -0.7, -0.02}}).Paint(kit.Gloss(0x2F9A3F)),
		around(4, leaf).TurnZ(45), kit.Ball(0.08).At(0, 0, 0.03).Paint(gold),
		sparkle(0.13, 0xFFE95A).At(0.46, 0.46, 0.16),
	).TurnZ(-12)
}

func warDrum() kit.Part {
	stick := kit.Group(rod(0.04, []v3{{0.52, 0.78, -0.06}, {-0.16, 0.42, 0.1}}).Paint(wood), kit.Ball(0.1).At(-0.2, 0.4, 0.1).Paint(kit.Gloss(0x3F8CF0)))
	rim := kit.Hoop(0.48, 0.065).Paint(gold)
	return kit.Group(
		kit.Cylinder(0.47, 0.54, 0.02).At(0, -0.27, 0).Paint(red), kit.Dome(0.46, 0.04).At(0, 0.27, 0).Paint(ivory),
		rim.At(0, 0.25, 0), rim.At(0, -0.25, 0),
		rod(0.026, []v3{{0, -0.22, 0.49}, {0.215, 0.22, 0.445}}).Pair().Ring(7).Paint(ivory),
		stick, stick.Stretch(-1, 1, 1).At(0, 0, -0.14),
	).TurnX(12).TurnZ(-6)
}

// spyglass stands on a tripod, so that it is not taken for the Scope item.
func spyglass() kit.Part {
	return kit.Group(
		kit.Group(
			kit.Cylinder(0.085, 0.24, 0.02).At(0, -0.62, 0).Paint(steel), kit.Hoop(0.085, 0.035).At(0, -0.6, 0).Paint(iron),
			kit.Cylinder(0.135, 0.28, 0.03).At(0, -0.42, 0).Paint(copper),
			kit.Cone(0.175, 0.22, 0.64, 0.03).At(0, -0.18, 0).Paint(red), kit.Hoop(0.18, 0.035).At(0, -0.14, 0).Paint(ivory),
			kit.Cylinder(0.26, 0.16, 0.04).At(0, 0.4, 0).Paint(copper), kit.Dome(0.2, 0.07).At(0, 0.55, 0).Paint(kit.Chalk(0x8FE6FF)),
		).TurnZ(66).TurnY(24).At(0, 0.3, 0),
		kit.Ball(0.11).At(0, 0.04, 0).Paint(copper),
		kit.Group(horn(0.055, 0.045, []v3{{0, 0, -0.04}, {0, -0.56, -0.4}}).Paint(wood), kit.Ball(0.065).At(0, -0.57, -0.41).Paint(iron)).Ring(3),
	)
}

func hourglass() kit.Part {
	bulbs := turned(0.14, []v2{{0.2, -0.48}, {0.38, -0.3}, {0.03, 0}, {0.38, 0.3}, {0.2, 0.48}})
	sand := kit.Group(
		bulbs.Stamp([]v2{{0, 0}, {0.29, 0.27}, {-0.29, 0.27}}, 1), bulbs.Stamp([]v2{{-0.018, -0.3}, {0.018, -0.3}, {0.018, 0.04}, {-0.018, 0.04}}, 1),
		bulbs.Stamp([]v2{{-0.24, -0.48}, {0.24, -0.48}, {0.29, -0.35}, {0, -0.22}, {-0.29, -0.35}}, 1),
	)
	end := kit.Group(kit.Cylinder(0.48, 0.12, 0.04).At(0, 0.46, 0).Paint(oak), kit.Cylinder(0.3, 0.07, 0.03).At(0, 0.56, 0).Paint(copper)).Stretch(1, 1, 0.8)
	return kit.Group(
		bulbs.Paint(glass), bothFaces(sand).Paint(kit.Chalk(0xFFA81F)), streak(bulbs, v2{-0.16, 0.22}, v2{-0.21, 0.36}),
		end, end.TurnZ(180),
		kit.Group(rod(0.042, []v3{{0.41, -0.46, 0}, {0.41, 0.46, 0}}), kit.Ball(0.07).At(0.41, 0, 0)).Pair().Paint(copper),
	).TurnZ(-16)
}

func piggyBank() kit.Part {
	pink, rose := kit.Gloss(0xFF9AB8), kit.Gloss(0xFF6F9A)
	body, snout := kit.Ellipsoid(0.44, 0.4, 0.52), disc(0.16, 0.16).Stretch(1.15, 0.9, 1)
	return kit.Group(
		kit.Group(
			body.Paint(pink),
			kit.Group(snout.Paint(rose), snout.Stamp(oval(0.065, 0, 0.03, 0.05), 1).Pair().Paint(kit.Flat(0x8A1F4F))).At(0, -0.05, 0.54),
			kit.Group(
				body.Stamp(oval(0.19, 0.16, 0.045, 0.06), 1).Paint(ink), body.Stamp(oval(0.18, 0.18, 0.016, 0.02), 2).Paint(white),
				kit.Drop(0.45, 0.2).Stretch(0.28, 0.28, 0.14).TurnZ(-26).At(0.2, 0.28, 0.24).Paint(rose),
				row(2, v3{0, 0, -0.48}, kit.Cone(0.095, 0.12, 0.24, 0.035).At(0.22, -0.5, 0.24)).Paint(rose),
			).Pair(),
			rod(0.03, []v3{{0, 0.06, -0.48}, {0.04, 0.08, -0.62}, {0.14, 0.16, -0.7}, {0.12, 0.28, -0.68}, {0.05, 0.24, -0.62}}).Paint(rose),
			kit.Box(0.08, 0.05, 0.32, 0.02).At(0, 0.385, -0.06).Paint(kit.Flat(0x8A1F4F)),
		).TurnY(-40),
		ingot(0.46).TurnX(34).TurnY(-14).TurnZ(20).At(0.1, 0.6, -0.06),
	)
}

func merchantScales() kit.Part {
	pan := func(load kit.Part) kit.Part {
		return kit.Group(
			rod(0.024, []v3{{0, 0, 0}, {0.22, -0.46, 0}}).Pair().Paint(steel),
			turned(0.04, []v2{{0, -0.6}, {0.16, -0.58}, {0.26, -0.45}, {0, -0.46}}).Paint(copper), load.At(0, -0.36, 0.02), kit.Ball(0.065).Paint(copper),
		)
	}
	return kit.Group(
		turned(0.04, []v2{{0, -0.6}, {0.3, -0.6}, {0.28, -0.5}, {0.07, -0.42}, {0.05, 0.44}}).Paint(kit.Gloss(0x1FB89A)),
		kit.Hoop(0.29, 0.04).At(0, -0.58, 0).Paint(copper), kit.Spike(0.07, 0.2).At(0, 0.46, 0).Paint(copper),
		rod(0.045, []v3{{-0.46, 0.28, 0}, {-0.22, 0.39, 0}, {0, 0.39, 0}, {0.22, 0.47, 0}, {0.46, 0.46, 0}}).Paint(copper), disc(0.1, 0.16).At(0, 0.39, 0).Paint(gold),
		pan(ingot(0.32).TurnY(24).At(0, -0.02, 0)).At(-0.46, 0.28, 0), pan(kit.Gem(6, 0.14, 0.08).Paint(kit.Crystal(sapphire))).At(0.46, 0.46, 0),
	)
}

func spikedGate() kit.Part {
	stone := kit.Box(0.25, 0.24, 0.3, 0.045)
	door := append(kit.Arc(v2{0, 0.1}, 0.38, 0, 180, 8), v2{-0.38, -0.48}, v2{0.38, -0.48})
	return kit.Group(
		kit.Extrude(door, 0.08, 0.01).Paint(kit.Matte(0x6A2F3F)),
		kit.Group(fan(5, 36, stone.Stretch(1.16, 1, 1).Taper(0.9).At(0, 0.46, 0)).At(0, 0.1, 0), row(2, v3{0, -0.27, 0}, stone.Stretch(1, 1.14, 1).At(0.46, -0.1, 0)).Pair()).Paint(kit.Chalk(0xB9ADE0)),
		fan(5, 36, kit.Spike(0.08, 0.22).At(0, 0.57, 0)).At(0, 0.1, 0).Paint(red),
		bothFaces(kit.Group(
			row(3, v3{0.22, 0, 0}, kit.Group(kit.Box(0.075, 0.8, 0.06, 0.02).At(0, 0.06, 0), kit.Spike(0.075, 0.26).TurnZ(180).At(0, -0.34, 0)).At(-0.22, 0, 0)).Paint(steel),
			row(2, v3{0, 0.32, 0}, kit.Box(0.72, 0.075, 0.09, 0.02).At(0, -0.16, 0)).Paint(steel),
		).At(0, 0, 0.08)),
	).TurnY(-14)
}
