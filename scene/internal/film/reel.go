package film

import (
	"cmp"
	"slices"

	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/view/moment"
	"mergekeep/scene/internal/view/rewatch"
	"mergekeep/sim"
	"mergekeep/sim/highlight"
	"mergekeep/sim/kind"
)

const (
	// The player's own marks may take a reel past its usual length.
	reelSeconds, markedReelSeconds = 40, 59
	// A reel of this length takes no moment that is like one that it has.
	enoughSeconds                = 30
	titleSeconds, endCardSeconds = 1.2, 2.2
)

// Reel is as many of the best moments as fit, in the order that they happened. The very best is in
// it however long it is.
func (s *Source) Reel(speed int, lengths look.Beats) *Film {
	var chosen []highlight.Moment
	reel := s.reelOf(nil, speed, lengths)
	for _, m := range highlight.Varied(s.Moments) {
		if reel.Seconds() >= enoughSeconds && slices.ContainsFunc(chosen, m.Like) {
			continue
		}
		more, longest := append(slices.Clone(chosen), m), float64(reelSeconds)
		if m.Kind == highlight.Marked {
			longest = markedReelSeconds
		}
		slices.SortFunc(more, func(a, b highlight.Moment) int { return cmp.Compare(a.Start, b.Start) })
		if longer := s.reelOf(more, speed, lengths); longer.Seconds() <= longest || len(chosen) == 0 {
			chosen, reel = more, longer
		}
	}
	return reel
}

func (s *Source) reelOf(moments []highlight.Moment, speed int, lengths look.Beats) *Film {
	f := &Film{source: s, lengths: lengths, speed: speed}
	var worn []kind.Tier
	for i, m := range moments {
		tier := cardTier(m, worn)
		if i > 0 {
			f.add(titleCard{m, tier}, titleSeconds, tier)
			worn = append(worn, tier)
		}
		switch {
		case m.Kind == highlight.Marked: // the player's own cut
			f.addStretch(m.Start, m.End, tier)
		case m.IsChest():
			f.addChest(m, tier)
		default:
			before, after := brisk(m.Kind)
			f.addBattle(max(m.Start, m.Peak-f.ticks(before)), min(m.End, m.Peak+f.ticks(after)), tier)
		}
		if i == 0 {
			f.openOn(m)
		}
	}
	f.add(endCard{}, endCardSeconds, kind.Epic)
	return f
}

// openOn names the first moment over its action, since a card there would stall the reel.
func (f *Film) openOn(m highlight.Moment) {
	if len(f.shots) == 0 {
		return
	}
	if b, ok := f.shots[0].subject.(battle); ok {
		if !m.IsTower() { // a tower's caption comes with its close-up, a moment later
			b.captions = []caption{{m, b.from, true}}
		}
		f.shots[0].subject = b
	}
}

// cardTier gives a card colours that neither of the last two wore, and that tell nothing of a chest.
func cardTier(m highlight.Moment, worn []kind.Tier) kind.Tier {
	tier := moment.Tier(m)
	if m.IsChest() {
		tier = kind.Common
	}
	for slices.Contains(worn[max(len(worn)-2, 0):], tier) {
		tier = (tier + 1) % kind.TierCount
	}
	return tier
}

// brisk is how many seconds of film a reel shows before a moment's peak, and after.
func brisk(k highlight.Kind) (before, after float64) {
	switch k {
	case highlight.Victory:
		return 2, 3.8
	case highlight.LuckySummon, highlight.BigMerge, highlight.FiveStars:
		return 1.1, 2.3
	case highlight.Escape, highlight.Streak, highlight.Combo:
		return 6, 1.8
	case highlight.MultiKill, highlight.RelicChain:
		return 1.6, 1.8
	case highlight.SpellSave:
		return 2.4, 2.8
	case highlight.LastStand, highlight.NearDeath, highlight.Finish, highlight.TimeUp:
		return 3, 2.4
	default:
		return 2, 2.6
	}
}

// ticks is how many pass in some seconds of the film.
func (f *Film) ticks(seconds float64) sim.Tick {
	return sim.Tick(seconds*sim.TicksPerSecond+0.5) * sim.Tick(f.speed)
}

// addChest cuts from the chest's landing to its reveal, however long the player took to open it.
func (f *Film) addChest(m highlight.Moment, tier kind.Tier) {
	const lead = 2
	i := slices.IndexFunc(f.source.openings, func(o rewatch.Opening) bool { return o.Tick == m.Peak && o.Tier() >= moment.Tier(m) })
	if i < 0 { // the track's reveal is of another chest
		f.addStretch(m.Start, m.End, tier)
		return
	}
	o := &f.source.openings[i]
	from, to := max(m.Start, m.Peak-f.ticks(lead)), min(o.Due, m.End)
	for _, u := range f.source.action.closeUps {
		if u.on == onBoss && u.tick >= m.Start && u.tick <= m.Peak {
			from, to = max(m.Start, u.tick-f.ticks(lead)), min(u.tick+highlight.ChestLands*sim.Tick(f.speed), f.source.replay.Ticks)
		}
	}
	f.addBattle(from, to, tier)
	show, end := o.Brisk(f.lengths)
	f.add(show, float64(end), kind.Common)
}
