// Package modes describes how each mode appears in menus and lists. The title, the scores, the
// album and the list of replays range over [All], so a new mode appears in them by one entry here.
//
// A mode's words are the text keys menu.NAME, menu.NAME_about and album.best_NAME.
package modes

import (
	"slices"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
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
		Poster: func(c *paint.Canvas, area gfx.Rect, _ uint64) { art.QuarryIcon(c, area.Inset(10)) },
	},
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

// Index is a mode's place in All. A name that this release lacks gives the default's.
func Index(name string) int {
	return max(slices.IndexFunc(All, func(m Mode) bool { return m.Name == name }), 0)
}

// Named gives the mode at Index.
func Named(name string) Mode { return All[Index(name)] }
