package monster

import "mergekeep/assets/model/internal/kit"

const boarBrown = 0xB0502C

var boar = design{Traits{"boar", boarBrown, 1.1, 0.55, xyz{0, 0.8, 0.24}, 0.9}, boarBody, nil}

// boarBody is a wedge at full gallop, its mane blown back like a fire.
func boarBody(p Pose) kit.Part {
	hide, dark := kit.Matte(boarBrown), kit.Matte(0x7A3024)
	eyes := eye{width: 0.1, height: 0.1, droop: 0.55, slant: 0.6, ball: white, pupil: 0.42, gaze: xy{-0.25, -0.15}, brow: 0.06}
	snort := mouth{width: 0.15, open: 0.06, smile: -0.02}
	snout := egg(xyz{0.15, 0.11, 0.1}, kit.Gloss(0xFF8FA3), blot(0.06, 0.01, 0.03, 0.045, kit.Flat(gullet)).pair())
	head := kit.Group(
		egg(xyz{0.34, 0.32, 0.31}, hide, together(eyes.pair(p, 0.155, 0.14), snort.draw(p, -0.2))),
		snout.At(0, -0.04, 0.33),
		horn(0.065, ivory, xyz{0.17, -0.17, 0.22}, xyz{0.28, -0.13, 0.36}, xyz{0.29, 0.07, 0.44}).Pair(),
		ear(dark, kit.Matte(0xFF8FA3), xy{-0.08, 0}, xy{0.1, 0}, xy{0.04, 0.27}).TurnZ(p.by(-42, -42, -30, -20, -95)).TurnX(-28+8*p.wave(90)).At(0.21, 0.2, -0.03).Pair(),
	)
	mane := kit.Repeat(5, func(i int) kit.Part {
		back := float32(i)
		tuft := horn(0.115, kit.Matte(0xFF7A1A), xyz{}, xyz{0, 0.17, -0.08}, xyz{0, 0.25 + 0.035*p.wave(70*back), -0.27}).Fade(0xFFE23E, 0.03, 0.22)
		return tuft.Scale(1.1-0.1*back).At(0, 0.83-0.016*back*back, 0.22-0.15*back)
	})
	hoof := kit.Cone(0.085, 0.07, 0.1, 0.025).Paint(kit.Gloss(0x3A2448))
	return kit.Group(
		leg{xyz{0.17, 0.34, 0.14}, 0.078, dark, hoof, 0.25, 0.16, 0, 45}.pair(p),
		leg{xyz{0.15, 0.36, -0.32}, 0.08, dark, hoof, 0.25, 0.16, 180, 45}.pair(p),
		kit.Fuse(kit.Ellipsoid(0.32, 0.32, 0.34).At(0, 0.53, -0.02), kit.Ellipsoid(0.26, 0.25, 0.3).At(0, 0.47, -0.27)).Paint(hide),
		kit.Fuse(mane),
		kit.Tube(0.03, 0.045, xyz{0, 0.55, -0.54}, xyz{0, 0.6, -0.66}, xyz{0, 0.68 + 0.05*p.wave(0), -0.72}).Paint(dark),
		head.At(0, 0.55, 0.27),
		slipstream(p, xyz{0.26, 0.3, -0.56}, xyz{0.24, 0.5, -0.66}),
	)
}
