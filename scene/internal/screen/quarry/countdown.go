package quarry

import (
	"math"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// A run against the clock begins after three beats, in which the player can read the first stones.
const countdownBeats, beatSeconds = 3, 0.7

// againstTheClock reports whether time counts, so that a pause must not be a way to think for free.
func (s *Screen) againstTheClock() bool { return s.game.Rules.IsRace() || s.game.Rules.IsTimed() }

func beatsIn(seconds float32) int { return int(math.Ceil(float64(seconds / beatSeconds))) }

// countDown sounds each beat, and the start.
func (s *Screen) countDown(elapsed float32) {
	s.countdown, s.breather = max(s.countdown-elapsed, 0), 0
	beat := beatsIn(s.countdown)
	if beat == s.beatHeard {
		return
	}
	if s.beatHeard = beat; beat > 0 {
		s.ctx.Play(synth.Cue{Sound: synth.UpgradeBought})
	} else {
		s.ctx.Play(synth.Cue{Sound: synth.WaveStart})
	}
}

func (s *Screen) drawCountdown(at gfx.Vec2) {
	c, beat := s.ctx, beatsIn(s.countdown)
	gone := float32(beat) - s.countdown/beatSeconds
	c.Ring(at, 96, paint.RingStyle{Color: paint.Gold, Inside: c.Ink().Fade(0.6), Width: 10, Gap: gone})
	c.PushScale(at, 1+0.3*c.Motion()*fx.Wobble(gone, 1.25), 1)
	c.Text(paint.Whole(beat), at, paint.TextStyle{Size: 130, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center})
	c.Pop()
}
