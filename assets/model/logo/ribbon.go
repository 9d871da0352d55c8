package logo

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
)

// Ribbon is a banner one unit high with a forked tail behind each end. Its band is length units
// long and centred on the origin, and its colour is 0xRRGGBB.
func Ribbon(length float32, color uint32) model.Mesh {
	cloth, end := kit.RGB(color), length/2
	band := kit.Box(length, 1, 0.3, 0.1).Paint(kit.Gloss(cloth.Mix(kit.Ink, 0.14))).Fade(cloth.Mix(0xFFFFFF, 0.14), -0.4, 0.4)
	hem := kit.Box(length+0.06, 0.12, 0.36, 0.05).Paint(kit.Gloss(0xFFC832))
	fork := kit.RoundedLoop(0.07, kit.Vec2{-0.5, -0.45}, kit.Vec2{0.85, -0.45}, kit.Vec2{0.55, 0}, kit.Vec2{0.85, 0.45}, kit.Vec2{-0.5, 0.45})
	tail := kit.Extrude(fork, 0.16, 0.04).Paint(kit.Gloss(cloth.Mix(kit.Ink, 0.22))).TurnZ(-7).At(end, -0.3, -0.3)
	return kit.Group(band, hem.At(0, 0.47, 0), hem.At(0, -0.47, 0), tail.Pair()).Mesh()
}
