package defense

import (
	"cmp"
	"slices"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/field"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
)

// ending is a run that is over, or given up, and settled with the profile.
type ending struct {
	outcome profile.Outcome
	// shown is when the summary appears, which is once the castle has fallen.
	shown float64
	// record is a beaten record whose reveal is still on offer.
	record bool
	heroes []defense.Tower // by damage dealt
}

// end settles the run, once.
func (s *Screen) end() {
	if s.ending != nil {
		return
	}
	e := &ending{outcome: s.account.settle(s.game), shown: s.ctx.Now}
	if s.game.Over {
		e.shown += field.FallSeconds
	}
	e.outcome.NewRecord = e.outcome.NewRecord && !s.account.practice
	e.record = e.outcome.NewRecord && e.outcome.Previous > 0
	e.heroes = slices.DeleteFunc(slices.Concat(s.game.Field, s.game.Bench), func(t defense.Tower) bool { return t.Dealt == 0 })
	slices.SortStableFunc(e.heroes, func(a, b defense.Tower) int { return cmp.Compare(b.Dealt, a.Dealt) })
	s.ending, s.panel, s.grip = e, panel{}, grip{}
}

// Ended reports whether the run is over or given up.
func (s *Screen) Ended() bool { return s.ending != nil }

func (s *Screen) drawEnding() {
	const entrance = 0.35
	c, e := s.ctx, s.ending
	age := c.Since(e.shown)
	if age < 0 {
		if c.Region(ui.Named("falling"), c.Frame()).Clicked || c.KeyPressed(gfx.KeyEnter) {
			e.shown = c.Now
		}
		return
	}
	arrived := fx.Span(age, 0, entrance)
	c.Dim(ui.Named("ended"), 0.66*arrived)
	size := gfx.V(1400, 850)
	if c.Portrait() {
		size = gfx.V(752, 1400)
	}
	room := c.Frame().Inset(margin)
	scale := min(room.W/size.X, room.H/size.Y, 1)
	corner := room.Center().Sub(size.Mul(scale / 2)).Add(gfx.V(0, 120*s.motion()*(1-fx.Back(arrived))))
	c.Push(gfx.Place(corner, 0, scale, scale), fx.Out(arrived))
	s.drawSummary(gfx.R(0, 0, size.X, size.Y), age)
	c.Pop()
}

func (s *Screen) drawSummary(area gfx.Rect, age float32) {
	c := s.ctx
	banner := gfx.Centered(area.At(0.5, 0).Add(gfx.V(0, 50)), 660, 100)
	ui.CutTop(&area, 50, 0)
	c.Panel(area)
	title, metal := "summary.fallen", ui.Red
	switch {
	case s.game.Won:
		title, metal = "summary.victory", paint.Gold
	case !s.game.Over:
		title, metal = "summary.given_up", ui.Violet
	}
	c.Nameplate(banner, c.T(title), metal)

	area = area.Inset(28)
	ui.CutTop(&area, 34, 0)
	s.drawNextSteps(ui.CutBottom(&area, 100, 8))
	s.drawFootnote(ui.CutBottom(&area, 44, 6))
	var score, tallies, chart gfx.Rect
	if c.Portrait() {
		score, tallies, chart = ui.CutTop(&area, 210, gap), ui.CutTop(&area, 88, 16), ui.CutTop(&area, 310, 16)
	} else {
		top := ui.CutTop(&area, 196, 16)
		score = ui.CutLeft(&top, 760, 16)
		tallies, chart = top, ui.CutLeft(&area, 760, 16)
	}
	s.drawScore(score, age)
	s.drawRunTallies(tallies)
	grown := fx.InOut(fx.Span(age, 0.3, 1.5))
	s.drawChart(chart, grown)
	s.drawHeroes(area, grown)
}

