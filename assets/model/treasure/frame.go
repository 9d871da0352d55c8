package treasure

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
	"mergekeep/sim/kind"
)

// FrameCorner is the ornament of a card's top left corner, centred on the origin with a radius of about 1.
func FrameCorner(tier kind.Tier) model.Mesh {
	leaf := kit.Extrude(kit.RoundedLoop(0.2, v2{0, -0.55}, v2{1.2, -0.4}, v2{2.2, 0.12}, v2{1.2, 0.45}, v2{0, 0.55}), 0.4, 0.12)
	leaves := kit.Group(leaf, leaf.Stretch(1, -1, 1).TurnZ(-90)).At(0, 0, -0.25)
	return [...]kit.Part{
		kind.Common:    rivet(0.55, silver),
		kind.Rare:      jewel(6, 0.72, sapphire, silver),
		kind.Epic:      kit.Group(leaves.Scale(0.8).Paint(silver), jewel(4, 0.9, amethyst, gold)),
		kind.Legendary: kit.Group(leaves.Paint(gold), jewel(4, 0.95, diamond, gold)),
	}[tier].Mesh()
}

// Crown stands on the origin, with a radius of about 1.
func Crown() model.Mesh { return crown().Mesh() }

// Pedestal is the platform under a hero. Its top is at height 0, and its radius is about 1.
func Pedestal() model.Mesh {
	step := func(radius, top, height float32, paint kit.Paint) kit.Part {
		return kit.Cylinder(radius, height, 0.035).Paint(paint).At(0, top-height, 0)
	}
	return kit.Group(
		step(0.98, 0, 0.08, gold), step(0.9, -0.07, 0.2, kit.Gloss(0xC81D45)), step(1.06, -0.26, 0.1, gold),
		kit.Gem(4, 0.075, 0.05).Paint(diamond).At(0, -0.17, 0.9).Ring(14),
	).Mesh()
}
