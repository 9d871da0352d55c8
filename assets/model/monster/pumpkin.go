package monster

import (
	"math"

	"mergekeep/assets/model/internal/kit"
)

const pumpkinOrange = 0xFF8A14

var pumpkin = design{Traits{"pumpkin", pumpkinOrange, 1.2, 0.46, xyz{0, 1.02, 0}, 1.1}, pumpkinBody, nil}

// pumpkinBody is a carved lantern that struts on vines and spits fire.
func pumpkinBody(p Pose) kit.Part {
	const ribs = 10
	vine := kit.Gloss(0x1E9E58)
	radii := xyz{0.48, 0.39, 0.44}
	rind := kit.LatheSides(ribs*6, kit.Arc(xy{}, 1, -90, 90, 16)...).Stretch(radii[0], radii[1], radii[2]).Warp(func(v xyz) xyz {
		round := math.Atan2(float64(v[0]), float64(v[2]))
		groove := 1 - 0.11*(1-float32(math.Abs(math.Cos(round*ribs/2))))
		dimple := 1 - 0.22*float32(math.Exp(float64(-22*(v[0]*v[0]+v[2]*v[2]))))
		return xyz{v[0] * groove, v[1] * dimple, v[2] * groove}
	}).Paint(kit.Gloss(pumpkinOrange)).Fade(0xF0501A, 0, -0.4)

	leaf := blade(0.04, vine, xy{0, 0}, xy{0.12, -0.09}, xy{0.32, 0}, xy{0.12, 0.1})
	arms := both(func(side float32) kit.Part {
		hand := p.reach(xyz{0.6, 0.42, -0.2 * side * p.wave(0)}, xyz{0.64, 0.85, -0.1}, xyz{0.62, 0.55, -0.25}, xyz{0.66, 0.8, 0.1}, xyz{0.68, 0.6, 0})
		return kit.Group(arm(xyz{0.4, 0.6, 0}, hand, 0.042, 0.05, vine), put(leaf.Scale(0.75).TurnZ(p.by(-55, 60, -20, 50, 0)), hand))
	})
	return kit.Group(
		leg{xyz{0.15, 0.4, 0}, 0.05, vine, paw(0.115, kit.Gloss(0x6A35B8)), 0.24, 0.18, 0, 180}.pair(p),
		kit.Group(rind, carving(p).on(radii)).At(0, 0.7, 0),
		kit.Tube(0.085, 0.05, xyz{0, 0.98, 0}, xyz{0, 1.13, 0}, xyz{0.07, 1.2, -0.05}).Paint(vine),
		leaf.TurnX(-55).TurnZ(20+10*p.wave(90)).At(0.03, 1.08, 0),
		arms,
		p.during(Strike, flame(0.5).Scale(0.62).TurnX(8).At(0, 0.6, 0.42)),
	)
}

// carving is a face cut through to the candle, which goes out at death.
func carving(p Pose) sketch {
	light := kit.RGB(0xFFF04A).Mix(0x5A1E20, p.by(0, 0, 0, 0, 1))
	socket := sketch{}.inked([]xy{{-0.1, -0.06}, {0.11, -0.06}, {0.1, p.by(0.12, 0.06, 0.14, 0, 0)}}, light).fill(oval(0.035, -0.015, 0.028, 0.034), kit.Ink)
	if p.Act >= Hit {
		socket = eye{width: 0.11, height: 0.11, ball: 0xFFC060}.draw(p, 1)
	}
	drop, corner := p.by(0.13, 0.09, 0.2, 0.09, 0.1), p.by(0.09, 0.1, 0.07, -0.09, -0.07)
	grin := kit.Symmetric(
		xy{0, -drop - 0.03}, xy{0.07, -drop + 0.02}, xy{0.14, -drop - 0.02 + corner*0.2}, xy{0.25, -drop*0.6 + corner*0.5},
		xy{0.32, corner}, xy{0.19, corner * 0.3}, xy{0.14, corner*0.2 - 0.045}, xy{0.07, 0.01}, xy{0, -0.04},
	)
	return together(socket.at(0.17, 0.14).pair(), sketch{}.inked(grin, light).at(0, -0.04))
}
