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
