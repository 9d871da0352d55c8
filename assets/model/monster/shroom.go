package monster

import "mergekeep/assets/model/internal/kit"

const shroomPurple, healerGreen = 0x9A45F0, 0x0FBF7A

var shroom = design{Traits{"shroom", shroomPurple, 1.2, 0.44, xyz{0, 1.09, -0.1}, 1}, shroomBody, nil}

// shroomBody is a cross old toadstool with a moustache and a walking stick.
func shroomBody(p Pose) kit.Part {
	flesh := kit.Matte(0xFFEFC2)
	eyes := eye{width: 0.11, height: 0.125, droop: 0.75, slant: 0.2, ball: white, pupil: 0.5, gaze: xy{-0.15, -0.28}, brow: 0.065}
	pout := mouth{width: 0.1, open: 0.06, smile: -0.035, lower: []float32{0.3}, tooth: 0.04, blunt: true}
	stalk := xyz{0.33, 0.38, 0.3}
	whisker := kit.Tube(0.06, 0.02, xyz{0.05, 0, 0}, xyz{0.17, -0.035, -0.03}, xyz{0.29, p.by(-0.02+0.03*p.wave(90), 0.06, 0.1, 0.12, -0.14), -0.07})

	dome := xyz{0.56, 0.38, 0.52}
	spot := func(x, y, size float32) sketch { return blot(x, y, size*(1+2*y), size*0.85, kit.Matte(0xFFE95A)) }
	spots := together(spot(-0.05, 0.17, 0.11), spot(0.42, 0.24, 0.09), spot(-0.48, 0.13, 0.08), spot(0.8, 0.13, 0.085), spot(-0.95, 0.25, 0.08), spot(1.3, 0.25, 0.09))
	crosses := together(cross(0.05, 0.19, 0.15), cross(0.62, 0.17, 0.11), cross(-0.52, 0.17, 0.11), cross(1.25, 0.18, 0.12), cross(-1.2, 0.18, 0.12), cross(1.76, 0.2, 0.13))
	hood := kit.Group(
		kit.Fuse(kit.Dome(1, 1).Stretch(dome[0], dome[1], dome[2]), kit.Torus(0.5, 0.065).Stretch(1, 1, 0.93)).Paint(kit.Gloss(dressed[kit.RGB](p, Equipped, healerGreen, shroomPurple))),
		dressed(p, Equipped, crosses, spots).on(dome),
		kit.Ellipsoid(0.48, 0.1, 0.45).Paint(kit.Matte(0xFF9FC8)).At(0, -0.03, 0),
	)

	grip := p.reach(xyz{-0.42, 0.38, 0.2 + 0.08*p.wave(0)}, xyz{-0.52, 0.5, 0.25}, xyz{-0.3, 0.42, 0.46}, xyz{-0.5, 0.46, 0.1}, xyz{-0.5, 0.3, 0.1})
	stick := kit.Tube(0.035, 0.055, xyz{0, -0.32, 0}, xyz{0, 0.08, 0}, xyz{-0.04, 0.19, 0.03}, xyz{-0.11, 0.15, 0.08}).Paint(timber)
	stick = kit.Group(stick, p.wearing(Equipped, kit.Ball(0.12).Paint(kit.Flat(0xB6FF7A)).Fade(healerGreen, 0.04, -0.14).At(-0.1, 0.22, 0.1)))
	return kit.Group(
		leg{xyz{0.17, 0.2, 0}, 0.08, flesh, paw(0.125, kit.Gloss(0xC2512B)), 0.13, 0.1, 0, 180}.pair(p),
		egg(stalk, flesh, together(eyes.pair(p, 0.135, 0.14), pout.draw(p, -0.16))).At(0, 0.48, 0),
		kit.Fuse(whisker.Pair()).Paint(kit.Matte(white)).At(0, 0.41, 0.3),
		kit.Ellipsoid(0.08, 0.068, 0.08).Paint(kit.Gloss(0xFF7D6B)).At(0, 0.48, 0.33),
		hood.TurnX(-22).TurnZ(p.by(0, 0, 0, 0, -14)).At(0, 0.83, -0.04),
		arm(xyz{-0.27, 0.4, 0}, grip, 0.055, 0.08, flesh),
		put(stick.TurnX(p.by(-10*p.wave(0), 0, -105, 20, 0)).TurnZ(p.by(0, -140, 0, -25, 60)), grip),
		arm(xyz{0.27, 0.4, 0}, xyz{0.43, p.by(0.3, 0.45, 0.3, 0.55, 0.3), -0.1 * p.wave(0)}, 0.055, 0.08, flesh),
	)
}

// cross is a healer's white mark.
func cross(x, y, arm float32) sketch {
	bar := func(along xy) []xy { return stroke(arm*0.66, arm*0.66, along.Mul(-0.7*arm), along.Mul(0.7*arm)) }
	return sketch{}.fill(bar(xy{1.25, 0}), white).fill(bar(xy{0, 1}), white).at(x, y)
}
