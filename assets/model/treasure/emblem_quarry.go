package treasure

import "mergekeep/assets/model/internal/kit"

// These are the emblems of Quarry's medals.

func pickaxeEmblem(metal kit.Paint) kit.Part {
	point := kit.Tube(0.19, 0.04, v3{0, 0.68, 0.05}, v3{0.48, 0.58, 0.05}, v3{0.88, 0.26, 0.05}).Paint(metal)
	return kit.Group(kit.Tube(0.12, 0.12, v3{0, -0.9, 0}, v3{0, 0.86, 0}).Paint(handleWood), kit.Fuse(point.Pair())).TurnZ(-35)
}

func spinEmblem(metal kit.Paint) kit.Part {
	var path []v3
	for _, p := range kit.Arc(v2{}, 0.84, 120, 400, 8) {
		path = append(path, p.Vec3(0))
	}
	cell := kit.Box(0.36, 0.36, 0.3, 0.05).Paint(kit.Gloss(0xE07AFF))
	return kit.Group(
		kit.Tube(0.06, 0.12, path...).Paint(metal), kit.Emboss(kit.Star(3, 0.36, 0.18), 0.2).Paint(metal).TurnZ(40).At(0.56, 0.64, 0),
		cell.At(0, 0.12, 0), cell.At(0.36, 0.12, 0).Pair(), cell.At(0, -0.24, 0),
	)
}

func cairnEmblem(metal kit.Paint) kit.Part {
	block := kit.Box(0.56, 0.52, 0.36, 0.08)
	return kit.Group(
		block.At(0, -0.52, 0).Paint(ivory), block.At(-0.56, -0.52, 0).Paint(metal), block.At(-0.4, 0, 0).Paint(ivory),
		block.TurnZ(-20).At(-0.2, 0.58, 0).Paint(metal), block.TurnZ(-40).At(0.44, 0.18, 0.05).Paint(metal), block.Scale(0.6).TurnZ(20).At(0.62, -0.5, 0).Paint(ivory),
	)
}

func boltEmblem(kit.Paint) kit.Part {
	return kit.Extrude([]v2{{-0.36, -1.05}, {0.66, 0.24}, {0.12, 0.24}, {0.44, 1}, {-0.16, 1}, {-0.6, -0.16}, {-0.08, -0.16}}, 0.34, 0.05).Paint(kit.Gloss(0xFFD02E))
}
