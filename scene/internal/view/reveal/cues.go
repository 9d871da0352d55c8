package reveal

import (
	"mergekeep/assets/synth"
)

// playSound starts a sound at a time of the show. Step picks its pitch or its variant.
type playSound func(at float32, which synth.Sound, step int)

// Cues appends the sounds that start from one time up to, but not including, another. An input at
// the present time starts its sounds at that time, so the next frame's call finds them.
func (s *Show) Cues(cues []synth.Cue, from, until float32) []synth.Cue {
	p, l, tier := s.plan(until), s.lengths, int(s.reward.tier)
	add := func(at float32, cue synth.Cue) {
		if at >= from && at < until {
			cue.At, cue.Seed = float64(at), uint32(s.reward.seed)+uint32(cue.Step)
			cues = append(cues, cue)
		}
	}
	sound := func(at float32, which synth.Sound, step int) { add(at, synth.Cue{Sound: which, Step: step}) }
	title := func(at float32) {
		const heardLetters = 5 // every title has that many
		for letter := range heardLetters {
			sound(at+letterFall+letterStagger*float32(letter), synth.LetterSlam, letter)
		}
	}

	if p.prompting(until) && until < p.charge {
		waited := max(until-p.prompt-firstShiver, 0)
		sound(p.prompt+firstShiver+shiverEvery*float32(int(waited/shiverEvery)), synth.Shiver, 0)
	}
	for left, start := range p.upgrades {
		sound(start+l.Upgrade*leapsAt, synth.Jump, left)
		sound(start+l.Upgrade*changesAt, synth.UpgradeChord, left+1)
		title(start + l.Upgrade*changesAt)
		sound(start+l.Upgrade*landsAt, synth.Land, left+1)
	}
	add(p.charge, synth.Cue{Sound: synth.Charge, Step: tier, Length: l.Charge})
	add(p.skipped, synth.Cue{Sound: synth.Charge, Stop: true})
	sound(p.skipped, synth.CardPop, 0)
	sound(p.burst, synth.Burst, tier)
	if s.traits.prizeTitle != "" {
		title(p.reveal)
	}
	sound(p.hero, synth.HeroStage, 0)
	sound(p.hero+heroLands, synth.Land, tier)
	title(p.hero + heroLands)
	sound(p.hero+heroNamed, synth.NewBadge, 0)
	sound(p.reveal, synth.Fanfare, tier)
	s.reward.subject.cues(&p, s.reward.tier, sound)
	return cues
}

// countingCues ticks while numbers roll, between two shares of the reveal beat.
func countingCues(p *script, from, to float32, play playSound) {
	for tick := range rollTicks {
		play(p.reveal+p.lengths.Reveal*(from+(to-from)*float32(tick)/rollTicks), synth.CountTick, tick)
	}
}
