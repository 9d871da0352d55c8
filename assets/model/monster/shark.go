package monster

import "mergekeep/assets/model/internal/kit"

const sharkBlue = 0x3C7BE8

var shark = design{Traits{"shark", sharkBlue, 1.15, 0.52, xyz{0, 0.83, 0.14}, 0.9}, sharkBody, nil}

// sharkBody is a shark in front and a rocket behind.
func sharkBody(p Pose) kit.Part {
	skin, lacquer := kit.Gloss(sharkBlue), kit.Gloss(0xF5333F)
	eyes := eye{width: 0.085, height: 0.105, droop: 0.4, slant: 0.55, ball: white, pupil: 0.4, gaze: xy{-0.2, -0.1}, brow: 0.045}
	jaws := mouth{
		width: 0.36, open: 0.19 + 0.025*p.wave(0), smile: 0.07, tooth: 0.07,
		upper: []float32{-0.8, -0.48, -0.16, 0.16, 0.48, 0.8}, lower: []float32{-0.64, -0.32, 0, 0.32, 0.64},
	}
	head := egg(xyz{0.33, 0.33, 0.46}, skin, blot(0, -0.2, 0.62, 0.25, kit.Matte(0xF2F8FF)), together(eyes.pair(p, 0.17, 0.19), jaws.draw(p, -0.03)))
	fin := blade(0.07, skin, xy{-0.14, 0}, xy{0.2, 0}, xy{0.2, 0.14}, xy{0.32, 0.38}, xy{0.04, 0.27}).TurnY(90)
	rocket := kit.Group(
		kit.Cone(0.31, 0.2, 0.32, 0.03).Paint(lacquer),
		kit.Torus(0.305, 0.04).Paint(gold),
		kit.Cone(0.15, 0.21, 0.12, 0.02).Paint(iron).At(0, 0.3, 0),
		blade(0.05, kit.Gloss(0xFFD23E), xy{0.24, 0.08}, xy{0.44, 0.3}, xy{0.44, 0.48}, xy{0.18, 0.3}).Ring(4).TurnY(45+90*p.Phase),
	).TurnX(-90)
	thrust := p.by(0.68+0.1*p.wave(0), 0.35, 0.9, 0.4, 0.3)
	return kit.Group(
		head.At(0, 0, 0.12),
		fin.At(0, 0.27, 0.06),
		fin.Scale(0.85).TurnZ(-112+p.by(8*p.wave(90), 25, -10, 35, -25)).At(0.27, -0.1, 0.08).Pair(),
		rocket.At(0, 0, -0.14),
		flame(p.wave(90)).Scale(thrust).TurnY(180).At(0, 0, -0.5),
	).At(0, 0.56, 0.08)
}
