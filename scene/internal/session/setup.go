package session

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

// siegeRules gives the run's rules if they have maps, ranks and banners, and otherwise nil.
func (s *Session) siegeRules() *defense.Rules {
	if game, ok := s.game.(replay.Defense); ok && game.Rules.HasRoads() {
		return game.Rules
	}
	return nil
}

// Daily reports whether the run is a day's.
func (s *Session) Daily() bool { return s.about.Daily }

// SetupTagID is the region of what DrawSetupTag draws.
var SetupTagID = ui.Named("setup-tag")

// SetupTagHeight is that region's height.
const SetupTagHeight = 68

// DrawSetupTag shows the run's banner and rank, and whether it is today's, with their rules in its tooltip.
// It is as wide as it needs, at one side of a row: 0 for the left and 0.5 for the middle. A run with none of these has no tag.
func (s *Session) DrawSetupTag(row gfx.Rect, side float32) {
	c, rules := s.ctx, s.siegeRules()
	if !s.hasSetupTag() {
		return
	}
	heading, detail := s.setupLines(rules)
	const picture = SetupTagHeight + 4
	width := min(picture+max(c.TextWidth(heading, 27), c.TextWidth(detail, c.SmallText()))+24, row.W)
	tag := gfx.R(row.X+(row.W-width)*side, row.Y, width, SetupTagHeight)
	c.Readout(tag)
	if c.Region(SetupTagID, tag).Hovered && rules != nil {
		c.Tooltip(SetupTagID, tag, describeSetup(c, rules))
	}
	icon := gfx.Centered(ui.CutLeft(&tag, picture, 4).Center(), picture, picture)
	if rules != nil {
		art.BannerIcon(c.Canvas, s.about.Banner, icon)
	} else {
		art.CalendarIcon(c.Canvas, icon)
	}
	c.Text(heading, tag.At(0, 0.31), paint.TextStyle{Size: 27, Color: paint.Cream, Lower: paint.Gold, MaxWidth: tag.W - 16})
	c.Text(detail, tag.At(0, 0.7), paint.TextStyle{Size: c.SmallText(), Color: paint.Lavender, MaxWidth: tag.W - 16})
}

func (s *Session) hasSetupTag() bool { return s.about.Daily || s.siegeRules() != nil }

// placeSetupTag puts the tag beside the title of the summary's panel or, if that is too narrow, moves the panel down from under it.
func (s *Session) placeSetupTag(panel *gfx.Rect) (row gfx.Rect, side float32) {
	const inset, leastWidth = 24, 220
	if beside := (panel.W-widestTitle)/2 - 2*inset; beside >= leastWidth || !s.hasSetupTag() {
		return gfx.R(inset, 14, beside, SetupTagHeight), 0
	}
	panel.Y += SetupTagHeight + 6
	return gfx.R(0, 0, panel.W, SetupTagHeight), 0.5
}

func (s *Session) setupLines(rules *defense.Rules) (heading, detail string) {
	c, seed := s.ctx, s.about.Seed
	if !s.about.Daily {
		return c.T("setup.rank_number", s.about.Rank), lore.Rank(c.Canvas, rules, s.about.Rank).Name
	}
	if rules == nil {
		return c.T("menu.daily"), paint.Format("%d-%02d-%02d", seed/10000, seed/100%100, seed%100)
	}
	detail = c.T("setup.rank_number", s.about.Rank)
	if par, known := c.Par(rules, seed); known {
		key := "setup.par_short"
		if int64(s.game.Score()) > par {
			key = "setup.par_beaten"
		}
		detail = paint.Format("%s · %s", detail, c.T(key, paint.Clock(par)))
	}
	return c.T("menu.daily"), detail
}

// describeSetup lists the banner, and every rule of the rank and the day.
func describeSetup(c *screen.Context, rules *defense.Rules) string {
	banner := lore.Banner(c.Canvas, rules, rules.Setup.Banner)
	words := paint.Format("%s · %s", banner.Name, c.T("setup.rank_number", rules.Setup.Rank))
	if rules.Setup.Banner.Star > 0 {
		words = paint.Format("%s\n%s", words, banner.Text)
	}
	for _, twist := range rules.ActiveTwists() {
		rule := lore.Twist(c.Canvas, rules, &twist)
		words = paint.Format("%s\n%s %s: %s", words, glyph.Play, rule.Name, rule.Text)
	}
	return words
}

// nextRoute is where "Try again" leads: to the screen that started the run, with the rank that a win has opened.
func (s *Session) nextRoute(openedRank int) screen.Route {
	switch {
	case s.siegeRules() == nil || !s.ctx.HasSetup(s.about.Mode):
		return screen.Title{Mode: s.about.Mode}
	case s.about.Daily:
		return screen.Daily{}
	}
	again := s.about.Setup()
	if !s.Practice {
		again.Rank = max(again.Rank, openedRank)
	}
	return screen.Setup{Show: again, Again: true}
}
