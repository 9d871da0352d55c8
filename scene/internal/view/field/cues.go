package field

import (
	"mergekeep/assets/synth"
	"mergekeep/sim/defense"
)

// AppendCues adds the sounds of some events to cues, for commands as well as combat. The game is
// as the events left it. Each cue's At is 0. What makes no event, such as a refusal, is the screen's to sound.
func AppendCues(cues []synth.Cue, events []defense.Event, g *defense.Game, portrait bool) []synth.Cue {
	for n := range events {
		e := &events[n]
		for _, i := range effectsOn[e.Kind] {
			effect := &effects[i]
			if effect.sound == nil || !effect.takes(e) {
				continue
			}
			if cue, ok := effect.sound(e, g); ok {
				cue.Seed, cue.Pan = uint32(e.ID>>32*31+e.ID), pan(e.Pos, portrait)
				cues = append(cues, cue)
			}
		}
	}
	return cues
}

// voice chooses the sound and step of an event's cue, or reports that it has none.
type voice func(*defense.Event, *defense.Game) (synth.Cue, bool)

// plain is a sound that has no steps.
func plain(sound synth.Sound) voice {
	return func(*defense.Event, *defense.Game) (synth.Cue, bool) { return synth.Cue{Sound: sound}, true }
}

// stepped is a sound whose step comes from the event.
func stepped(sound synth.Sound, step func(*defense.Event) int) voice {
	return func(e *defense.Event, _ *defense.Game) (synth.Cue, bool) {
		return synth.Cue{Sound: sound, Step: step(e)}, true
	}
}

func attributeOf(e *defense.Event) int { return int(e.Tower.Attribute) }
func levelOf(e *defense.Event) int     { return e.Tower.Level }
func starOf(e *defense.Event) int      { return e.Tower.Star }
func extraSteps(e *defense.Event) int  { return e.Count - 1 }

func castleWarning(_ *defense.Event, g *defense.Game) (synth.Cue, bool) {
	return synth.Cue{Sound: synth.CastleWarning}, Failing(g)
}

// pan follows the screen's left and right. The bench has no place on the field, and is central.
func pan(p defense.Point, portrait bool) float32 {
	switch {
	case p == defense.Point{}:
		return 0
	case portrait:
		return 2*float32(p.Y)/(defense.FieldHeight*defense.Px) - 1
	}
	return 2*float32(p.X)/(defense.FieldWidth*defense.Px) - 1
}
