package menu

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/card"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/mode"
)

// door is a picture that opens another screen. Its name is its ID and its text key.
type door struct {
	name    string
	to      screen.Route
	picture func(*paint.Canvas, gfx.Rect)
}

var doors = [...]door{
	{"vault", screen.Vault{}, func(c *paint.Canvas, area gfx.Rect) { art.ChestIcon(c, kind.Common, area) }},
	{"album", screen.Album{}, drawHand},
	{"scores", screen.Scores{}, func(c *paint.Canvas, area gfx.Rect) { art.CupIcon(c, 0, area) }},
	{"replays", screen.Theater{}, art.ClapperIcon},
	{"showcase", screen.Showcase{Start: reveal.Sample{Subject: reveal.ChestSubject, Tier: kind.Legendary, Seed: 1}},
		func(c *paint.Canvas, area gfx.Rect) { art.ChestIcon(c, kind.Legendary, area.Inset(-area.W*0.08)) }},
}

// drawHand fans out a few cards.
func drawHand(c *paint.Canvas, area gfx.Rect) {
	const fan, width = 0.36, 0.62
	size := gfx.V(width, width*card.Aspect).Mul(area.W)
	for i, attribute := range [...]kind.Attribute{kind.Ball, kind.Fire, kind.Water} {
		place := [...]float32{-1, 1, 0}[i] // the middle one lies on top
		c.Push(gfx.Place(area.At(0.5+0.12*place, 0.92), fan*place, 1, 1), 1)
		card.Tower(c, gfx.R(-size.X/2, -size.Y, size.X, size.Y), loot.Card{Attribute: attribute, Star: 1 + i}, 0)
		c.Pop()
	}
}

// quiet is the colour of the buttons that should not draw the eye.
var quiet = gfx.Hex(0x43377E)

// doors are bare pictures, since none of them is the next thing to do.
func (t *title) doors(ctx *screen.Context, area gfx.Rect) {
	t.entrance.PushSolid(ctx, 3)
	defer ctx.Pop()
	for i, d := range doors {
		cell := ui.Cell(area, len(doors), 1, 4, i)
		touch, words := ctx.Region(ui.Named(d.name), cell), paint.TextStyle{Size: 24, Color: paint.Lavender, Align: paint.Center, MaxWidth: cell.W - 8}
		if touch.Hovered {
			ctx.Box(cell, paint.BoxStyle{Top: paint.Cream.Fade(0.16), Radius: 18})
			words.Color = gfx.White
		}
		ctx.Text(ctx.T("menu."+d.name), ui.CutBottom(&cell, 32, 0).Center(), words)
		d.picture(ctx.Canvas, gfx.Centered(cell.Center(), cell.H, cell.H))
		if touch.Clicked {
			if ctx.Sound(synth.Click); d.to == (screen.Scores{}) {
				d.to = screen.Scores{Mode: t.mode}
			}
			ctx.Open(d.to)
		}
	}
}

func (t *title) chooseMode(ctx *screen.Context, area gfx.Rect) {
	// Letters are typed into the nickname, so only the arrows choose a mode.
	for i, key := range [...]gfx.Key{gfx.KeyLeft, gfx.KeyRight} {
		if ctx.Input.Pressed(key) {
			beside := modes.Index(t.mode) + 2*i - 1
			t.mode = modes.All[min(max(beside, 0), len(modes.All)-1)].Name
			t.modeChosen = true
			ctx.Sound(synth.Click)
		}
	}
	t.entrance.PushSolid(ctx, 3)
	defer ctx.Pop()
	for i, mode := range modes.All {
		button := ui.Button{Label: paint.Format("%s %s", mode.Symbol, ctx.T("menu."+mode.Name)), Color: quiet, Size: 30}
		if ctx.Hot() == ui.Named(mode.Name) {
			button.Tip = describeMode(ctx, mode.Name)
		}
		if t.mode == mode.Name {
			button.Color = ui.Violet
		}
		tile := ui.Cell(area, len(modes.All), 1, 10, i)
		if t.mode == mode.Name {
			ctx.Box(tile.Inset(-4), paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: 24})
		}
		if ctx.Button(ui.Named(mode.Name), tile, button) {
			t.mode, t.modeChosen = mode.Name, true
		}
	}
}

// describeMode says what the course of a family that would be played is like, and gives the record on it.
func describeMode(ctx *screen.Context, family string) string {
	course := nextCourse(ctx, family)
	if _, custom := ctx.RuleSet(course.Mode); custom {
		return ctx.T("menu.custom_about")
	}
	about, record := ctx.T(paint.Format("menu.%s_about", course.Mode)), ctx.T("menu.no_best")
	if course.Map != "" {
		about = ctx.T("course.roads_about")
	}
	if best := ctx.Profile.BestOn(course); best > 0 {
		record = ctx.T("menu.best", score.Write(course.Mode, best))
	}
	return paint.Format("%s\n%s\n%s", modes.Title(ctx.Canvas, course), about, record)
}

// nextCourse is the one on which a new run of a family would be played, unless the player sets up another.
func nextCourse(ctx *screen.Context, family string) mode.Course {
	course := ctx.ChosenVenue(family).Course
	if _, custom := ctx.RuleSet(family); course.Map != "" && !custom {
		last := ctx.Profile.LastChoice().Setup()
		course.Map, course.Rank = last.Map, last.Rank
	}
	return course
}

// chooseVenue offers the variants and seasons of a mode that has no screen for setting up a run.
func (t *title) chooseVenue(ctx *screen.Context, area gfx.Rect) {
	t.entrance.PushSolid(ctx, 2)
	defer ctx.Pop()
	ctx.Readout(area)
	if ctx.ChooseVenue(area.Inset(14), ctx.Venues(t.mode)) {
		t.modeChosen = true
	}
}
