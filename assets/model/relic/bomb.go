package relic

import "mergekeep/assets/model/internal/kit"

const gunmetal kit.RGB = 0x5C5FB0

func longFuse() kit.Part {
	return kit.Group(
		bomb(0.38, gunmetal).TurnZ(-20), kit.Hoop(0.365, 0.04).TurnX(10).TurnZ(-20).Paint(red),
		rod(0.045, []v3{{0.14, 0.42, 0}, {0.28, 0.7, 0}, {0.12, 0.86, 0.06}, {0.0, 0.7, 0.1}, {0.28, 0.58, 0.12}, {0.6, 0.66, 0}, {0.72, 0.44, 0}, {0.54, 0.26, 0}, {0.66, 0.04, 0}}).Paint(rope),
		spark(0.22).At(0.72, -0.06, 0),
	)
}

func clusterShell() kit.Part {
	bomblet := func(lean float32) kit.Part {
		return kit.Group(bomb(0.19, gunmetal), spark(0.1).At(0, 0.3, 0)).At(0, 0.62, 0).TurnZ(lean)
	}
	olive := kit.Gloss(0x62C23A)
	return kit.Group(
		turned(0.2, []v2{{0, -0.62}, {0.12, -0.62}, {0.3, -0.3}, {0.3, 0.08}}).Paint(olive),
		kit.Hoop(0.29, 0.05).At(0, 0.06, 0).Paint(steel), kit.Hoop(0.285, 0.035).At(0, -0.14, 0).Paint(kit.Gloss(0xFFD12B)),
		plate(0.05, 0.07, []v2{{0.08, -0.36}, {0.08, -0.66}, {0.42, -0.8}, {0.42, -0.52}, {0.24, -0.34}}).TurnY(30).Ring(4).Paint(red),
		kit.Dome(0.27, 0.1).At(0, 0.07, 0).Paint(kit.Glow(0xFFC526)), spark(0.36).At(0, 0.24, 0),
		bomblet(56).At(0, 0.12, 0.06), bomblet(0).At(0, 0.1, 0), bomblet(-56).At(0, 0.12, 0.06),
	).TurnZ(-32)
}

func thunderDrum() kit.Part {
	head := kit.Group(
		disc(0.41, 0.1).Paint(ivory), ring(0.41, 0.045).Paint(gold), bolt().Scale(0.62).At(0, 0, 0.05),
		around(10, kit.Ball(0.04).At(0, 0.455, -0.09)).Paint(gold),
	)
	return kit.Group(
		kit.Group(
			turned(0.2, []v2{{0.41, -0.28}, {0.54, 0}, {0.41, 0.28}}).TurnX(90).Paint(kit.Gloss(0x7A3FE0)),
			bothFaces(kit.Group(head, disc(0.3, 0.11).Paint(kit.Matte(0x4A35A8)).Decal()).At(0, 0, 0.28)),
		).TurnY(-26),
		puffs([]v3{{-0.54, -0.46, 0.14}, {-0.3, -0.48, 0.2}, {0, -0.55, 0.18}, {0.28, -0.47, 0.22}, {0.55, -0.45, 0.15}}).Stretch(1, 1, 2).Paint(kit.Chalk(0xC9D0FA)),
		bolt().Scale(0.4).TurnZ(-30).At(0.56, 0.44, 0).Pair(),
	)
}

// skull faces +Z, and is about 0.4 across.
func skull() kit.Part {
	head := kit.Ellipsoid(0.2, 0.17, 0.09)
	return kit.Group(
		head.Paint(ivory), row(3, v3{0.07, 0, 0}, kit.Box(0.07, 0.13, 0.09, 0.025).At(-0.07, -0.16, 0.01)).Paint(ivory),
		head.Stamp(oval(0.085, -0.01, 0.055, 0.06), 1).Pair().Paint(ink),
		head.Stamp([]v2{{-0.025, -0.11}, {0.025, -0.11}, {0, -0.06}}, 1).Paint(ink),
	)
}

func powderKeg() kit.Part {
	stick := func(lean, length float32) kit.Part {
		return kit.Group(
			kit.Cylinder(0.11, length, 0.03).Paint(red), kit.Hoop(0.1, 0.025).At(0, length-0.1, 0).Paint(ivory),
			rod(0.026, []v3{{0, length, 0}, {0.02, length + 0.12, 0}}).Paint(rope), spark(0.13).At(0.02, length+0.16, 0),
		).TurnZ(lean)
	}
	return kit.Group(
		cask(0.5, 0.8, kit.Wood(0x2F8A9A), gold),
		kit.Cylinder(0.39, 0.74, 0.02).At(0, -0.38, 0).Paint(kit.Matte(0x2F2658)),
		kit.Torus(0.4, 0.05).At(0, 0.4, 0).Paint(gold),
		kit.Group(stick(30, 0.68), stick(0, 0.7).At(0, 0, -0.08), stick(-30, 0.68)).At(0, -0.02, 0),
		bothFaces(kit.Group(
			fan(2, 110, kit.Group(rod(0.035, []v3{{0, -0.3, 0}, {0, 0.3, 0}}), row(2, v3{0, 0.62, 0}, kit.Ball(0.045).At(0.03, -0.31, 0).Pair()))).At(0, 0, -0.03).Paint(gold),
			skull().At(0, 0.04, 0),
		).At(0, 0, 0.52)),
		jewel(4, 0.09, ruby).At(0, 0, 0.52).TurnY(80).Pair(),
	).TurnZ(-8)
}
