package tower

import "mergekeep/assets/model/internal/kit"

const batCrimson, batWine, batNight = 0xF02F5B, 0x8E1450, 0x553092

// bat is the blood tower: a smug little vampire who grows into a count.
func bat(form int) kit.Part {
	body := kit.Ellipsoid(0.24, 0.26, 0.22).At(0, 0.25, 0)
	collar := kit.Extrude(kit.RoundedLoop(0.02, v2{0, 0}, v2{0.24, 0}, v2{0.56, 0.44}, v2{0.3, 0.38}, v2{0, 0.42}), 0.04, 0.008)
	tie := kit.Spike(0.075, 0.16).Stretch(1, 1, 0.5).TurnZ(90).At(0.15, 0, 0).Pair()
	return kit.Group(
		body.Paint(kit.Gloss(batNight)),
		body.Stamp(kit.Symmetric(v2{0, 0.08}, v2{0.15, 0.42}), markingLayer).Paint(kit.Chalk(0xFFF0F4)),
		kit.Ellipsoid(0.09, 0.06, 0.13).TurnY(22).At(0.13, 0.05, 0.13).Paint(kit.Gloss(batWine)).Pair(),
		batWing(batNight, 0xFF5F88, 0xC41C5C).Scale(grown(form, 0.58, 0.74)).TurnZ(grown(form, -8, 6)).TurnY(4).At(0.17, 0.27, -0.08).Pair(),
		batHead(form).TurnZ(5).At(0, 0.68, 0.03),
		from(1, form, kit.Group(tie.Paint(kit.Gloss(batCrimson)), jewel(0.04, 0xFF2F4F).At(0, 0, 0.02)).At(0, 0.33, 0.23)),
		from(2, form, collar.Paint(kit.Matte(batNight)).TurnY(-14).At(0, 0.36, -0.24).Pair(), cape(0.42, 0.42, batWine)),
		from(finalForm, form, kit.Drop(0.32, 0).Scale(0.26).Paint(kit.Crystal(0xFF2F4F)).At(0.8, 0.96, 0).Pair()),
	)
}

func batHead(form int) kit.Part {
	skull := kit.Ellipsoid(0.4, 0.32, 0.33)
	ear := kit.Drop(0.33, 0.14).Stretch(1, 1, 0.42)
	cheek := kit.Drop(0.36, -0.2).Scale(0.2).TurnZ(-100).At(0.32, -0.08, 0)
	mask := skull.Stamp(oval(0.13, -0.09, 0.2, 0.26), markingLayer).Paint(kit.Chalk(0xFFE0E0))
	fang := skull.Stamp([]v2{{0.05, -0.15}, {0.095, -0.255}, {0.135, -0.135}}, fillLayer).Paint(white)
	fangLine := skull.Stamp([]v2{{0.03, -0.145}, {0.096, -0.285}, {0.155, -0.125}}, inkLayer).Paint(ink)
	return kit.Group(
		kit.Fuse(skull, cheek.Pair()).Paint(kit.Gloss(batCrimson)),
		kit.Group(ear.Paint(kit.Gloss(batCrimson)), ear.Stamp(kit.RoundedLoop(0.15, v2{0, 0.1}, v2{0.24, 0.34}, v2{0.07, 0.86}, v2{-0.22, 0.34}), 3).Paint(kit.Matte(0xFFA3BC))).
			Scale(grown(form, 0.52, 0.64)).TurnZ(-26).At(0.22, 0.14, -0.02).Pair(),
		mask.Pair(),
		eye{at: v2{0.165, 0.02}, size: v2{0.11, 0.115}, color: 0xFFB51F, iris: 0.72, look: v2{-0.015, -0.012}, slit: 0.3, lid: 0.36, scowl: 0.12}.pair(skull),
		line(skull, 0.03, v2{0.07, 0.13}, v2{0.16, 0.23}, v2{0.26, 0.17}),
		line(skull, 0.03, v2{-0.07, 0.11}, v2{-0.16, 0.13}, v2{-0.27, 0.15}),
		kit.Ellipsoid(0.042, 0.028, 0.03).At(0, -0.07, 0.32).Paint(kit.Gloss(batWine)),
		line(skull, 0.026, v2{-0.17, -0.125}, v2{0, -0.185}, v2{0.19, -0.105}),
		fang.Pair(), fangLine.Pair(),
		batHat(form).TurnZ(-6).At(0, 0.29, 0.02),
	)
}

func batHat(form int) kit.Part {
	if form == finalForm {
		return crown(0.17, 0xFF2F4F)
	}
	return from(3, form,
		kit.Fuse(kit.Cylinder(0.19, 0.035, 0.015), kit.Cone(0.115, 0.145, 0.28, 0.03)).Paint(kit.Gloss(batNight)),
		kit.Cone(0.125, 0.133, 0.07, 0.01).At(0, 0.035, 0).Paint(gold),
	)
}
