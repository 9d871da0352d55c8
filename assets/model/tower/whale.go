package tower

import "mergekeep/assets/model/internal/kit"

const whaleBlue, whaleDeep, foam = 0x2FB6FF, 0x1F7FF0, 0xE6FBFF

// whale is the water tower: a delighted calf with a spout, who ends as king of the sea.
func whale(form int) kit.Part {
	skin := kit.Ellipsoid(0.53, 0.43, 0.5).Taper(-0.14).At(0, 0.43, 0.03)
	hide := kit.Gloss(whaleBlue)
	fluke := kit.Drop(0.33, -0.4).Stretch(1, 1, 0.42).Scale(grown(form, 0.3, 0.33)).TurnZ(-78)
	return kit.Group(
		kit.Fuse(skin, kit.Tube(0.3, 0.075, v3{0.05, 0.32, -0.2}, v3{0.42, 0.32, -0.3}, v3{0.6, 0.66, -0.24})).Paint(hide).Fade(whaleDeep, 0.5, 1.2),
		fluke.Pair().TurnZ(-18).At(0.6, 0.69, -0.24).Paint(kit.Gloss(whaleDeep)),
		kit.Ellipsoid(0.19, 0.1, 0.06).At(0.12, 0, 0).TurnZ(24).TurnY(-18).At(0.42, 0.27, 0.18).Paint(hide).Pair(),
		whaleFace(skin),
		spout(form).Scale(grown(form, 0.4, 0.6)).At(0, 0.8, 0),
		from(1, form, swimRing(form)),
		from(2, form, trident(form).Scale(grown(form, 0.85, 1.1)).TurnZ(7).At(-0.55, 0.08, 0.36)),
		from(3, form, crown(grown(form, 0.08, 0.19), 0xFF5FA8).At(0, 0.8, 0.02)),
		from(finalForm, form, scallop().TurnX(-10).At(0, 0.4, -0.5)),
	)
}

func whaleFace(skin kit.Part) kit.Part {
	belly := skin.Stamp(oval(0, 0.08, 0.62, 0.32), markingLayer)
	rim, inside := mouth(skin, 0, 0.4, 0.17, 0.17, 0.03)
	return kit.Group(
		belly.Paint(kit.Chalk(foam)),
		kit.Repeat(2, func(i int) kit.Part {
			x := 0.25 + 0.12*float32(i)
			return line(skin, 0.014, v2{x, 0.3}, v2{x - 0.01, 0.22}, v2{x * 0.72, 0.13}).Paint(kit.Matte(0x8CCBF0)).Pair()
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
	const stripes = 6
	second := kit.Gloss(0xFFFFFF)
	if form >= 3 {
		second = gold
	}
	return kit.Group(
		kit.Hoop(0.41, 0.095).Paint(kit.Gloss(0xFF5560)),
		kit.Cylinder(0.104, 0.15, 0.015).TurnZ(90).At(0.075, 0, 0.405).Ring(stripes).TurnY(180/stripes).Paint(second),
	).At(0, 0.085, 0.03)
}

// trident stands on the origin, one unit tall.
func trident(form int) kit.Part {
	barb := kit.Spike(0.055, 0.15)
	return kit.Group(
		kit.Fuse(
			kit.Tube(0.03, 0.03, v3{}, v3{0, 0.87, 0}), barb.At(0, 0.86, 0),
			kit.Group(kit.Tube(0.032, 0.028, v3{0, 0.63, 0}, v3{0.12, 0.67, 0}, v3{0.14, 0.8, 0}), barb.At(0.14, 0.79, 0)).Pair(),
		).Paint(trim(form)),
		kit.Ball(0.06).At(0, 0.62, 0.01).Paint(kit.Gloss(0xFF7FB8)),
	)
}

// scallop is a throne's back, which fans upwards from the origin.
func scallop() kit.Part {
	const ribs = 7
	rib := kit.Drop(0.2, 0).TurnX(180).At(0, 1, 0).Stretch(1, 1, 0.4).Paint(kit.Chalk(0xF0489E)).Fade(0xFFB8DA, 0.6, 1)
	return kit.Repeat(ribs, func(i int) kit.Part {
		along := float32(i - ribs/2)
		return rib.Scale(0.96-0.022*along*along).TurnZ(24*along).At(0, 0, 0.004*along*along)
	})
}
