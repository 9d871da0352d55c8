// Package scores is the screen of the leaderboards: each course's, for all time or for today's seed,
// from the player's own runs or from a server.
package scores

import (
	"slices"
	"strconv"
	"time"

	"mergekeep/assets/rules"
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/sim/board"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
)

var tabs = func() (all []screen.Tab) {
	for _, m := range modes.All {
		all = append(all, screen.Tab{Key: "menu." + m.Name, Picture: m.Tab})
	}
	return all
}()

// choice is which board the player has asked for. Each field is the place of a button in its row.
type choice struct{ mode, source, period, rank int }

const online, today = 1, 1 // the second source and the second period

type scores struct {
	choice
	entrance   screen.Entrance
	clock      func(*screen.Context) int64 // Unix milliseconds
	zone       *time.Location
	localBoard func(*screen.Context, board.Query) (rows []board.Row, refuted int)

	asked    board.Query   // zero until the chosen board has been asked for
	today    defense.Setup // the day's, if that board has one
	standing board.Standing
	page     screen.Entrance
	scroll   ui.Scroll
}

// New opens the player's own board of a mode.
func New(ctx *screen.Context, to screen.Scores) screen.Screen {
	first := choice{mode: modes.Index(to.Mode), rank: ctx.Profile.LastChoice().Rank - 1}
	if to.Today {
		first.period = today
	}
	return &scores{choice: first, clock: (*screen.Context).UnixMillis, zone: time.Local, localBoard: auditAWhile}
}

func (s *scores) Frame(ctx *screen.Context) {
	ctx.Mixer.SetMusic(synth.TitleMusic, 0)
	s.entrance.Advance(ctx)
	s.follow(ctx)
	ctx.Wallpaper(gfx.Hex(0x2F7BEA), gfx.Hex(0x161A5E))
	l := arrange(ctx.Header(ctx.T("scores.title"), &s.entrance, 1840), ctx.Portrait(), len(s.venues()) > 1, s.venues()[0].Map != nil)

	s.entrance.Push(ctx, 1)
	s.drawPodium(ctx, l.podium)
	s.drawFooter(ctx, l.footer)
	ctx.Pop()
	s.entrance.Push(ctx, 2)
	s.drawList(ctx, l.list)
	if len(s.venues()) > 1 {
		s.chooseVenue(ctx, l.venues)
	}
	chosen := choice{
		rank:   s.chooseRank(ctx, l.ranks),
		source: ctx.Choice("source", l.source, s.source, ctx.T("scores.local"), ctx.T("scores.online")),
		period: ctx.Choice("period", l.period, s.period, ctx.T("scores.all_time"), ctx.T("scores.today")),
	}
	ctx.Pop()
	if chosen.mode = ctx.Tabs(l.tabs, &s.entrance, tabs, s.mode); chosen != s.choice {
		s.choice, s.asked = chosen, board.Query{}
	}
}

func (s *scores) venues() []screen.Venue { return screen.OfficialVenues(modes.All[s.mode].Name) }

func (s *scores) course(ctx *screen.Context) mode.Course {
	course := s.venues()[ctx.Chosen(s.venues())].Course
	if course.Map != "" {
		course.Rank = 1 + s.rank
	}
	return course
}

// chooseVenue leaves today's board for that of all time if another map than the day's is picked.
func (s *scores) chooseVenue(ctx *screen.Context, area gfx.Rect) {
	was := s.course(ctx).Map
	ctx.ChooseVenue(area, s.venues())
	if now := s.course(ctx).Map; was != "" && now != "" && now != was {
		s.period = 0
	}
}

var rankLabels = func() (labels []string) {
	for rank := range profile.TopRank {
		labels = append(labels, strconv.Itoa(1+rank))
	}
	return labels
}()

// chooseRank offers the ranks of a map's board. Today's board has the day's map and rank, and names them instead.
func (s *scores) chooseRank(ctx *screen.Context, area gfx.Rect) int {
	words := paint.TextStyle{Size: 30, Color: paint.Cream, Align: paint.Center, MaxWidth: area.W - 20}
	switch course := s.course(ctx); {
	case course.Map == "":
	case s.period == today:
		ctx.Well(area, 20)
		ctx.Text(ctx.T("scores.daily_setup", lore.MapName(ctx.Canvas, s.today.Map), s.today.Rank), area.Center(), words)
	default:
		ctx.Text(ctx.T("setup.rank"), ui.CutLeft(&area, 90, 8).Center(), words)
		beside := s.rank
		if ctx.Input.Pressed(gfx.KeyLeft) {
			beside--
		} else if ctx.Input.Pressed(gfx.KeyRight) {
			beside++
		}
		return ctx.Choice("rank", area, min(max(beside, 0), len(rankLabels)-1), rankLabels...)
	}
	return s.rank
}

