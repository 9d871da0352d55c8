package field

import (
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/sim"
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
func speciesOf(e *defense.Event) int   { return int(e.Enemy.Species) }
func countOf(e *defense.Event) int     { return e.Count }
func extraSteps(e *defense.Event) int  { return e.Count - 1 }

func castleWarning(_ *defense.Event, g *defense.Game) (synth.Cue, bool) {
	return synth.Cue{Sound: synth.CastleWarning}, Failing(g)
}

// entranceSound announces the traits that make no event of their own.
func entranceSound(e *defense.Event, g *defense.Game) (synth.Cue, bool) {
	const dashingSpeed = 150 // pixels a second
	switch monster := g.Rules.Monsters.Of(e.Enemy.Species); {
	case monster.Flies:
		return synth.Cue{Sound: synth.Wings}, true
	case monster.Swarms:
		return synth.Cue{Sound: synth.Swarm}, true
	default:
		return synth.Cue{Sound: synth.Dash}, monster.Speed.Times(1) >= dashingSpeed
	}
}

func fadeSound(e *defense.Event, _ *defense.Game) (synth.Cue, bool) {
	if e.On {
		return synth.Cue{Sound: synth.FadeOut}, true
	}
	return synth.Cue{Sound: synth.FadeIn}, true
}

func bossWarning(e *defense.Event, _ *defense.Game) (synth.Cue, bool) {
	return synth.Cue{Sound: synth.BossWarning, Length: float32(e.Count) / sim.TicksPerSecond}, true
}

// endOfWarning cuts the countdown short when the boss dies, or moves early because the game is sped up.
// It leaves the countdown to another boss's move.
func endOfWarning(e *defense.Event, g *defense.Game) (synth.Cue, bool) {
	another := slices.ContainsFunc(g.Bosses, func(b defense.BossState) bool { return b.Warning && b.Enemy != e.Enemy.ID })
	return synth.Cue{Sound: synth.BossWarning, Stop: true}, e.Enemy.Species != defense.NoSpecies && !another
}

// relicMotif is quiet, since the reveal has already played the pick's fanfare.
func relicMotif(e *defense.Event, g *defense.Game) (synth.Cue, bool) {
	relic := g.Rules.Relic(e.Relic)
	return synth.Cue{Sound: synth.RelicHover, Step: int(relic.Rarity), Relic: relic.ID}, true
}

func relicSound(e *defense.Event, g *defense.Game) (synth.Cue, bool) {
	return synth.Cue{Sound: relicFamily(e), Step: e.Count, Relic: g.Rules.Relic(e.Relic).ID}, true
}

func relicFamily(e *defense.Event) synth.Sound {
	switch e.Action {
	case defense.Hurt:
		return synth.RelicStrike
	case defense.Ignite:
		return synth.RelicFlame
	case defense.Soak, defense.Push:
		return synth.RelicWave
	case defense.Stun:
		return synth.RelicBind
	case defense.Execute, defense.Strip:
		return synth.RelicBlade
	case defense.Echo, defense.Reload, defense.Recharge:
		return synth.RelicHaste
	case defense.Interest:
		if e.Amount < 0 {
			return synth.RelicLoss
		}
		return synth.RelicGold
	default:
		return synth.RelicBoon
	}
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
