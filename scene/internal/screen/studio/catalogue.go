package studio

import (
	"slices"

	"mergekeep/assets/model"
	"mergekeep/assets/model/castle"
	"mergekeep/assets/model/item"
	"mergekeep/assets/model/monster"
	"mergekeep/assets/model/scenery"
	"mergekeep/assets/model/shot"
	"mergekeep/assets/model/tower"
	"mergekeep/assets/model/treasure"
	"mergekeep/assets/model/trophy"
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/kind"
)

// builder makes one model. The tier picks among the forms of one that has several.
type builder func(kind.Tier) model.Mesh

// catalogue is every model of the game, on shelves.
var catalogue = [...]struct {
	name   string
	models []builder
}{
	{"monsters", each(int(monster.SpeciesCount), func(i int, _ kind.Tier) model.Mesh { return monster.Species(i).Build(monster.Pose{}, monster.Rank{}) })},
	{"towers", each(kind.AttributeCount, func(i int, tier kind.Tier) model.Mesh {
		return tower.Whole(kind.Attribute(i), 1+int(tier), 1+int(tier))
	})},
	{"items", each(kind.ItemCount, func(i int, _ kind.Tier) model.Mesh { return item.Mesh(kind.Item(i)) })},
	{"treasure", slices.Concat(
		[]builder{treasure.ShutChest},
		each(int(treasure.Book)+1, func(i int, tier kind.Tier) model.Mesh { return treasure.Medal(tier, treasure.Emblem(i)) }),
		each(len(trinkets), func(i int, _ kind.Tier) model.Mesh { return trinkets[i]() }),
	)},
	{"scenery", append([]builder{keep}, each(scenery.PropCount, func(i int, _ kind.Tier) model.Mesh { return scenery.Build(scenery.Prop(i)) })...)},
	{"shots", each(shot.PieceCount, func(i int, _ kind.Tier) model.Mesh { return shot.Build(shot.Piece(i)) })},
}

var trinkets = []func() model.Mesh{treasure.Coin, treasure.Gem, treasure.CoinPile, treasure.GemPile, treasure.Ingot, treasure.IngotPile, treasure.Crown, trophy.Calendar, trophy.Clapper}

func keep(tier kind.Tier) model.Mesh {
	return castle.Landscape.Mesh(min(castle.Stage(kind.Legendary-tier), castle.Ruined))
}

func each(count int, build func(i int, tier kind.Tier) model.Mesh) (builders []builder) {
	for i := range count {
		builders = append(builders, func(tier kind.Tier) model.Mesh { return build(i, tier) })
	}
	return builders
}

func (s *Screen) drawShelves(area gfx.Rect) {
	var labels [len(catalogue)]string
	for i, shelf := range catalogue {
		labels[i] = s.ctx.T("studio.shelf_" + shelf.name)
	}
	if chosen := s.ctx.Choice("shelf", area, s.stage.shelf, labels[:]...); chosen != s.stage.shelf {
		s.stage.shelf, s.stage.model = chosen, 0
	}
}
