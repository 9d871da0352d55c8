// Package quarry is the screen of a run of Quarry: the keys, and the buttons around the well. It
// changes the run only by commands.
package quarry

import (
	"errors"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/view/spectacle"
	"mergekeep/scene/internal/view/well"
	"mergekeep/sim/bot"
	"mergekeep/sim/highlight"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// Screen is one run, from its first stone to "Try again".
type Screen struct {
	ctx *screen.Context
	*session.Session
	game   *quarry.Game
	bot    *bot.Mason
	view   *well.View
	finder highlight.Finder
	ticker screen.Ticker
	hands  hands
	// resting is true from a pause or a reveal until the hands are back on the keys.
	resting bool
	cues    []synth.Cue
	clock   float64 // the well's presentation time, which stands still under another screen
	// breather is the seconds left in which nothing falls, after a pause or a reveal. Any key ends it.
	breather float32
	// countdown is the seconds left before a run against the clock begins. No key ends it.
	countdown float32
	beatHeard int
}

const breatherSeconds = 1.2

// Game is the run, for reading.
func (s *Screen) Game() *quarry.Game { return s.game }

// Frame runs the ticks that led up to now, then the keys, and only then draws, so that a key shows in the frame that brings it.
func (s *Screen) Frame(*screen.Context) {
	c := s.ctx
	defer c.FitHUD().Undo()
	speed := s.advance()
	s.takeKeys()
	s.Keep(speed)

	l := newLayout(c.Frame(), c.Portrait())
	s.view.Draw(c.Canvas, well.Frame{Game: s.game, Now: s.clock, Theme: c.Profile.Theme, Area: l.well, ChestButton: l.rewards.Center()})
	if gone := s.SummaryArrived(); gone < 1 {
		c.Push(gfx.Identity(), 1-gone)
		s.drawHUD(&l)
		c.Pop()
	}
	if s.Ended() {
		s.DrawEnding(s.summary())
	} else {
		s.drawPause(&l)
		s.drawToast(&l)
	}
	s.playSound()
}

// advance runs the ticks that this frame owes, and gives their speed.
func (s *Screen) advance() (speed int) {
	elapsed := min(s.ctx.Delta, screen.LongestFrame)
	s.clock += float64(elapsed)
	if s.Paused || s.Ended() {
		s.rest()
		return 0
	}
	if s.countdown > 0 {
		s.countDown(elapsed)
		return 0
	}
	if s.resting {
		s.takeHeldKeys()
	}
	if s.breather > 0 {
		s.breather -= elapsed
		return 0
	}
	for range s.ticker.Advance(elapsed, 1) {
		s.tick()
	}
	return 1
}

// rest stops the repeats, and gives the player time to find the keys again.
func (s *Screen) rest() { s.hands, s.resting, s.breather = hands{}, true, breatherSeconds }

func (s *Screen) tick() {
	if s.game.Over {
		return
	}
	if s.bot != nil {
		if command, ok := s.bot.Next(s.game); ok {
			s.apply(command)
		}
	}
	s.Step()
	s.observe()
	s.hands.tick(s.ctx.Settings, s.press)
}

func (s *Screen) press(op quarry.Op) bool { return s.apply(quarry.Press(op)) }

// apply reports whether a command was taken. A stone that has no room to move needs no message.
func (s *Screen) apply(command quarry.Command) bool {
	err := s.Do(replay.FromQuarry(command))
	if err == nil {
		s.observe()
	} else if errors.Is(err, replay.ErrFull) {
		s.Warn(s.ctx.T("archive.full"))
	}
	return err == nil
}

func (s *Screen) observe() {
	s.finder.NoteQuarry(s.game)
	s.view.Observe(s.game.Events(), s.clock)
	s.cues = well.AppendCues(s.cues, s.game.Events())
}

// playSound sounds this frame's events, under music that follows the stack.
func (s *Screen) playSound() {
	for _, cue := range s.cues {
		s.ctx.Play(cue)
	}
	s.cues = s.cues[:0]
	spectacle.Of(replay.Quarry{Game: s.game}).PlayMusic(s.ctx.Mixer, s.ctx.Profile.Theme, !s.Paused && !s.Ended())
}
