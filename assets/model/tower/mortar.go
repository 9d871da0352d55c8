package tower

import "mergekeep/assets/model/internal/kit"

const mortarViolet = 0x8B6BFF

// mortar is the bomb tower: a pot with a mad grin and a lit shell in its head.
func mortar(form int) kit.Part {
	pot := kit.Lathe(v2{0, 0}, v2{0.26, 0.01}, v2{0.38, 0.08}, v2{0.45, 0.2}, v2{0.475, 0.34}, v2{0.46, 0.48}, v2{0.42, 0.6}, v2{0.36, 0.72}, v2{0.33, 0.8})
	lip := kit.Lathe(kit.Rounded(0.04, v2{0.3, 0}, v2{0.39, 0}, v2{0.43, 0.14}, v2{0.3, 0.14}, v2{0.28, 0})...)
	return kit.Group(
		kit.Group(
			pot.Paint(kit.Gloss(0x8A58FF)).Fade(0xB08CFF, 0.1, 0.7),
			mortarFace(pot),
			lip.At(0, 0.75, 0).Paint(trim(form+1)),
			shell(form).Scale(grown(form, 0.27, 0.3)).TurnZ(-20).At(0, 0.92, 0),
			from(1, form, kit.Dome(0.032, 0.03).TurnX(100).At(0, 0.82, 0.405).Ring(5).TurnY(36).Paint(iron)),
			from(3, form, kit.Spike(0.055, 0.11).TurnX(84).At(0, 0.82, 0.4).Ring(5).Paint(ivory)),
		).TurnZ(5).At(0, 0.07, 0),
		kit.Dome(0.15, 0.14).Stretch(1, 1, 1.3).TurnY(20).At(0.26, 0, 0.2).Paint(iron).Pair(),
		kit.Tube(0.05, 0.05, v3{0.42, 0.38, 0}, v3{0.55, 0.32, 0.14}).Paint(iron).Pair(),
		fist(0xFFB52E).At(0.56, 0.34, 0.18).Pair(),
		from(1, form, shell(0).Scale(0.13).TurnZ(10).At(0.6, 0.55, 0.22)),
		from(2, form, rocket(0xFF4A5A).Scale(grown(form, 0.6, 0.82)).TurnZ(-20).At(0.34, 0.5, -0.22).Pair()),
		from(finalForm, form, rocket(0xFFC22E).Scale(0.62).TurnZ(-52).At(0.4, 0.36, -0.24).Pair()),
	)
}

func mortarFace(skin kit.Part) kit.Part {
	rim, grin := mouth(skin, 0, 0.31, 0.3, 0.18, 0.07)
	gap := func(i int) kit.Part {
		x := 0.1 * float32(i-2)
		return grin.Stamp([]v2{{x*0.85 - 0.007, 0}, {x*0.85 + 0.007, 0}, {x*1.1 + 0.007, 0.4}, {x*1.1 - 0.007, 0.4}}, 3)
	}
	return kit.Group(
		eye{at: v2{0.16, 0.55}, size: v2{0.13, 0.14}, color: 0xFFD12B, iris: 0.5, look: v2{-0.02, -0.01}}.on(skin),
		eye{at: v2{0.17, 0.515}, size: v2{0.1, 0.095}, color: 0xFFD12B, iris: 0.56, look: v2{-0.02, -0.01}, lid: 0.22, scowl: 0.45}.mirror().on(skin),
		line(skin, 0.055, v2{-0.05, 0.58}, v2{-0.16, 0.66}, v2{-0.3, 0.67}),
		rim, grin.Paint(white),
		grin.Stamp([]v2{{0, 0.24}, {0.1, 0.25}, {0.11, 0.4}, {0, 0.4}}, 1).Paint(kit.Flat(0xFFC22E)),
		kit.Repeat(5, gap).Paint(ink),
		line(grin, 0.018, v2{-0.3, 0.33}, v2{0, 0.14}, v2{0.3, 0.33}),
	)
}

// shell is a bomb of unit radius with a burning fuse; a veteran's has spikes.
func shell(form int) kit.Part {
	const made = 0.3 // the radius that it is built at, which sets how smooth it is
	spark := kit.Star(6, 0.16, 0.085)
	return kit.Group(
		kit.Ball(made).Paint(kit.Gloss(0x3E3680)),
		kit.Cylinder(0.085, 0.09, 0.02).At(0, 0.27, 0).Paint(trim(form)),
		kit.Tube(0.03, 0.026, v3{0, 0.33, 0}, v3{0.03, 0.43, 0}, v3{0.14, 0.47, 0}).Paint(kit.Matte(0xF0D5A0)),
		kit.Group(
			kit.Extrude(spark, 0.06, 0.006).Paint(kit.Glow(0xFF9A1F)),
			kit.Ball(0.068).Paint(kit.Flat(0xFFF4A8)).Decal(),
		).At(0.2, 0.48, 0.02),
		from(3, form, kit.Spike(0.06, 0.12).At(0, 0.28, 0).TurnX(58).Ring(6).Paint(gold)),
	).Scale(1 / made)
}

// rocket stands on the origin, one unit tall.
func rocket(nose kit.RGB) kit.Part {
	return kit.Group(
		kit.Cone(0.15, 0.17, 0.66, 0.03).Paint(kit.Chalk(0xFFF3E6)),
		kit.Cylinder(0.175, 0.11, 0.01).At(0, 0.38, 0).Paint(kit.Gloss(nose)).Decal(),
		kit.Spike(0.22, 0.36).At(0, 0.64, 0).Paint(kit.Gloss(nose)),
		kit.Hoop(0.19, 0.04).At(0, 0.63, 0).Paint(kit.Gloss(mortarViolet)),
	)
}
