package well

import (
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/sim/kind"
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
	happened := func(kind quarry.EventKind) bool {
		return slices.ContainsFunc(events, func(e quarry.Event) bool { return e.Kind == kind })
	}
	for i := range events {
		e := &events[i]
		sound := func(s synth.Sound) { cues = append(cues, cueOf(e, s, e.Count)) }
		switch e.Kind {
		case quarry.EventMove, quarry.EventSoftDrop:
			sound(synth.StoneShift)
		case quarry.EventTurn:
			sound(synth.StoneTurn)
			if e.Spin != quarry.NoSpin { // so that the player hears that the turn will count
				sound(synth.Equip)
			}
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
			cues = appendFeats(cues, e)
		case quarry.EventSpin:
			cues = appendFeats(cues, e)
		case quarry.EventCountdown:
			cues = append(cues, cueOf(e, synth.UpgradeBought, quarry.CountdownSeconds-e.Count))
		case quarry.EventLevel:
			sound(synth.LevelUp)
		case quarry.EventChestDrop:
			sound(synth.ChestDrop)
		case quarry.EventGameOver:
			if e.Finished {
				sound(synth.Victory)
			} else {
				sound(synth.GameOver)
			}
		default:
		}
	}
	return cues
}

// appendFeats lays a sound for each feat over the clear's own. A spin's chord is grander for each
// row, and a combo's chime a rung higher each time.
func appendFeats(cues []synth.Cue, e *quarry.Event) []synth.Cue {
	switch e.Spin {
	case quarry.FullSpin:
		cues = append(cues, cueOf(e, synth.UpgradeChord, e.Count))
	case quarry.MiniSpin:
		cues = append(cues, cueOf(e, synth.NewBadge, 0))
	default:
	}
	if e.Combo > 0 {
		cues = append(cues, cueOf(e, synth.GemChime, e.Combo-1))
	}
	if e.BackToBack > 0 {
		cues = append(cues, cueOf(e, synth.MedalRing, min(e.BackToBack-1, int(kind.Legendary))))
	}
	if e.ClearedWell {
		cues = append(cues, cueOf(e, synth.Fanfare, int(kind.Legendary)))
	}
	return cues
}

// cueOf is a sound that comes from the column of an event's stone.
func cueOf(e *quarry.Event, sound synth.Sound, step int) synth.Cue {
	const panPerColumn = 0.1
	pan := panPerColumn * float32(2*e.Piece.X+e.Piece.Stone.Box()-quarry.Width) / 2
	return synth.Cue{Sound: sound, Step: step, Seed: uint32(e.ID>>32*31 + e.ID), Pan: pan}
}
