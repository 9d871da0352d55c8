// Package sheets shows pages of the game's models as screens, for still pictures.
package sheets

import (
	"mergekeep/assets/rules"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
)

// sheet is a page of models, shown as a screen.
type sheet func(*paint.Canvas)

func (s sheet) Frame(ctx *screen.Context) { s(ctx.Canvas) }

// Poses lists the pages.
func Poses() []screen.Pose {
	pose := func(name string, page sheet) screen.Pose {
		return screen.Pose{Name: name, Open: func(*screen.Context) (screen.Screen, error) { return page, nil }}
	}
	return []screen.Pose{
		pose("towers", art.TowerSheet), pose("monsters", art.MonsterSheet), pose("props", art.PropSheet), {Name: "relics", Open: relics},
		pose("skins", art.SkinSheet), pose("emblems", art.MedalSheet),
	}
}

func relics(*screen.Context) (screen.Screen, error) {
	const firstWithRelics = 2
	set, err := rules.OfSeason("siege", firstWithRelics)
	return sheet(func(c *paint.Canvas) { art.RelicSheet(c, set.Defense.Relics) }), err
}
