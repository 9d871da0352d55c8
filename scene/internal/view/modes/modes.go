// Package modes describes how each mode appears in menus and lists. The title, the scores, the
// album and the list of replays range over [All], so a new mode appears in them by one entry here.
//
// A mode's words are the text keys menu.NAME, menu.NAME_about album.best_NAME and reveal.NAME.
package modes

import (
	"slices"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
)

// Mode is one mode's look.
type Mode struct {
	// Name is the mode's name in the simulation, and in text keys.
	Name string
	// Symbol is the character that stands before its title.
	Symbol string
	// Tab and Trophy fit the mode's picture into a square: a small one, and the album's large one.
	Tab, Trophy func(c *paint.Canvas, area gfx.Rect)
	// Poster fits a picture of one run into a square. Runs on the same seed look alike.
	Poster func(c *paint.Canvas, area gfx.Rect, seed uint64)
}

// posterMonsters is how many different monsters the posters of one mode show.
const posterMonsters = 7

// All lists the modes in the order of the menus, the default first.
var All = []Mode{
	{
		Name: defense.Siege, Symbol: glyph.Sword,
		Tab: drawBoss, Trophy: drawBoss,
		Poster: func(c *paint.Canvas, area gfx.Rect, seed uint64) {
			const levelsBetweenBosses = 5
			art.MonsterIcon(c, art.Monster{Level: levelsBetweenBosses * (1 + int(seed%posterMonsters)), Star: 1, Boss: true}, area.Inset(6))
		},
	},
	{
		Name: defense.Classic, Symbol: glyph.Shield,
		Tab: inset(drawMonster, 0.08), Trophy: inset(drawMonster, 0.1),
		Poster: func(c *paint.Canvas, area gfx.Rect, seed uint64) {
			art.MonsterIcon(c, art.Monster{Level: 1 + int(seed%posterMonsters), Star: 1}, area.Inset(6))
		},
	},
	{
		Name: quarry.Mode, Symbol: glyph.Stones,
		Tab: art.QuarryIcon, Trophy: inset(art.QuarryIcon, 0.1),
		Poster: poster(art.QuarryIcon),
	},
}

// variants are offered among the courses of their family, so they have no place of their own in All.
var variants = []Mode{
	{Name: quarry.Sprint, Symbol: glyph.Bolt, Tab: art.SprintIcon, Trophy: inset(art.SprintIcon, 0.1), Poster: poster(art.SprintIcon)},
	{Name: quarry.Blitz, Symbol: glyph.Clock, Tab: art.BlitzIcon, Trophy: inset(art.BlitzIcon, 0.1), Poster: poster(art.BlitzIcon)},
}

// poster shows the same picture for every seed.
func poster(draw func(*paint.Canvas, gfx.Rect)) func(*paint.Canvas, gfx.Rect, uint64) {
	return func(c *paint.Canvas, area gfx.Rect, _ uint64) { draw(c, area.Inset(10)) }
}

func drawBoss(c *paint.Canvas, area gfx.Rect) {
	art.MonsterIcon(c, art.Monster{Level: 20, Star: 1, Boss: true}, area)
}

func drawMonster(c *paint.Canvas, area gfx.Rect) {
	art.MonsterIcon(c, art.Monster{Level: 2, Star: 1}, area)
}

// inset leaves a margin around a picture, as a share of its width.
func inset(draw func(*paint.Canvas, gfx.Rect), margin float32) func(*paint.Canvas, gfx.Rect) {
	return func(c *paint.Canvas, area gfx.Rect) { draw(c, area.Inset(area.W*margin)) }
}

// Index is the place in All of a mode's family. A name that this release lacks gives the default's.
func Index(name string) int {
	return max(slices.IndexFunc(All, func(m Mode) bool { return m.Name == mode.Family(name) }), 0)
}

// Named gives a variant, or else the mode at Index.
func Named(name string) Mode {
	if i := slices.IndexFunc(variants, func(m Mode) bool { return m.Name == name }); i >= 0 {
		return variants[i]
	}
	return All[Index(name)]
}
