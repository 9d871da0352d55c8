package treasure

import "mergekeep/assets/model/internal/kit"

// These are the emblems of ways to fight a Siege: builds, reactions and relics.

var (
	handleWood = kit.Wood(0xC9793A)
	redLacquer = kit.Gloss(0xFF4050)
	waterBlue  = kit.Gloss(0x3FB8FF)
)

// rook is a battlemented tower, two units tall.
func rook(paint kit.Paint) kit.Part {
	return kit.Group(
		kit.Extrude(kit.Symmetric(
			v2{0.68, -0.95}, v2{0.68, -0.68}, v2{0.46, -0.56}, v2{0.38, 0.26}, v2{0.64, 0.42}, v2{0.64, 0.95},
			v2{0.34, 0.95}, v2{0.34, 0.7}, v2{0.15, 0.7}, v2{0.15, 0.95},
		), 0.34, 0.05).Paint(paint),
		kit.Ellipsoid(0.13, 0.24, 0.03).Paint(hollow).At(0, -0.1, 0.17).Decal(),
	)
}

func tripletsEmblem(metal kit.Paint) kit.Part {
	return kit.Group(rook(metal).Scale(0.58).At(0.58, -0.12, 0).Pair(), rook(ivory).Scale(0.8).At(0, 0.04, 0.14))
}

func rookEmblem(metal kit.Paint) kit.Part { return rook(metal) }

func mendedHeartEmblem(kit.Paint) kit.Part {
	outline := append([]v2{{0, -0.95}}, kit.Arc(v2{0.46, 0.3}, 0.5, -35, 150, 9)...)
	plaster := kit.Box(1, 0.28, 0.1, 0.04).Paint(ivory)
	return kit.Group(
		kit.Extrude(kit.Symmetric(append(outline, v2{0, 0.48})...), 0.36, 0.1).Paint(redLacquer),
		plaster.TurnZ(40).At(0.12, 0, 0.2), plaster.TurnZ(-40).At(0.12, 0, 0.26),
	)
}

func gatehouseEmblem(metal kit.Paint) kit.Part {
	gate := append(kit.Arc(v2{0, -0.3}, 0.24, 0, 180, 6), v2{-0.24, -0.7}, v2{0.24, -0.7})
	return kit.Group(
		kit.Box(1.2, 1, 0.24, 0.05).Paint(ivory).At(0, -0.2, 0), kit.Extrude(gate, 0.28, 0.01).Paint(hollow).Decal(),
		rook(metal).Stretch(0.5, 0.76, 1).At(0.62, 0.02, 0.04).Pair(), kit.Emboss(kit.Star(5, 0.34, 0.16), 0.2).Paint(metal).At(0, 0.66, 0),
	)
}

func brokenWandEmblem(metal kit.Paint) kit.Part {
	return kit.Group(
		kit.Tube(0.13, 0.12, v3{-0.72, -0.72, 0}, v3{-0.3, -0.16, 0}).Paint(handleWood),
		kit.Tube(0.12, 0.1, v3{0.04, -0.14, 0}, v3{0.34, 0.24, 0}).Paint(handleWood),
		kit.Emboss(kit.Star(5, 0.56, 0.27), 0.24).Paint(gold).TurnZ(-30).At(0.4, 0.42, 0.05),
		kit.Box(2, 0.2, 0.12, 0.05).Paint(redLacquer).TurnZ(-42).At(0, 0, 0.24), kit.Torus(1, 0.1).TurnX(90).Paint(metal),
	)
}

func hourglassEmblem(metal kit.Paint) kit.Part {
	bulb := kit.Lathe(kit.Rounded(0.2, v2{0.08, 0}, v2{0.5, 0.36}, v2{0.5, 0.76}, v2{0, 0.76})...).Stretch(1, 1, 0.5)
	end := kit.Box(1.3, 0.22, 0.5, 0.08).Paint(metal)
	return kit.Group(bulb.Paint(kit.Gloss(0xBFEFFF)), bulb.TurnZ(180).Paint(kit.Gloss(0xFFD02E)), end.At(0, 0.8, 0), end.At(0, -0.8, 0))
}

func kettleEmblem(metal kit.Paint) kit.Part {
	return kit.Group(
		kit.Ellipsoid(0.62, 0.52, 0.34).Paint(metal).At(-0.14, -0.36, 0),
		kit.Tube(0.17, 0.09, v3{0.36, -0.46, 0}, v3{0.66, -0.3, 0}, v3{0.8, 0, 0}).Paint(metal),
		kit.Tube(0.08, 0.08, v3{-0.6, -0.1, 0}, v3{-0.5, 0.44, 0}, v3{0.1, 0.44, 0}, v3{0.28, -0.06, 0}).Paint(handleWood),
		kit.Fuse(kit.Ball(0.24).At(0.62, 0.48, 0), kit.Ball(0.28).At(0.34, 0.76, 0), kit.Ball(0.18).At(0.02, 0.86, 0)).Paint(ivory),
	)
}

