package relic

import "mergekeep/assets/model/internal/kit"

func tripleCrown() kit.Part {
	tier := func(size, height float32, velvet, stone kit.RGB) kit.Part {
		return kit.Group(
			crown(6, foam), kit.Dome(0.37, 0.5).Paint(kit.Matte(velvet)), kit.Gem(4, 0.09, 0.05).At(0, 0.17, 0.44).Ring(6).Paint(kit.Crystal(stone)),
		).Stretch(size, size*0.8, size).At(0, height, 0)
	}
	return kit.Group(
		kit.Torus(0.5, 0.09).At(0, -0.04, 0).Paint(foam),
		tier(1.24, 0, 0xD81F4A, ruby), tier(0.9, 0.44, 0x2F5FE8, sapphire), tier(0.6, 0.8, 0x1FA85A, emerald),
		star(0.15).At(0, 1.16, 0).Paint(gold),
	).TurnX(-6).TurnZ(-8)
}

func philosopherStone() kit.Part {
	corner := kit.Group(rod(0.04, []v3{{-0.56, -0.32, 0}, {0.56, -0.32, 0}}).Stretch(1, 1, 2).Paint(gold), kit.Ball(0.11).At(0, 0.65, 0).Paint(gold), bothFaces(kit.Gem(6, 0.07, 0.04).At(0, 0.65, 0.095)).Paint(kit.Crystal(emerald)))
	return kit.Group(
		ring(0.5, 0.05).Paint(gold), around(3, corner), around(3, kit.Emboss(kit.Star(4, 0.14, 0.07), 0.06).At(0, -0.56, 0)).Paint(gold),
		disc(0.48, 0.04).Paint(kit.Gloss(0x7A2FC8)),
		bothFaces(kit.Gem(6, 0.31, 0.17).Stretch(0.95, 1.15, 1).At(0, 0.02, 0.13)).Paint(kit.Crystal(0xFF1F48)),
		sparkle(0.14, 0xFFFFFF).At(-0.13, 0.19, 0.32).Decal(),
	).TurnY(-10)
}

func meteorOrb() kit.Part {
	sky := kit.Ball(0.46)
	stars := kit.Group(
		sky.At(0.24, -0.18, 0).Stamp(kit.Star(4, 0.1, 0.035), 1).At(-0.24, 0.18, 0),
		bubbles(sky, []v3{{-0.06, 0.34, 0.022}, {0.28, -0.16, 0.028}, {-0.34, -0.04, 0.018}, {0.14, -0.3, 0.018}}),
	)
	rock := kit.LatheSides(6, v2{0, -0.19}, v2{0.15, -0.13}, v2{0.2, 0.02}, v2{0.12, 0.16}, v2{0, 0.19}).Faceted().TurnX(30).TurnY(20)
	meteor := kit.Group(
		kit.Flame(0.04).Stretch(0.8, 1.15, 0.36).At(0, -0.26, 0),
		rock.Paint(kit.Matte(0xB5483A)).Fade(0x5A2A52, -0.15, 0.15).At(0, 0, 0.06),
	)
	claw := horn(0.085, 0.035, []v3{{0, -0.56, 0.1}, {0, -0.46, 0.36}, {0, -0.22, 0.48}})
	return kit.Group(
		sky.Paint(kit.Gloss(0x7A3FF0)).Fade(0x1F2FB0, -0.4, 0.3), bothFaces(stars).Paint(white),
		meteor.TurnZ(-42).At(0.02, 0.02, 0.46),
		kit.Group(ring(0.56, 0.04), fan(3, 44, star(0.11).At(0, 0.62, 0)).TurnZ(52)).Paint(gold),
		claw.TurnY(45).Ring(4).Paint(gold),
		turned(0.04, []v2{{0, -0.8}, {0.42, -0.8}, {0.39, -0.68}, {0.15, -0.62}, {0.22, -0.46}}).Paint(gold),
		bothFaces(jewel(4, 0.09, ruby).At(0, -0.66, 0.38)),
	)
}