// follow keeps the standing up with the choice, the date and the server.
func (s *scores) follow(ctx *screen.Context) {
	q := board.QueryFor(s.course(ctx))
	if s.period == today {
		q.Daily = board.DayOf(s.clock(ctx))
	}
	if q.Twisted() && q != s.asked {
		set, _ := rules.OfSeason(q.Mode, q.Season) // Built-in rules always load.
		s.today = set.Defense.DailySetup(q.Daily.Seed())
		q.Map = s.today.Map
		ctx.Choose(q.Course())
	}
	served := s.source == online && ctx.Online != nil
	if q != s.asked {
		s.asked, s.standing, s.page, s.scroll = q, board.Standing{}, screen.Entrance{}, ui.Scroll{}
		if served {
			ctx.Online.Refresh(q)
		}
	}
	switch {
	case served:
		wasLoading := s.standing.Loading
		if s.standing = ctx.Online.Standing(); wasLoading && !s.standing.Loading {
			s.page = screen.Entrance{}
		}
	case s.source != online && (s.page.Age == 0 || slices.ContainsFunc(s.standing.Rows, isChecking)):
		s.standing.Rows, s.standing.Refuted = s.localBoard(ctx, q)
	}
	s.page.Advance(ctx)
}

func isChecking(row board.Row) bool { return row.Proof == board.Checking }

// auditAWhile gives a part of the frame to rerunning the board's replays, so that it opens at once.
func auditAWhile(ctx *screen.Context, q board.Query) (rows []board.Row, refuted int) {
	const budgetMillis = 8
	began := ctx.UnixMillis()
	collection := board.Collection{Runs: ctx.Runs(), Rankable: rules.Rankable, Load: ctx.LoadRun, ReadRules: rules.Carried}
	return ctx.Audit.Board(collection, q, func() bool {
		spent := ctx.UnixMillis() - began
		return spent >= 0 && spent < budgetMillis
	})
}

// nameOf calls a player who gave no name what the rest of the game does.
func nameOf(ctx *screen.Context, row board.Row) string {
	if row.Nameless {
		return ctx.T("defense.nameless")
	}
	return row.Name
}

// watch opens a row's replay when its region is clicked, and reports whether the cursor is offered that.
func (s *scores) watch(ctx *screen.Context, id ui.ID, area gfx.Rect, row board.Row) (offered bool) {
	touch := ctx.Region(id, area)
	if row.Newer {
		ctx.Tooltip(id, area, ctx.T("scores.newer"))
	} else if s.source == online {
		ctx.Tooltip(id, area, ctx.T(proofKeys[row.Proof]))
	}
	if !watchable(row) {
		return false
	}
	if touch.Clicked {
		ctx.Sound(synth.Click)
		ctx.Open(screen.Theater{Replay: row.Replay, File: row.File})
	}
	return touch.Hovered
}

var proofKeys = [...]string{board.Unproved: "scores.unproved", board.Checking: "scores.checking", board.Verified: "scores.verified"}

func watchable(row board.Row) bool { return row.File != "" || row.Replay != nil }

type layout struct{ tabs, venues, ranks, source, period, podium, footer, list gfx.Rect }

func arrange(body gfx.Rect, portrait, hasVenues, hasRanks bool) (l layout) {
	const gap, venueHeight = screen.Gap, 124
	var switches gfx.Rect
	if portrait {
		l.tabs = ui.CutTop(&body, 88, gap)
		if hasVenues {
			l.venues = ui.CutTop(&body, venueHeight, gap)
		}
		switches = ui.CutTop(&body, 68, gap)
		if hasRanks {
			l.ranks = ui.CutTop(&body, 60, gap)
		}
		l.footer = ui.CutBottom(&body, 104, gap)
		l.podium = ui.CutTop(&body, min(body.H*0.52, body.W*0.8), gap)
	} else {
		body = gfx.Centered(body.Center(), body.W, min(body.H, 1000))
		l.podium = ui.CutLeft(&body, body.W*0.5, gap)
		l.tabs = ui.CutTop(&l.podium, 96, gap)
		if hasVenues {
			l.venues = ui.CutTop(&l.podium, venueHeight, gap)
		}
		l.footer = ui.CutBottom(&l.podium, 112, gap)
		switches = ui.CutTop(&body, 96, gap)
		if hasRanks {
			l.ranks = ui.CutTop(&body, 68, gap)
		}
	}
	l.source, l.period, l.list = ui.Cell(switches, 2, 1, gap, 0), ui.Cell(switches, 2, 1, gap, 1), body
	return l
}
