package defense

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mergekeep/sim"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

// Setup is all that enters a run beside its rules and seed. The replay records it.
type Setup struct {
	// Map is the name of one of the rules' maps, or "" for the first.
	Map string
	// Rank counts from 1, and 0 means 1.
	Rank int
	// Banner starts the run with that card's tower and its [Rules.BannerRelic]. The zero Card is the plain banner.
	Banner loot.Card
	// Twists are ids of the rules' Twists. Only today's run has any.
	Twists [2]string
}

// TopRank is the highest rank that the rules have.
func (r *Rules) TopRank() int { return 1 + len(r.Ranks) }

// SetUp chooses the setup of the runs that are then started under the rules. It fills in what s
// leaves out, and refuses what the rules lack. Rules with no maps take only the first rank.
func (r *Rules) SetUp(s Setup) error {
	s.Map = strings.ToLower(s.Map)
	if !r.HasRoads() {
		if s != (Setup{}) && s != (Setup{Rank: 1}) {
			return errors.New("only Siege has maps, ranks and banners, from season 2 on")
		}
		return nil
	}
	chosen := slices.IndexFunc(r.Maps, func(m Map) bool { return s.Map == "" || s.Map == m.Name })
	switch plain := s.Banner == (loot.Card{}); {
	case chosen < 0:
		var names []string
		for _, m := range r.Maps {
			names = append(names, m.Name)
		}
		return fmt.Errorf("unknown map %q: use one of %s", s.Map, strings.Join(names, ", "))
	case s.Rank < 0 || s.Rank > r.TopRank():
		return fmt.Errorf("there is no rank %d: the highest is %d", s.Rank, r.TopRank())
	case !plain && (s.Banner.Attribute == kind.Plain || s.Banner.Attribute >= kind.AttributeCount || s.Banner.Star < 1 || s.Banner.Star > loot.MaxCardStar):
		return fmt.Errorf("a banner is an attribute and 1 to %d stars, such as fire:2", loot.MaxCardStar)
	}
	for _, id := range s.Twists {
		if id != "" && !slices.ContainsFunc(r.Twists, func(t Twist) bool { return t.ID == id }) {
			return fmt.Errorf("unknown twist %q", id)
		}
	}
	s.Map, s.Rank = r.Maps[chosen].Name, max(1, s.Rank)
	r.Setup = s
	return nil
}

// Map is the battlefield that the Setup names, or nil if the rules have only the open field.
func (r *Rules) Map() *Map {
	for i := range r.Maps {
		if r.Setup.Map == "" || r.Maps[i].Name == r.Setup.Map {
			return &r.Maps[i]
		}
	}
	return nil
}

// BannerRelic is the relic that a banner starts with: its attribute's first whose rarity is one
// below its stars. It is 0 if the rules have none.
func (r *Rules) BannerRelic(banner loot.Card) RelicID {
	return RelicID(1 + slices.IndexFunc(r.Relics, func(relic Relic) bool {
		return relic.Attribute == banner.Attribute && int(relic.Rarity) == banner.Star-1
	}))
}

// DailySetup draws today's run from the day's seed, so it is the same for everyone. Under rules with
// no maps it is the zero Setup.
func (r *Rules) DailySetup(seed uint64) (s Setup) {
	const topDailyRank = 3
	if !r.HasRoads() {
		return s
	}
	luck := sim.NewStream(seed, "daily")
	s.Map, s.Rank = r.Maps[luck.Below(len(r.Maps))].Name, luck.Between(1, min(topDailyRank, r.TopRank()))
	s.Banner = loot.Card{Attribute: r.Pools.Attribute(&luck), Star: luck.Between(1, loot.MaxCardStar)}
	if n := len(r.Twists); n >= len(s.Twists) {
		first := luck.Below(n)
		s.Twists = [...]string{r.Twists[first].ID, r.Twists[(first+luck.Between(1, n-1))%n].ID}
	}
	return s
}