// drawScore rolls the survival time up, and then stamps the record on it.
func (s *Screen) drawScore(area gfx.Rect, age float32) {
	const rolled = 1.2
	c, outcome := s.ctx, s.ending.outcome
	at := area.At(0.5, 0.47)
	c.Glow(at, area.W*0.42, area.H*0.62, paint.GoldDeep.Fade(0.4))
	c.Text(c.T("summary.survived", s.nickname()), area.At(0.5, 0.09), paint.TextStyle{Size: 30, Color: paint.Lavender, Align: paint.Center, MaxWidth: area.W})
	c.PushScale(at, 1+0.15*fx.Wobble((age-rolled)/0.5, 1.5), 1)
	seconds := float32(s.game.Score()) * fx.Out(fx.Span(age, 0.2, rolled))
	c.Text(paint.Clock(int64(seconds+0.5)), at, paint.TextStyle{Size: 124, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center})
	c.Pop()

	under := area.At(0.5, 0.88)
	if outcome.NewRecord {
		stamped := fx.Span(age, rolled, rolled+0.3)
		c.PushScale(under, 2-fx.Back(stamped), stamped)
		words := glyph.Star + " " + c.T("summary.new_record") + " " + glyph.Star
		c.Box(gfx.Centered(under, c.TextWidth(words, 32)+56, 52), paint.BoxStyle{Top: paint.GemPink, Bottom: paint.Deepen(paint.Deepen(paint.GemPink)), Radius: 20, Line: 4, Bevel: 4, Gloss: 0.3})
		c.Text(words, under, paint.TextStyle{Size: 32, Color: paint.Cream, Align: paint.Center})
		c.Pop()
	} else if outcome.Previous > 0 {
		c.Text(c.T("summary.best", paint.Clock(outcome.Previous)), under, paint.TextStyle{Size: 30, Color: paint.Lavender, Align: paint.Center})
	}
}

func (s *Screen) drawRunTallies(area gfx.Rect) {
	c, g := s.ctx, s.game
	stage, reached := "summary.wave", g.Waves().Number
	if g.Rules.Mode == defense.Classic {
		stage, reached = "summary.threat", g.TopLevel()
	}
	columns, rows := 2, 2
	if c.Portrait() {
		columns, rows = 4, 1
	}
	for i, tally := range [...]struct {
		key   string
		value int64
	}{
		{stage, int64(reached)}, {"defense.kills", int64(g.Tally.Kills)},
		{"summary.bosses", int64(g.Tally.Bosses)}, {"summary.top_level", int64(s.account.topLevel)},
	} {
		s.drawFigure(ui.Cell(area, columns, rows, gap, i), c.T(tally.key), paint.Short(tally.value))
	}
}

func (s *Screen) drawFootnote(area gfx.Rect) {
	c, words := s.ctx, ""
	if s.account.practice {
		words = c.T("summary.practice")
	} else if chests := len(s.game.Chests); chests > 0 {
		words = c.T("summary.stashed", chests)
	}
	c.Text(words, area.Center(), paint.TextStyle{Size: 27, Color: paint.Cream, Align: paint.Center, MaxWidth: area.W})
}

// drawNextSteps offers the record, medals and promotions that wait, and another run.
func (s *Screen) drawNextSteps(row gfx.Rect) {
	c, e := s.ctx, s.ending
	waiting := s.account.honours()
	if e.record {
		waiting++
	}
	row = gfx.Centered(row.Center(), min(row.W, 460*float32(1+min(waiting, 1))), row.H)
	if waiting > 0 {
		area := ui.CutLeft(&row, row.W*0.46, 16)
		button := ui.Button{Color: ui.Amber, Key: c.Key(screen.KeyRewards), Face: func(face gfx.Rect) {
			s.medal(ui.CutLeft(&face, face.H*1.2, 0).Inset(6))
			c.Text(c.T("summary.rewards"), face.At(0.44, 0.5), paint.TextStyle{Size: 42, Align: paint.Center, MaxWidth: face.W - 30})
		}}
		if c.Button(ui.Named("honours"), area, button) {
			s.showHonours()
		}
		s.badge(area.At(0, 0).Add(gfx.V(14, 8)), waiting, ui.Red)
	}
	if c.Button(ui.Named("try-again"), row, ui.Button{Label: c.T("summary.try_again"), Color: ui.Green, Key: gfx.KeyEnter}) {
		c.Restart(screen.Title{Mode: s.game.Rules.Mode})
	}
}

func (s *Screen) showHonours() {
	e, rewards := s.ending, s.account.takeHonours()
	if e.record {
		record := reveal.Record{Mode: s.game.Rules.Mode, Previous: e.outcome.Previous, Score: int64(s.game.Score())}
		rewards, e.record = slices.Insert(rewards, 0, reveal.NewRecord(record, s.account.profile.Balance)), false
	}
	s.show(rewards)
}
