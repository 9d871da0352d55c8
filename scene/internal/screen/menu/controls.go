package menu

import (
	"mergekeep/assets/settings"
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/card"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// door is a tile that opens another screen. Its name is its ID and its text key.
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

func (t *title) doors(ctx *screen.Context, area gfx.Rect) {
	for i := range doors {
		d := doors[i]
		tile := ui.Cell(area, len(doors), 1, screen.Gap, i)
		t.entrance.PushSolid(ctx, i)
		if ctx.Tile(ui.Named(d.name), tile, ui.Button{Label: ctx.T("menu." + d.name)}, func(in gfx.Rect) { d.picture(ctx.Canvas, in) }) {
			if d.to == (screen.Scores{}) {
				d.to = screen.Scores{Mode: t.mode}
			}
			ctx.Open(d.to)
		}
		if waiting := len(ctx.Profile.Vault); d.to == (screen.Vault{}) && waiting > 0 {
			ctx.Notch(tile.At(1, 0).Add(gfx.V(-16, 4)), paint.Whole(waiting), ui.Red)
		}
		ctx.Pop()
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
	for i, mode := range modes.All {
		tile := ui.Cell(area, len(modes.All), 1, screen.Gap, i)
		chosen := t.mode == mode.Name
		button := ui.Button{Color: ui.Violet, Face: func(face gfx.Rect) { drawMode(ctx, face, mode.Name, mode.Symbol) }}
		if chosen {
			button.Color = ui.Blue
		}
		t.entrance.PushSolid(ctx, len(doors)+i)
		if chosen {
			ctx.Box(tile.Inset(-8), paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: 34, Line: 4})
		}
		if ctx.Button(ui.Named(mode.Name), tile, button) {
			t.mode, t.modeChosen = mode.Name, true
		}
		if chosen {
			ctx.Notch(tile.At(1, 0).Add(gfx.V(-12, 4)), glyph.Check, ui.Green)
		}
		ctx.Pop()
	}
}

// venue is where a run of a mode would be played now.
func venue(ctx *screen.Context, mode string) screen.Venue {
	venues := ctx.Venues(mode)
	return venues[ctx.Chosen(venues)]
}

// chooseVenue offers the chosen mode's maps and seasons.
func (t *title) chooseVenue(ctx *screen.Context, area, modeRow gfx.Rect) {
	t.entrance.PushSolid(ctx, len(doors))
	defer ctx.Pop()
	// A tray points at the mode's tile, or each map would seem to belong to the mode under it.
	tray := paint.BoxStyle{Top: paint.Deepen(ui.Blue), Bottom: paint.Deepen(paint.Deepen(ui.Blue)), Radius: 34, Line: 4}
	tile := ui.Cell(modeRow, len(modes.All), 1, screen.Gap, modes.Index(t.mode))
	ctx.Box(gfx.R(tile.X+30, area.Y+area.H/2, tile.W-60, tile.Center().Y-area.Center().Y), tray)
	ctx.Box(area, tray)
	if ctx.ChooseVenue(area.Inset(12), ctx.Venues(t.mode)) {
		t.modeChosen, t.venueChosen = true, true
	}
}

// theme is the player's own, until they choose a map and it shows that one's.
func (t *title) theme(ctx *screen.Context) profile.Theme {
	theme := ctx.Profile.Theme
	if m := venue(ctx, t.mode).Map; m != nil && t.venueChosen {
		theme = landscape.ThemeOf(m)
	}
	return theme
}

// drawMode names a family of modes, and describes the course of it that would be played.
func drawMode(ctx *screen.Context, face gfx.Rect, family, icon string) {
	chosen := venue(ctx, family)
	mode := chosen.Course.Mode
	about := ctx.T("menu." + mode + "_about")
	if chosen.Map != nil {
		about = ctx.T("course.roads_about")
	}
	words := paint.TextStyle{Size: 24, Align: paint.Center, MaxWidth: face.W - 24}
	ctx.Text(icon+" "+ctx.T("menu."+family), face.At(0.5, 0.23), paint.TextStyle{Size: 46, Align: paint.Center, MaxWidth: words.MaxWidth})
	ctx.Text(about, face.At(0.5, 0.52), words)

	plate := gfx.Centered(face.At(0.5, 0.8), face.W-28, 44)
	ctx.Well(plate, plate.H)
	record := ctx.T("menu.no_best")
	words.Size, words.Color, words.MaxWidth = 26, paint.Lavender, plate.W-24
	if _, custom := ctx.RuleSet(mode); custom {
		record, words.Color = glyph.Warning+" "+ctx.T("menu.custom"), paint.GoldDeep
		ctx.Tooltip(ui.Named(family), face, ctx.T("menu.custom_about"))
	} else if best := ctx.Profile.BestOn(chosen.Course); best > 0 {
		record, words.Color = score.Icon(mode)+" "+ctx.T("menu.best", score.Write(mode, best)), paint.Gold
	}
	ctx.Text(record, plate.Center(), words)
}

// start takes the nickname, and has the main button: Continue if a run is saved, or else Play.
func (t *title) start(ctx *screen.Context, name, play gfx.Rect) {
	t.entrance.PushSolid(ctx, len(doors)+len(modes.All))
	defer ctx.Pop()
	ctx.Settings.Nickname = ctx.TextField(ui.Named("nickname"), name, ctx.Settings.Nickname, ctx.T("menu.nickname"), settings.CheckNickname)

	breath := float32(1)
	if !ctx.Comfort.ReducedMotion {
		breath += 0.015 * fx.Sin(t.entrance.Age*4)
	}
	ctx.PushScale(play.Center(), breath, 1)
	defer ctx.Pop()
	if saved := ctx.Saved(); saved != nil {
		t.resume(ctx, play, saved.Summary)
	} else if ctx.Button(ui.Named("play"), play, ui.Button{Label: glyph.Play + " " + ctx.T("menu.play"), Color: ui.Green, Size: 68, Key: gfx.KeyEnter}) {
		t.play(ctx)
	}
}

func (t *title) play(ctx *screen.Context) {
	ctx.Restart(screen.RunOn(venue(ctx, t.mode).Course, uint64(ctx.UnixMillis())))
}

func (t *title) resume(ctx *screen.Context, area gfx.Rect, saved replay.Summary) {
	button := ui.Button{Color: ui.Green, Face: func(face gfx.Rect) {
		style := paint.TextStyle{Size: 48, Align: paint.Center, MaxWidth: face.W - 36}
		ctx.Text(glyph.Play+" "+ctx.T("menu.continue"), face.At(0.5, 0.4), style)
		style.Size, style.Color = 26, paint.Cream
		ctx.Text(modes.Title(ctx.Canvas, saved.Course())+"  "+score.Write(saved.Mode, int64(saved.Score)), face.At(0.5, 0.8), style)
	}}
	if !t.modeChosen {
		button.Key = gfx.KeyEnter
	}
	if ctx.Button(ui.Named("continue"), area, button) {
		ctx.Restart(screen.Continue{})
	}
}
