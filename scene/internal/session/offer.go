package session

import (
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

// Offers is a game whose chests hold a choice of relics.
type Offers interface {
	// Offered gives a waiting chest's relics. It gives none, and tells the player why, if the chest cannot be opened now.
	Offered(index int) []*defense.Relic
	// Take opens the chest for the relic in a slot, and reports whether it could.
	Take(index, slot int) bool
	// Fielded counts the placed towers.
	Fielded() *reveal.Fielded
	// Gold is the run's.
	Gold() int64
}

// Offer reveals the oldest chests one after another, each ending in a pick of relics. A chest is opened
// and paid only at its pick, so a player who quits or puts it off finds it waiting with the same offer.
func (s *Session) Offer(count int, game Offers) {
	var chest Chest
	var prize replay.Prize
	next := func() (reward reveal.Reward, ok bool) {
		waiting := s.unopened()
		if count == 0 || len(waiting) == 0 {
			return reward, false
		}
		chest, count = waiting[0], count-1
		relics := game.Offered(chest.Index)
		if len(relics) == 0 {
			return reward, false
		}
		for _, relic := range relics {
			s.Profile.MeetRelic(relic.ID)
		}
		prize = s.foresee(chest, game.Gold())
		reward = reveal.Offer(prize, relics, game.Fielded())
		reward.Seen = s.putOff != nil && *s.putOff == chest.Index
		return reward, true
	}
	watched := func(_ int, began int64, viewing replay.Viewing) {
		if viewing.Pick == nil {
			s.putOff = new(chest.Index)
		} else if game.Take(chest.Index, viewing.Pick.Slot) {
			s.Profile.Pay(s.about.Run, chest.Index, chest.Chest)
			s.saveProfile()
			s.recorder.Reveal(began, prize, viewing)
			s.save()
		}
	}
	if first, ok := next(); ok {
		s.standStill()
		s.ctx.Open(screen.Reveal{Rewards: []reveal.Reward{first}, Watched: watched, More: next})
	}
}

// foresee gives what a chest will pay, without paying it.
func (s *Session) foresee(chest Chest, gold int64) replay.Prize {
	receipt := s.Profile.Clone().Pay(s.about.Run, chest.Index, chest.Chest)
	prize := replay.Prize{Before: receipt.Before, After: receipt.After, Chests: []replay.Chest{{Chest: chest.Chest, NewCard: receipt.NewCard}}}
	prize.Before.Coins, prize.After.Coins = gold, sim.Add(gold, chest.Coins)
	return prize
}
