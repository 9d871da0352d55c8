package defense

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/view/field"
	"mergekeep/scene/internal/view/spectacle"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/highlight"
	"mergekeep/sim/replay"
)

var speeds = [...]int{1, 2, 5}

// run is the game, and all that follows its events.
type run struct {
	game    *defense.Game
	bot     *bot.Bot
	view    *field.View
	ticker  screen.Ticker
	history history
	finder  highlight.Finder
	clock   float64 // the field's presentation time, which stands still under another screen
	cues    []synth.Cue

	topLevel, topStar int
	heroes            []defense.Tower // by damage dealt, once it has ended
}

// advance runs the ticks that this frame owes.
func (s *Screen) advance() {
	s.clock += float64(min(s.ctx.Delta, screen.LongestFrame))
	speed := speeds[s.speed]
	if s.frozen() {
		speed = 0
	}
	for range s.ticker.Advance(s.ctx.Delta, speed) {
		s.tick()
	}
	s.Keep(speed)
}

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
	s.history.note(s.game)
}

// apply carries out a command that has been checked. It fails only once the run's replay is full.
func (s *Screen) apply(command defense.Command) bool {
	if s.Do(replay.FromDefense(command)) != nil {
		return false
	}
	s.observe()
	return true
}

func (s *Screen) observe() {
	events := s.game.Events()
	s.finder.Note(s.game)
	s.view.Observe(events, s.clock)
	s.cues = field.AppendCues(s.cues, events, s.game, s.layout.field.Portrait)
	for i := range events {
		e := &events[i]
		s.notice(e)
		s.bench.notice(e, s.ctx.Now)
		s.lesson.notice(e)
		if e.Kind == defense.EventItemMissed {
			s.Warn(s.reason(defense.InventoryFull))
		}
	}
}

// playSound sounds this frame's events, under music that follows the danger.
func (s *Screen) playSound() {
	for _, cue := range s.cues {
		s.ctx.Play(cue)
	}
	s.cues = s.cues[:0]
	s.ctx.Mixer.SetMusic(spectacle.Music(replay.Defense{Game: s.game}, !s.frozen()))
}
