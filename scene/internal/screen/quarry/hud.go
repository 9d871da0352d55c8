package quarry

import (
	"cmp"
	"slices"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/score"
	"mergekeep/scene/internal/view/well"
)

const margin, gap = 14, 10

// layout is where everything stands. It depends on the frame's size alone.
type layout struct{ well, shaft, name, pause, mute, rewards, legend, notices gfx.Rect }

func newLayout(frame gfx.Rect, portrait bool) (l layout) {
	const row, tallRewards, nameWidth, leastNotices = 80, 132, 292, 140
	top := frame.Inset(margin)
	top, l.well = ui.CutTop(&top, row, 0), frame
	l.mute, l.pause = ui.CutRight(&top, row, gap), ui.CutRight(&top, row, gap)
	if portrait {
		ui.CutTop(&l.well, tallRewards+margin, 0)
	} else { // the corners keep their room
		between := frame.W - 2*(nameWidth+margin)
		l.well = gfx.Centered(frame.Center(), between, min(frame.H, between*0.93))
	}
	placed := well.NewLayout(l.well)
	l.shaft, l.rewards = placed.Shaft(), placed.UnderChest()
	if l.rewards.H == 0 {
		l.rewards = ui.CutRight(&top, 270, gap)
		l.rewards.H = tallRewards
	}
	l.name = ui.CutLeft(&top, min(top.W, nameWidth), 0)
	// Notices go beside the well if there is room, else under it, else over the buttons above it.
	below := l.shaft.Y + l.shaft.H + margin
	switch {
	case !portrait:
		l.legend = placed.UnderLevel()
		l.notices = gfx.R(margin, 2*margin+row, placed.Boards().X-2*margin, frame.H-3*margin-row)
	case frame.H-below > leastNotices:
		l.notices = gfx.R(margin, below, frame.W-2*margin, frame.H-margin-below)
	default:
		l.notices = gfx.R(margin, margin, frame.W-2*margin, l.shaft.Y-2*margin)
	}
	return l
}

func (s *Screen) drawHUD(l *layout) {
	c := s.ctx
	c.Region(ui.Named("well"), l.shaft)
	about := glyph.Clock + " " + paint.GameClock(s.game.Tick)
	modeName := s.game.Rules.Mode
	if s.againstTheClock() { // Its clock has a board.
		about = c.T(paint.Format("menu.%s", modeName))
	}
	if best := s.Best(); best > 0 {
		about = paint.Format("%s   %s %s", about, glyph.Star, score.Write(modeName, best))
	}
	name := s.Nickname()
	if s.Daily() {
		name = c.T("menu.daily")
	}
	c.Nametag(l.name, name, about)

	pause := ui.Button{Label: glyph.Pause, Color: ui.Blue, Hint: c.Key(screen.KeyPause)}
	if s.Paused {
		pause.Label, pause.Color = glyph.Play, ui.Green
	}
	if c.Button(ui.Named("pause"), l.pause, pause) {
		s.Paused = !s.Paused
	}
	c.MuteButton(l.mute)
	s.DrawRewards(l.rewards, &s.game.Rules.Chests)
	if s.bot == nil && l.legend.W > 0 {
		s.drawLegend(l.legend)
	}
}

// NoticeRoom keeps notices off the well while there are stones to place.
func (s *Screen) NoticeRoom() gfx.Rect {
	if s.Ended() {
		return gfx.Rect{}
	}
	c := s.ctx
	defer c.FitHUD().Undo()
	room := newLayout(c.Frame(), c.Portrait()).notices
	return gfx.R(room.X/c.Size.X, room.Y/c.Size.Y, room.W/c.Size.X, room.H/c.Size.Y)
}

// drawToast shows the session's short messages on the well's footing, a little smaller so that they fit there.
func (s *Screen) drawToast(l *layout) {
	const scale, drop = 0.75, 86
	s.ctx.PushScale(l.shaft.At(0.5, 1), scale, 1)
	s.DrawToast(gfx.R(l.shaft.X, l.shaft.Y, l.shaft.W, l.shaft.H+drop))
	s.ctx.Pop()
}

// legend lists what the keys do: a text key, and the actions that share it.
var legend = [...]struct {
	label   string
	actions []screen.Action
}{
	{"quarry.move", []screen.Action{screen.KeyMoveLeft, screen.KeyMoveRight}},
	{"key.turn_right", []screen.Action{screen.KeyTurnRight, screen.KeyTurnRightToo}},
	{"key.turn_left", []screen.Action{screen.KeyTurnLeft, screen.KeyTurnLeftToo}},
	{"key.soft_drop", []screen.Action{screen.KeySoftDrop}},
	{"key.hard_drop", []screen.Action{screen.KeyHardDrop}},
	{"key.hold", []screen.Action{screen.KeyHold}},
}

var arrows = map[gfx.Key]string{gfx.KeyLeft: glyph.Previous, gfx.KeyRight: glyph.Play, gfx.KeyUp: glyph.Up, gfx.KeyDown: glyph.Down}

func (s *Screen) drawLegend(area gfx.Rect) {
	const size = 22
	c := s.ctx
	area = well.Board(c.Canvas, area, c.T("quarry.keys"), screen.Slate)
	for i, entry := range legend {
		row := ui.Cell(area.Inset(12), 1, len(legend), gap/2, i)
		for _, action := range slices.Backward(entry.actions) {
			name := cmp.Or(arrows[c.Key(action)], c.Key(action).String())
			c.Keycap(ui.CutRight(&row, min(max(row.H-4, c.TextWidth(name, size)+22), 100), 2), name, size, paint.Cream)
		}
		c.Text(c.T(entry.label), row.At(0, 0.5), paint.TextStyle{Size: size, MaxWidth: row.W})
	}
}

// drawPause covers the well with the menu, and afterwards counts the breather down.
func (s *Screen) drawPause(l *layout) {
	c, at := s.ctx, l.shaft.At(0.5, 0.3)
	switch {
	case s.Paused && s.againstTheClock():
		c.Rect(l.shaft, c.Ink())
	case s.Paused:
		c.Rect(l.shaft, c.Ink().Fade(0.55))
	case s.countdown > 0:
		s.drawCountdown(at)
	case s.breather > 0:
		c.Ring(at, 96, paint.RingStyle{Color: paint.Gold, Inside: c.Ink().Fade(0.6), Width: 10, Gap: 1 - s.breather/breatherSeconds})
		c.Text(c.T("quarry.ready"), at, paint.TextStyle{Size: 48, Lower: paint.Gold, Align: paint.Center, MaxWidth: 160})
	}
	s.DrawPause(l.shaft.Inset(-margin), s.Paused)
}
