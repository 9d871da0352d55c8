package well

import (
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/sim/quarry"
)

// The heights of stack at which the danger begins, and is at its worst.
const (
	uneasyStack, alarmingStack, worstStack = 5, 14, 18
)

// Danger is how near the stones are to the top, from 0 to 1, for the music.
func Danger(g *quarry.Game) float32 { return fx.Span(float32(g.Well.Stack()), uneasyStack, worstStack) }

func alarm(g *quarry.Game) float32 {
	if g.Over {
		return 0
	}
	return fx.Span(float32(g.Well.Stack()), alarmingStack-1, worstStack-1)
}

// AppendCues adds the sounds of one Step's or Apply's events to cues. Each cue's At is 0.
func AppendCues(cues []synth.Cue, events []quarry.Event) []synth.Cue {
	const panPerColumn = 0.1
	happened := func(kind quarry.EventKind) bool {
		return slices.ContainsFunc(events, func(e quarry.Event) bool { return e.Kind == kind })
	}
	for i := range events {
		e := &events[i]
		sound := func(s synth.Sound) {
			pan := panPerColumn * float32(2*e.Piece.X+e.Piece.Stone.Box()-quarry.Width) / 2
			cues = append(cues, synth.Cue{Sound: s, Step: e.Count, Seed: uint32(e.ID>>32*31 + e.ID), Pan: pan})
		}
		switch e.Kind {
		case quarry.EventMove, quarry.EventSoftDrop:
			sound(synth.StoneShift)
		case quarry.EventTurn:
			sound(synth.StoneTurn)
		case quarry.EventHold:
			sound(synth.StoneHold)
		case quarry.EventHardDrop:
			sound(synth.StoneSlam)
		case quarry.EventLock:
			if !happened(quarry.EventHardDrop) {
				sound(synth.StoneSet)
			}
			if e.Stack > alarmingStack && !happened(quarry.EventClear) {
				sound(synth.CastleWarning)
			}
		case quarry.EventClear:
			if isLandslide(e) {
				sound(synth.FourRows)
			} else {
				sound(synth.RowsBurst)
			}
		case quarry.EventLevel:
			sound(synth.LevelUp)
		case quarry.EventChestDrop:
			sound(synth.ChestDrop)
		case quarry.EventGameOver:
			sound(synth.GameOver)
		default:
		}
	}
	return cues
}
