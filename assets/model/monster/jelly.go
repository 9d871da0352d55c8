package monster

import "mergekeep/assets/model/internal/kit"

const jellyPink = 0xFF4F9E

var jelly = design{Traits{"jelly", jellyPink, 1.1, 0.52, xyz{0, 0.84, 0}, 1.1}, jellyBody, nil}

// jellyBody is a moulded pudding under cream and a cherry, with more appetite than wits.
func jellyBody(p Pose) kit.Part {
	skin, cream := kit.Gloss(jellyPink), kit.Gloss(0xFFF6E4)
	big := eye{width: 0.135, height: 0.15, ball: white, pupil: 0.5, gaze: xy{-0.2, -0.05}, dizzy: true}
	small := big
	small.width, small.height, small.droop, small.slant, small.brow = 0.11, 0.12, 0.4, 0.35, 0.045
	grin := mouth{width: 0.21, open: 0.16, smile: 0.06, smirk: 0.015, upper: []float32{-0.2, 0.2}, tooth: 0.065, blunt: true}
	radii := xyz{0.44, 0.46, 0.42}

	lobe := kit.Ellipsoid(0.16, 0.14+0.015*p.wave(0), 0.17).At(0, 0.13, 0.34+0.025*p.wave(90))
	drip := func(yaw, length float32) kit.Part {
		return kit.Tube(0.075, 0.06, xyz{0, 0.83, 0.2}, xyz{0, 0.79 - length/2, 0.26 + length*0.36}, xyz{0, 0.77 - length, 0.29 + length*0.55}).TurnY(yaw)
	}
	cherry := kit.Group(
		kit.Ball(0.11).Paint(kit.Gloss(0xF01838)).At(0, 0.08, 0),
		kit.Tube(0.022, 0.026, xyz{0, 0.17, 0}, xyz{0.02, 0.24, -0.02}, xyz{0.09, 0.27, -0.06}).Paint(kit.Matte(0x4FC23A)),
	)
	hand := p.reach(xyz{0.56, 0.5 + 0.13*p.wave(60), 0.02}, xyz{0.52, 0.74, -0.1}, xyz{0.42, 0.5, 0.45}, xyz{0.58, 0.66, 0}, xyz{0.62, 0.3, 0.1})
	return kit.Group(
		egg(radii, skin, together(big.draw(p, 1).at(0.15, 0.14), small.draw(p, -1).at(-0.15, 0.13), grin.draw(p, -0.07))).At(0, 0.44, 0),
		p.wearing(Equipped, both(func(side float32) kit.Part { return bud(p, side) })),
		kit.Fuse(lobe.Ring(9)).Paint(kit.Gloss(0xE82C88)),
		kit.Tube(0.1, 0.075, xyz{0.34, 0.4, 0}, hand).Paint(skin).Pair(),
		kit.Fuse(kit.Ellipsoid(0.29, 0.12, 0.28).At(0, 0.84, 0), drip(68, 0.12), drip(105, 0.2), drip(150, 0.1), drip(-72, 0.16), drip(-120, 0.1)).Paint(cream),
		cherry.TurnX(14*p.wave(120)+p.by(0, -25, 30, -30, 0)).At(p.by(0, 0, 0, 0, 0.14), p.by(0.92, 0.92, 0.92, 0.92, 1.08), 0),
	)
}

// bud is one of the two small jellies that are about to break off.
func bud(p Pose, side float32) kit.Part {
	eyes := eye{width: 0.07, height: 0.085, ball: white, pupil: 0.6, dizzy: true}
	return kit.Group(
		egg(xyz{0.23, 0.24, 0.22}, kit.Gloss(0xFF8FC4), together(eyes.pair(p, 0.085, 0.05), mouth{width: 0.07, open: 0.06, smile: 0.02}.draw(p, -0.07))),
		kit.Ball(0.06).Paint(kit.Gloss(0xF01838)).At(0, 0.27, 0),
	).TurnY(10).TurnZ(-24+9*side*p.wave(40)).At(0.5, 0.78+0.04*side*p.wave(0), 0.04)
}
