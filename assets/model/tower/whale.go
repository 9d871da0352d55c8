package tower

import "mergekeep/assets/model/internal/kit"

const whaleBlue, whaleDeep, foam = 0x2FB6FF, 0x1F7FF0, 0xE6FBFF

// whale is the water tower: a delighted calf with a spout, who ends as king of the sea.
func whale(form int) kit.Part {
	skin := kit.Ellipsoid(0.53, 0.43, 0.5).Taper(-0.14).At(0, 0.43, 0.03)
	hide := kit.Gloss(whaleBlue)
	fluke := kit.Drop(0.36, -0.25).Stretch(1, 1, 0.42).Scale(grown(form, 0.34, 0.44)).TurnZ(-62)
	return kit.Group(
		kit.Fuse(skin, kit.Tube(0.3, 0.075, v3{0.05, 0.32, -0.2}, v3{0.36, 0.36, -0.48}, v3{0.52, 0.78, -0.5})).Paint(hide).Fade(whaleDeep, 0.5, 1.2),
		fluke.Pair().TurnZ(-16).At(0.52, 0.76, -0.5).Paint(kit.Gloss(whaleDeep)),
		kit.Drop(0.34, 0.2).Stretch(1, 1, 0.45).Scale(0.36).TurnZ(-72).At(0.42, 0.26, 0.16).Paint(hide).Pair(),
		whaleFace(skin),
		spout(form).Scale(grown(form, 0.4, 0.66)).At(0, 0.8, 0),
		from(1, form, swimRing(form)),
		from(2, form, waterCannon(form).At(0.5, 0.56, -0.1).Pair()),
		from(3, form, kit.Group(crown(grown(form, 0.06, 0.2), 0xFF5FA8)).At(0, 0.8, 0.02)),
		from(finalForm, form, plumage(3, 0x38C8FF, foam).Scale(0.72).TurnY(16).At(0.34, 0.6, -0.26).Pair()),
	)
}

func whaleFace(skin kit.Part) kit.Part {
	belly := skin.Stamp(smile(0, 0.38, 0.56, 0.42, 0.04), markingLayer)
	rim, inside := mouth(skin, 0, 0.4, 0.17, 0.17, 0.03)
	return kit.Group(
		belly.Paint(kit.Gloss(foam)),
		kit.Repeat(2, func(i int) kit.Part {
			x := 0.25 + 0.12*float32(i)
			return line(skin, 0.014, v2{x, 0.33}, v2{x - 0.01, 0.22}, v2{x * 0.72, 0.13}).Paint(kit.Matte(0x8CCBF0)).Pair()
		}),
		eye{at: v2{0.245, 0.555}, size: v2{0.1, 0.122}, color: 0x27E0E8, iris: 0.84, look: v2{-0.012, 0}}.pair(skin),
		blush(skin, 0.37, 0.425, 0xFF9CC8),
		rim, inside, inside.Stamp(oval(0.02, 0.24, 0.11, 0.085), 1).Paint(tongue),
	)
}

// spout is a fountain of unit height.
func spout(form int) kit.Part {
	jet := kit.Tube(0.07, 0.17, v3{0, 0, 0}, v3{0.06, 0.55, 0}, v3{0.3, 0.8, 0}, v3{0.52, 0.62, 0})
	return kit.Group(
		kit.Fuse(jet.Pair(), kit.Tube(0.08, 0.18, v3{0, 0, 0}, v3{0, 0.86, 0.06})).Paint(kit.Gloss(0x4FD8FF)).Fade(foam, 0.25, 0.85),
		from(1, form, kit.Drop(0.34, 0).Scale(0.26).TurnZ(18).At(0.78, 0.2, 0).Paint(kit.Gloss(0x8FEBFF)).Pair()),
	)
}

func swimRing(form int) kit.Part {
	const stripes = 8
	second := kit.Gloss(0xFFFFFF)
	if form >= 3 {
		second = gold
	}
	return kit.Group(
		kit.Hoop(0.41, 0.095).Paint(kit.Gloss(0xFF5560)),
		kit.Tube(0.1, 0.1, v3{-0.03, 0, 0.412}, v3{0.03, 0, 0.412}).Ring(stripes).TurnY(180/stripes).Paint(second),
	).At(0, 0.085, 0.03)
}

// waterCannon is a turret shell with a nozzle.
func waterCannon(form int) kit.Part {
	return barrel(0.095, 0.3, kit.Gloss(0xFF9EC4), trim(form)).Scale(grown(form, 0.8, 1.15)).TurnX(-14).TurnY(8)
}
