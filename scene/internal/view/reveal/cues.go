package reveal

import "mergekeep/assets/synth"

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
	if s.reward.subject == MedalSubject {
		sound(p.burst, synth.MedalRing, tier)
	}
	if s.reward.retitled() {
		title(p.reveal)
	}
	sound(p.hero, synth.HeroStage, 0)
	sound(p.hero+heroLands, synth.Land, tier)
	title(p.hero + heroLands)
	sound(p.hero+heroNamed, synth.NewBadge, 0)
	sound(p.reveal, synth.Fanfare, tier)

	rollFrom, rollTo := float32(figuresRoll), float32(gainsPop)
	if s.reward.subject == ChestSubject {
		rollFrom, rollTo = firstCardLeaves+cardFlight, lastCardLeaves+cardFlight+rollLength
		s.chestCues(p, sound)
	} else {
		sound(p.reveal+l.Reveal*gainsPop, synth.CardPop, 2)
		sound(p.collect, synth.CardWhoosh, 0)
	}
	if _, isMedal := s.reward.Medal(); !isMedal { // a medal has no figures
		for tick := range rollTicks {
			sound(p.reveal+l.Reveal*(rollFrom+(rollTo-rollFrom)*float32(tick)/rollTicks), synth.CountTick, tick)
		}
	}
	return cues
}

func (s *Show) chestCues(p script, sound func(at float32, which synth.Sound, step int)) {
	l, anyNew := s.lengths, false
	for i, c := range s.reward.cards {
		leaves := cardLeaves(i, len(s.reward.cards))
		sound(p.reveal+l.Reveal*leaves, synth.CardWhoosh, i)
		sound(p.reveal+l.Reveal*(leaves+cardFlight), synth.CardPop, i)
		anyNew = anyNew || c.isNew
	}
	if anyNew {
		sound(p.reveal+l.Reveal*stampsAt, synth.NewBadge, 0)
	}
	for i := range flyingCoins {
		sound(p.collect+l.Collect*(moneyLeaves(i, flyingCoins)+moneyFlight), synth.CoinChime, i)
	}
	for i := range flyingGems {
		sound(p.collect+l.Collect*(moneyLeaves(i, flyingGems)+moneyFlight), synth.GemChime, i)
	}
}
