package treasure

import (
	"mergekeep/assets/model/internal/kit"
	"mergekeep/sim/kind"
)

// Style is a set of four chests. In each, a tier keeps its colour, and has more ornament than the one below.
type Style uint8

// The styles.
const (
	Plain Style = iota
	Gift
	Sailor
	Cake
	Clockwork
	Mimic
	Styles = iota
)

var designs = [Styles]func(kind.Tier) design{
	Plain: func(tier kind.Tier) design { return [...]func() design{woodsman, keep, fiend, royal}[tier]() },
	Gift:  gift, Sailor: sailor, Cake: cake, Clockwork: clockwork, Mimic: mimic,
}

// tierColors are for the boards of a styled chest, and tierJewels for its stones.
var (
	tierColors = [kind.TierCount]kit.RGB{0x4CBF45, 0x2A72E8, 0x9A45EE, 0xE02448}
	tierJewels = [kind.TierCount]kit.Paint{emerald, sapphire, amethyst, diamond}
)

// from gives an ornament to the chests of a tier and above.
func from(least, tier kind.Tier, ornament kit.Part) kit.Part {
	if tier < least {
		return kit.Part{}
	}
	return ornament
}

// gilded is a trim's paint, which on a Legendary chest is gold.
func gilded(tier kind.Tier, paint kit.Paint) kit.Paint {
	if tier == kind.Legendary {
		return gold
	}
	return paint
}

// flatRoof has upright sides and a level top.
func flatRoof(height float32) roof {
	const eave = MouthDepth / 2
	return roof{planks: 6, steps: 6, at: gabled(
		v2{eave, 0}, v2{eave - 0.03, height}, v2{eave / 2, height + 0.01}, v2{0, height + 0.012}, v2{-eave / 2, height + 0.01}, v2{0.03 - eave, height}, v2{-eave, 0},
	)}
}

// sideWings spread from both ends of the box.
func sideWings(feathers, arm kit.Paint) kit.Part {
	return wing(feathers, arm).Scale(1.15).TurnY(4).At(MouthWidth/2+0.2, MouthHeight-0.1, -0.1).Pair()
}

func ballFoot(paint kit.Paint) kit.Part {
	return kit.Ellipsoid(0.23, 0.17, 0.23).Paint(paint).At(0, 0.15, 0)
}
