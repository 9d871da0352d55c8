// Package menu is the title screen: the logo over a small battle, and the way into everything else.
package menu

import (
	"cmp"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

type title struct {
	mode        string
	modeChosen  bool // by the player, who must then want a new run
	venueChosen bool
	entrance    screen.Entrance
	land        landscape.Picture
	landed      int // how many of the logo's letters have been heard
}

// New opens the title screen. Unless it is told a mode, it chooses the one that has custom rules, or else Siege.
func New(ctx *screen.Context, to screen.Title) screen.Screen {
	usual := modes.All[0].Name
	for _, m := range mode.All {
		if _, custom := ctx.RuleSet(m.Name); custom {
			usual = m.Name
		}
	}
	return &title{mode: mode.Family(cmp.Or(to.Mode, usual))}
}

// Poses lists the screen's typical states.
func Poses() []screen.Pose {
	return []screen.Pose{
		{Name: "title", Open: func(ctx *screen.Context) (screen.Screen, error) { return New(ctx, screen.Title{}), nil }},
		{Name: "title-quarry", Open: func(ctx *screen.Context) (screen.Screen, error) {
			ctx.Choose(mode.Course{Mode: quarry.Sprint, Season: 2})
			return New(ctx, screen.Title{Mode: quarry.Sprint}), nil
		}},
		{Name: "title-continue", Open: func(ctx *screen.Context) (screen.Screen, error) {
			ctx.SaveRun(&replay.Replay{Summary: replay.Summary{Mode: defense.Siege, Season: 2, Map: "desert", Rank: 1, Score: 412}})
			return New(ctx, screen.Title{}), nil
		}},
	}
}

func (t *title) Frame(ctx *screen.Context) {
	ctx.Mixer.SetMusic(synth.TitleMusic, 0)
	t.entrance.Advance(ctx)
	hasVenues := len(ctx.Venues(t.mode)) > 1
	l := arrange(ctx.Size, ctx.Saved() != nil, hasVenues)
	t.drawScene(ctx, l)
	t.drawLogo(ctx, l.logo)

	corner := ctx.TopBar()
	if ctx.Button(ui.Named("quit"), corner, ui.Button{Label: glyph.Close, Color: ui.Red, Tip: ctx.T("menu.quit")}) {
		ctx.Quit()
	}
	if ctx.Button(ui.Named("settings"), l.settings, ui.Button{Label: glyph.Gear, Tip: ctx.T("menu.settings")}) {
		ctx.Open(screen.Settings{})
	}
	t.doors(ctx, l.doors)
	if hasVenues {
		t.chooseVenue(ctx, l.venues, l.modes)
	}
	t.chooseMode(ctx, l.modes)
	t.daily(ctx, l.daily)
	t.newRun(ctx, l.newRun)
	t.start(ctx, l.name, l.play)
}

func (t *title) drawScene(ctx *screen.Context, l layout) {
	battle := newBattle(ctx.Canvas, l.stage, t.entrance.Age)
	t.land.Draw(ctx.Canvas, battle.site(t.theme(ctx)), landscape.Weather{Time: ctx.Now, Vignette: ctx.Ink().Fade(0.4)})
	ctx.Sunburst(gfx.Centered(l.logo.Center(), min(l.logo.W*1.3, 1600), l.logo.H*1.9), paint.Cream.Fade(0.7))
	battle.draw()
	ctx.Sunburst(battle.chest().Inset(-battle.unit*0.6), paint.Gold)
	ctx.FloatChest(kind.Legendary, battle.chest(), false)
	ctx.Box(l.shade, paint.BoxStyle{Top: ctx.Ink().Fade(0), Bottom: ctx.Ink().Fade(0.85)})
}

func (t *title) Close(*screen.Context) { t.land.Close() }

// layout is where the title's parts lie. The stage is the ground that the battle stands on.
type layout struct{ logo, stage, shade, settings, doors, modes, venues, daily, newRun, name, play gfx.Rect }

func arrange(size gfx.Vec2, saved, hasVenues bool) (l layout) {
	const gap, cornerSide, offerHeight, venueHeight = screen.Gap, 76, 88, 134
	const leastForSettings = 720 // a narrower top bar has no room for that button
	frame := gfx.R(0, 0, size.X, size.Y)
	room := frame.Inset(screen.Margin)
	l.settings = gfx.R(room.X+cornerSide+gap, room.Y, cornerSide, cornerSide)
	if size.Y > size.X {
		room = gfx.Centered(room.Center(), min(room.W, 900), room.H)
		l.doors = ui.CutBottom(&room, 132, 2*gap)
		row := ui.CutBottom(&room, 116, gap+4)
		l.play = ui.CutRight(&row, row.W*0.5, gap)
		l.name = gfx.Centered(row.Center(), row.W, 84)
		l.modes = ui.CutBottom(&room, 190, gap)
		// The venues and the offers lie over the foot of the stage, which so keeps its size from mode to mode.
		above := room
		if hasVenues {
			l.venues = ui.CutBottom(&above, venueHeight, gap-4)
		}
		offers := ui.CutBottom(&above, offerHeight, 0)
		ui.CutBottom(&room, offerHeight+venueHeight+gap, 0)
		if size.X < leastForSettings {
			l.settings = ui.CutLeft(&offers, offerHeight, gap)
		}
		l.daily, l.newRun = ui.Cell(offers, 2, 1, gap, 0), ui.Cell(offers, 2, 1, gap, 1)
		if !saved {
			l.daily.X = offers.Center().X - l.daily.W/2
		}
		ui.CutTop(&room, 100, 0)
		l.logo = ui.CutTop(&room, room.H*0.47, 0)
		ui.CutTop(&room, room.H*0.3, 0)
	} else {
		dock := ui.CutBottom(&room, 196, gap)
		dock = gfx.Centered(dock.Center(), min(dock.W, 1900), dock.H)
		l.play = ui.CutRight(&dock, dock.W*0.185, 2*gap)
		l.newRun = gfx.R(l.play.X, l.play.Y-offerHeight-gap+4, l.play.W, offerHeight)
		l.daily = gfx.R(l.settings.X+cornerSide+2*gap, room.Y, 330, cornerSide)
		l.name = ui.CutTop(&l.play, 66, gap-4)
		l.doors = ui.CutLeft(&dock, dock.W*0.45, 2*gap)
		ui.CutTop(&l.doors, 50, 0)
		l.modes, l.venues = dock, gfx.R(dock.X-8, dock.Y-venueHeight-14, dock.W+16, venueHeight)
		ui.CutTop(&room, 56, 0)
		l.logo = ui.CutTop(&room, room.H*0.39, 0)
		l.logo = gfx.Centered(l.logo.Center(), size.X*0.64, l.logo.H)
		ui.CutTop(&room, room.H*0.32, 0)
		room.Y -= venueHeight * 0.4 // so that the front row of the battle is seen above the venues
	}
	l.stage = gfx.Centered(room.Center(), min(size.X, 2600), room.H)
	l.shade = ui.CutBottom(&frame, size.Y-l.modes.Y+gap, 0).Inset(-2)
	return l
}

// NoticeTop keeps notices off the logo.
func (*title) NoticeTop() float32 { return 0.42 }
