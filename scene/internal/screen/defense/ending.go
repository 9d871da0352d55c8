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
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// ending is a run that is over, or given up, and settled with the profile.
type ending struct {
	outcome profile.Outcome
	// shown is when the summary appears, which is once the castle has fallen.
	shown float64
	// record is a beaten record whose reveal is still on offer.
	record bool
	heroes []defense.Tower // by damage dealt
	clips  screen.ClipStrip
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
	e.clips.Replay = s.snapshot()
	e.clips.Moments = s.finder.Best(e.clips.Replay)
	s.save()
}

// Ended reports whether the run is over or given up.
func (s *Screen) Ended() bool { return s.ending != nil }

// summaryArrived rises from 0 to 1 as the summary takes the HUD's place.
func (s *Screen) summaryArrived() float32 {
	const entrance = 0.35
	if s.ending == nil {
		return 0
	}
	return fx.Span(s.ctx.Since(s.ending.shown), 0, entrance)
}

func (s *Screen) drawEnding() {
	c, e := s.ctx, s.ending
	age := c.Since(e.shown)
	if age < 0 {
		if c.Region(ui.Named("falling"), c.Frame()).Clicked || c.KeyPressed(gfx.KeyEnter) {
			e.shown = c.Now
		}
		return
	}
	arrived := s.summaryArrived()
	c.Dim(ui.Named("ended"), 0.55*arrived)
	size := gfx.V(1400, 1024)
	if c.Portrait() {
		size = gfx.V(752, 1472)
	}
	room := c.Frame().Inset(margin)
	scale := min(room.W/size.X, room.H/size.Y, 1)
	corner := room.Center().Sub(size.Mul(scale / 2)).Add(gfx.V(0, 120*s.motion()*(1-fx.Back(arrived))))
	c.Push(gfx.Place(corner, 0, scale, scale), fx.Out(arrived))
	s.drawSummary(gfx.R(0, 0, size.X, size.Y), age)
	c.Pop()
}

func (s *Screen) drawHighlights(area gfx.Rect) {
	clips := &s.ending.clips
	if m, watch := clips.Draw(s.ctx, area); watch {
		s.ctx.Open(screen.Theater{Replay: clips.Replay, From: m.Start})
	}
}

// drawNextSteps offers the record, medals and promotions that wait, the replay, and another run.
func (s *Screen) drawNextSteps(row gfx.Rect) {
	c, e := s.ctx, s.ending
	waiting := s.account.honours()
	if e.record {
		waiting++
	}
	buttons := 2 + min(waiting, 1)
	row = gfx.Centered(row.Center(), min(row.W, 420*float32(buttons)), row.H)
	width := row.W/float32(buttons) - 16
	watch := ui.Button{Label: glyph.Play + " " + c.T("summary.watch"), Size: 42, Color: ui.Blue, Key: 'R'}
	if c.Portrait() && waiting > 0 { // there is room for only two buttons with words
		width, watch.Label = row.H, glyph.Play
	}
	if c.Button(ui.Named("watch"), ui.CutLeft(&row, width, 16), watch) {
		c.Open(screen.Theater{Replay: e.clips.Replay})
	}
	if waiting > 0 {
		area := ui.CutLeft(&row, row.W*0.48, 16)
		button := ui.Button{Color: ui.Amber, Key: c.Key(screen.KeyRewards), Face: func(face gfx.Rect) {
			s.honourIcon(ui.CutLeft(&face, face.H*1.5, 0).Inset(2).Move(gfx.V(12, 0)))
			c.Text(c.T("summary.rewards"), face.At(0.44, 0.5), paint.TextStyle{Size: 42, Align: paint.Center, MaxWidth: face.W - 30})
		}}
		if c.Button(ui.Named("honours"), area, button) {
			s.showHonours()
		}
		s.badge(area, waiting, ui.Red)
	}
	if c.Button(ui.Named("try-again"), row, ui.Button{Label: c.T("summary.try_again"), Color: ui.Green, Key: gfx.KeyEnter}) {
		c.Restart(screen.Title{Mode: s.game.Rules.Mode})
	}
}

func (s *Screen) showHonours() {
	e, prizes := s.ending, s.account.takeHonours()
	if e.record {
		record := replay.Record{Previous: e.outcome.Previous, Score: int64(s.game.Score())}
		prizes, e.record = slices.Insert(prizes, 0, s.account.honour(replay.Prize{Record: &record})), false
	}
	s.show(prizes)
}
