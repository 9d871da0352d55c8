// Package setup is the two screens that come before a Siege: the one on which the player chooses its
// map, rank and banner, and the one that presents today's run.
package setup

import (
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
)

type chooser struct {
	rules *defense.Rules
	// custom rules are the player's own. They pay nothing, so nothing in them is locked.
	custom bool
	season int
	// shown may be locked, since the player can look at everything. lent may be started all the same.
	shown, lent defense.Setup
	// firstSeason puts the open field in place of all that.
	firstSeason bool

	// clickedKey is the keycap that has been clicked in this frame, or 0.
	clickedKey gfx.Key
	entrance   screen.Entrance
	prospect   prospect
}

// New opens the choice of the next run. Siege's rules must have maps.
func New(ctx *screen.Context, to screen.Setup) screen.Screen {
	set, custom := ctx.RuleSet(defense.Siege)
	c := &chooser{rules: set.Defense, custom: custom, season: set.Season(), shown: to.Show}
	if to.Show == (defense.Setup{}) {
		c.shown, c.firstSeason = ctx.Profile.LastChoice().Setup(), ctx.ChosenVenue(defense.Siege).Map == nil
	} else if to.Again {
		c.lent = to.Show
	}
	c.shown.Map, c.shown.Rank = c.rules.Maps[c.mapIndex()].Name, min(c.shown.Rank, c.rules.TopRank())
	return c
}

func (c *chooser) Frame(ctx *screen.Context) {
	ctx.Mixer.SetMusic(synth.TitleMusic, 0)
	c.entrance.Advance(ctx)
	ctx.Wallpaper(gfx.Hex(0x2FA86A), gfx.Hex(0x0F2E44))
	body := pushPage(ctx, ctx.Header(ctx.T("setup.title"), &c.entrance, widePage.X))
	defer ctx.Pop()

	var maps, ranks, footer gfx.Rect
	if ctx.Portrait() {
		footer, maps, ranks = ui.CutBottom(&body, 240, screen.Gap), ui.CutTop(&body, 296, screen.Gap), ui.CutTop(&body, 300, screen.Gap)
	} else {
		footer, maps, ranks = ui.CutBottom(&body, 132, screen.Gap), ui.CutLeft(&body, 470, screen.Gap), ui.CutLeft(&body, 520, screen.Gap)
	}
	was := c.shown
	for i, part := range [...]struct {
		area gfx.Rect
		draw func(*chooser, *screen.Context, gfx.Rect)
	}{{maps, (*chooser).drawMaps}, {ranks, (*chooser).drawRanks}, {body, (*chooser).drawBanners}} {
		c.entrance.Push(ctx, 1+i)
		if c.firstSeason && i > 0 {
			ctx.Push(gfx.Identity(), 0.3)
			part.draw(c, ctx, part.area)
			ctx.Pop()
		} else {
			part.draw(c, ctx, part.area)
		}
		ctx.Pop()
	}
	c.takeKeys(ctx)
	if c.shown != was {
		c.firstSeason = false
		c.remember(ctx)
	}
	c.entrance.Push(ctx, 4)
	c.drawFooter(ctx, footer)
	ctx.Pop()
}

func (c *chooser) mapIndex() int {
	return max(slices.IndexFunc(c.rules.Maps, func(m defense.Map) bool { return m.Name == c.shown.Map }), 0)
}

func (c *chooser) course() mode.Course {
	if c.firstSeason {
		return mode.Course{Mode: defense.Siege}
	}
	return mode.NewCourse(defense.Siege, c.season, c.shown.Map, c.shown.Rank)
}

// remember keeps what is shown as the next run's choice, unless some of it is locked.
func (c *chooser) remember(ctx *screen.Context) {
	ctx.Choose(c.course())
	if choice, builtIn := profile.ChoiceOf(c.shown); builtIn && !c.custom && choice != ctx.Profile.LastChoice() && ctx.Profile.Choose(choice) == nil {
		ctx.SaveProfile()
	}
}

func (c *chooser) start(ctx *screen.Context) {
	c.remember(ctx)
	run := screen.RunOn(c.course(), uint64(ctx.UnixMillis()))
	if !c.firstSeason {
		run.Banner = c.shown.Banner
	}
	ctx.Restart(run)
}
