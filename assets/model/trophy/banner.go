package trophy

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
)

// Banner is a blank, swallow-tailed cloth that hangs from a golden rod. It is about 2 units wide and
// 2.7 high, around the origin, and its colour is 0xRRGGBB.
func Banner(color uint32) model.Mesh {
	dye := kit.RGB(color)
	swallowtail := func(half, tip, notch float32) []v2 {
		return kit.RoundedLoop(0.05, v2{-half, 1.1}, v2{-half, tip}, v2{0, notch}, v2{half, tip}, v2{half, 1.1})
	}
	hem := kit.Extrude(swallowtail(0.86, -1.42, -1.02), 0.1, 0.03).Paint(kit.Gloss(0xFFC832))
	cloth := kit.Extrude(swallowtail(0.74, -1.23, -0.89), 0.18, 0.04).Paint(kit.Matte(dye.Mix(kit.Ink, 0.62))).Fade(dye.Mix(kit.Ink, 0.25), -1, 1)
	rod := kit.Box(2.05, 0.17, 0.3, 0.08).Paint(gold).At(0, 1.16, 0)
	finial := kit.Ball(0.16).Paint(gold).At(1.06, 1.16, 0)
	strap := kit.Box(0.26, 0.32, 0.38, 0.08).Paint(kit.Matte(dye)).At(0.52, 1.14, 0)
	return kit.Group(hem, cloth, rod, finial.Pair(), strap.Pair()).Mesh()
}

// Crest is a blank shield in a metal rim, about 2 units wide, around the origin. Its metal is that of a place, from 0.
func Crest(place int, color uint32) model.Mesh {
	outline := kit.RoundedLoop(0.14, v2{0, 1.12}, v2{-0.95, 0.88}, v2{-0.95, -0.1}, v2{-0.62, -0.72}, v2{0, -1.15}, v2{0.62, -0.72}, v2{0.95, -0.1}, v2{0.95, 0.88})
	dye := kit.RGB(color)
	rim := kit.Extrude(outline, 0.3, 0.1).Paint(metals[place])
	face := kit.Extrude(outline, 0.3, 0.08).Scale(0.78).Paint(kit.Gloss(dye.Mix(kit.Ink, 0.35))).Fade(dye, -0.7, 0.6).At(0, 0, 0.1)
	return kit.Group(rim, face).Mesh()
}
