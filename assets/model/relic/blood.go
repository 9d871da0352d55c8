package relic

import "mergekeep/assets/model/internal/kit"

func leechJar() kit.Part {
	head := kit.Ellipsoid(0.2, 0.17, 0.17)
	skin := kit.Gloss(0xA85CF0)
	segments := []v3{{-0.1, 0.74, 0}, {-0.12, 0.86, 0.01}, {-0.07, 0.97, 0.03}}
	jar := turned(0.12, []v2{{0, 0}, {0.42, 0}, {0.42, 0.6}, {0.3, 0.68}, {0.3, 0.76}})
	liquid := turned(0.12, []v2{{0, -0.004}, {0.426, -0.004}, {0.426, 0.42}})
	return kit.Group(
		jar.Paint(glass), liquid.Paint(kit.Chalk(0xC80F3F)).Fade(0xFF4060, 0.05, 0.42).Decal(),
		bothFaces(kit.Group(bubbles(liquid, []v3{{0.14, 0.3, 0.07}, {0.02, 0.18, 0.04}}).Paint(kit.Flat(0xFF9AB0)), streak(kit.Group(jar, liquid), v2{-0.27, 0.2}, v2{-0.27, 0.54}))),
		kit.Torus(0.3, 0.06).At(0, 0.76, 0).Paint(copper), kit.Cylinder(0.28, 0.02, 0).At(0, 0.73, 0).Paint(kit.Flat(0x5A1438)),
		kit.Repeat(len(segments), func(i int) kit.Part {
			return kit.Ellipsoid(0.17, 0.1, 0.15).TurnZ(-10 * float32(i)).At(segments[i].Elem())
		}).Paint(kit.Gloss(0x8A44D8)),
		kit.Group(
			head.Paint(skin), head.Stamp(kit.Arc(v2{0, -0.03}, 0.11, 180, 360, 8), 1).Paint(ink),
			kit.Group(
				head.Stamp([]v2{{0.025, -0.03}, {0.055, -0.1}, {0.085, -0.03}}, 2).Paint(white),
				kit.Group(kit.Ball(0.075).Paint(foam), stud(0.038).At(-0.008, 0, 0.06).Paint(ink).Decal()).At(0.085, 0.11, 0.09),
			).Pair(),
		).TurnX(-10).TurnZ(-18).At(0.04, 1.1, 0.08),
	).TurnZ(8)
}

func batCloak() kit.Part {
	const folds, open = 8, 28 // open is half of the gap at the front, in degrees
	night, lining := kit.Gloss(0x6F52D8), kit.Matte(0xF0284F)
	// A strip of cloth is hung around the neck, and its hem is cut like a bat's wing.
	cloth := func(inset float32) kit.Part {
		return kit.Plank(2, 1, 0.04, 0.015, folds*4).Warp(func(p v3) v3 {
			down, angle, rib := 0.5-p[1], p[0]*(180-open), 0.5+0.5*kit.Cos(p[0]*180*folds)
			radius := 0.27 + down*(0.3+0.05*rib) + p[2] - inset
			return v3{kit.Sin(angle) * radius, 0.2 - down*(0.62+0.16*rib*rib), kit.Cos(angle) * radius * 0.7}
		}).TurnY(180)
	}
	collar := plate(0.03, 0.06, kit.Symmetric(v2{0.16, 0.18}, v2{0.28, 0.34}, v2{0.42, 0.62}, v2{0.18, 0.5}, v2{0, 0.55}))
	return kit.Group(
		cloth(0).Paint(night), cloth(0.05).Stretch(1, 0.96, 1).Paint(lining),
		kit.Ellipsoid(0.2, 0.13, 0.2).TurnZ(-28).At(0.2, 0.14, 0).Pair().Paint(night),
		kit.Group(collar.At(0, 0, -0.05).Paint(night), collar.Scale(0.8).At(0, 0.06, -0.02).Paint(lining)).TurnX(-12),
		batWing(gold, gold).Scale(0.42).At(0.05, 0.12, 0.2).Pair(), jewel(6, 0.085, ruby).At(0, 0.16, 0.24),
	).TurnX(-6)
}

func crimsonChalice() kit.Part {
	return kit.Group(
		kit.LatheSides(8, v2{0, 0.42}, v2{0.24, 0.48}, v2{0.42, 0.7}, v2{0.44, 1}).Faceted().TurnY(22.5).Paint(kit.Crystal(0xE01648)),
		kit.Torus(0.43, 0.055).At(0, 1, 0).Paint(gold),
		horn(0.06, 0.025, []v3{{0, 0.4, 0.06}, {0, 0.48, 0.27}, {0, 0.72, 0.43}}).TurnY(22.5).Ring(8).Paint(gold),
		turned(0.05, []v2{{0, -0.06}, {0.36, -0.06}, {0.33, 0.04}, {0.08, 0.14}, {0.07, 0.46}}).Paint(gold),
		kit.Ellipsoid(0.14, 0.1, 0.14).At(0, 0.26, 0).Paint(gold), bothFaces(kit.Gem(4, 0.08, 0.04).At(0, 0.26, 0.13)).Paint(kit.Crystal(amethyst)),
		kit.Ellipsoid(0.4, 0.07, 0.4).At(0, 1.01, 0).Paint(kit.Gloss(0xB80F3C)),
		kit.Group(drip(0.34).At(0, 1.1, 0), drip(0.18).TurnZ(-30).At(0.24, 1.14, 0).Pair()).Paint(red),
	).TurnZ(-10)
}

func vampireFangs() kit.Part {
	gum := func(y, radius float32) kit.Part {
		return rod(radius, []v3{{-0.38, y * 0.5, -0.12}, {-0.28, y * 0.9, 0.1}, {0, y, 0.2}, {0.28, y * 0.9, 0.1}, {0.38, y * 0.5, -0.12}}).Paint(blood)
	}
	tooth := kit.Box(0.13, 0.17, 0.08, 0.035)
	return kit.Group(
		batWing(kit.Matte(0x7A3FD0), gold).Scale(0.82).TurnZ(34).At(0.3, 0.2, -0.14).Pair(),
		kit.Ellipsoid(0.38, 0.36, 0.14).At(0, -0.06, -0.1).Paint(kit.Matte(0x5A1040)),
		gum(0.26, 0.11), gum(-0.42, 0.09), kit.Ball(0.13).At(0.38, -0.04, -0.12).Pair().Paint(gold),
		kit.Ellipsoid(0.17, 0.08, 0.14).At(0, -0.26, 0.04).Paint(kit.Gloss(0xFF6F9A)),
		kit.Group(
			tooth.At(0.068, 0.12, 0.24), horn(0.09, 0.014, []v3{{0.235, 0.15, 0.19}, {0.24, -0.04, 0.27}, {0.19, -0.25, 0.29}}),
			tooth.Scale(0.85).At(0.058, -0.33, 0.22),
		).Pair().Paint(foam),
		jewel(4, 0.11, ruby).Stretch(1, 1.25, 1).At(0, 0.4, 0.26),
		drip(0.2).At(0.2, -0.66, 0.28).Paint(blood),
	)
}