func malletEmblem(metal kit.Paint) kit.Part {
	shard := kit.Emboss(kit.Star(3, 0.26, 0.13), 0.16).Paint(diamond)
	return kit.Group(
		kit.Group(kit.Tube(0.12, 0.12, v3{0, -0.9, 0}, v3{0, 0.3, 0}).Paint(handleWood), kit.Box(1.2, 0.66, 0.44, 0.1).Paint(metal).At(0, 0.5, 0)).TurnZ(38),
		shard.At(-0.72, -0.52, 0), shard.TurnZ(40).At(-0.24, -0.72, 0), shard.TurnZ(15).At(0.72, 0.26, 0),
	)
}

func bonfireEmblem(kit.Paint) kit.Part {
	log := kit.Tube(0.15, 0.15, v3{-0.62, 0, 0}, v3{0.62, 0, 0}).Paint(handleWood)
	return kit.Group(kit.Flame(0.14).Stretch(1.7, 1.65, 0.8).At(0, -0.62, 0), log.TurnZ(16).At(0, -0.66, 0.18), log.TurnZ(-16).At(0, -0.66, 0.28))
}

func skipEmblem(metal kit.Paint) kit.Part {
	return kit.Group(
		kit.Tube(0.13, 0.13, v3{-0.72, -0.56, 0}, v3{-0.36, -0.7, 0}, v3{0, -0.56, 0}, v3{0.36, -0.7, 0}, v3{0.72, -0.56, 0}).Paint(waterBlue),
		kit.Tube(0.05, 0.08, v3{-0.9, 0.1, 0}, v3{-0.56, 0.14, 0}, v3{-0.26, -0.36, 0}).Paint(ivory),
		kit.Tube(0.08, 0.11, v3{-0.26, -0.36, 0}, v3{-0.1, 0.06, 0}, v3{0.16, 0.28, 0}).Paint(ivory),
		kit.Ellipsoid(0.42, 0.42, 0.3).Paint(metal).At(0.44, 0.42, 0.05),
	)
}

func flaskEmblem(metal kit.Paint) kit.Part {
	glass := kit.Lathe(kit.Rounded(0.18, v2{0, -0.85}, v2{0.86, -0.85}, v2{0.24, 0.2}, v2{0.24, 0.7}, v2{0, 0.7})...).Stretch(1, 1, 0.45)
	return kit.Group(
		glass.Paint(kit.Gloss(0xDFF6FF)), glass.Stamp([]v2{{-1, -1}, {1, -1}, {1, -0.2}, {-1, -0.2}}, 1).Paint(kit.Gloss(0x6FE83F)),
		kit.Box(0.66, 0.24, 0.36, 0.1).Paint(metal).At(0, 0.76, 0),
	)
}

func chainEmblem(metal kit.Paint) kit.Part {
	link := kit.Torus(0.3, 0.12).TurnX(90).Stretch(1, 1.3, 1)
	return kit.Group(link.At(0, 0.6, 0).Paint(metal), link.TurnY(35).At(0, 0, 0.1).Paint(ivory), link.At(0, -0.6, 0).Paint(metal)).TurnZ(-42)
}

func jewelsEmblem(metal kit.Paint) kit.Part {
	return wheel(3, jewel(6, 0.36, ruby, metal).At(0, 0.54, 0))
}

func amphoraEmblem(metal kit.Paint) kit.Part {
	jar := kit.Lathe(kit.Rounded(0.2, v2{0, -0.92}, v2{0.4, -0.92}, v2{0.22, -0.7}, v2{0.72, 0.1}, v2{0.24, 0.5}, v2{0.46, 0.92}, v2{0, 0.92})...).Stretch(1, 1, 0.5)
	return kit.Group(
		jar.Paint(kit.Gloss(0xF58A3C)), jar.Stamp([]v2{{-1, -0.12}, {1, -0.12}, {1, 0.12}, {-1, 0.12}}, 1).Paint(ivory),
		kit.Tube(0.08, 0.08, v3{0.3, 0.66, 0}, v3{0.76, 0.6, 0}, v3{0.58, 0.14, 0}).Paint(metal).Pair(),
	)
}

func pawEmblem(metal kit.Paint) kit.Part {
	toe := kit.Group(kit.Ellipsoid(0.21, 0.28, 0.18).Paint(metal), kit.Spike(0.1, 0.24).Paint(ivory).At(0, 0.22, 0))
	return kit.Group(
		kit.Ellipsoid(0.56, 0.44, 0.24).Paint(metal).At(0, -0.44, 0),
		kit.Repeat(3, func(i int) kit.Part { return toe.At(0, 0.86, 0).TurnZ(38*float32(i-1)).At(0, -0.4, 0) }),
	)
}
