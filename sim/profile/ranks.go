package profile

import (
	"errors"
	"slices"

	"mergekeep/sim/defense"
	"mergekeep/sim/loot"
)

// TopRank is the highest rank of Siege's built-in rules.
const TopRank = 10

var errLocked = errors.New("the map, rank or banner is locked")

// Choice is what a player picks for a Siege. The zero Banner is the plain one.
type Choice struct {
	Map    Theme     `json:"map"`
	Rank   int       `json:"rank,omitzero"` // 0 means 1
	Banner loot.Card `json:"banner,omitzero"`
}

// Setup is the choice as the simulation takes it. Each built-in map is named after its theme.
func (c Choice) Setup() defense.Setup {
	return defense.Setup{Map: c.Map.String(), Rank: max(1, c.Rank), Banner: c.Banner}
}

// ChoiceOf reads a run's setup. It reports false for a run that is on no built-in map.
func ChoiceOf(s defense.Setup) (c Choice, ok bool) {
	c = Choice{Rank: max(1, s.Rank), Banner: s.Banner}
	return c, c.Map.UnmarshalText([]byte(s.Map)) == nil
}

func (c Choice) exists() bool {
	return c.Rank >= 0 && c.Rank <= TopRank && (c.Banner == loot.Card{} || !noSuchCard(c.Banner))
}

// OpenRank is the highest rank that the player may choose.
func (p *Profile) OpenRank() int { return min(p.RanksCleared+1, TopRank) }

// HasBanner reports whether a banner is the plain one, or its card is in the album.
func (p *Profile) HasBanner(banner loot.Card) bool { return banner == loot.Card{} || p.HasCard(banner) }

// CanChoose reports whether the map, the rank and the banner are all open.
func (p *Profile) CanChoose(c Choice) bool {
	return c.exists() && p.HasTheme(c.Map) && c.Rank <= p.OpenRank() && p.HasBanner(c.Banner)
}

// Choose remembers a choice as the next run's. It refuses one that is locked.
func (p *Profile) Choose(c Choice) error {
	if !p.CanChoose(c) {
		return errLocked
	}
	p.Choice = c
	return nil
}

// LastChoice is what Choose was last given, with a Rank of at least 1.
func (p *Profile) LastChoice() Choice {
	c := p.Choice
	c.Rank = max(1, c.Rank)
	return c
}

// BestRankWith is the highest rank won with a banner, or 0.
func (p *Profile) BestRankWith(banner loot.Card) int {
	return p.bestRank(func(win Choice) bool { return win.Banner == banner })
}

// BestRankOn is the highest rank won on a map, or 0.
func (p *Profile) BestRankOn(theme Theme) int {
	return p.bestRank(func(win Choice) bool { return win.Map == theme })
}

func (p *Profile) bestRank(counts func(Choice) bool) (best int) {
	for _, win := range p.Wins {
		if counts(win) {
			best = max(best, win.Rank)
		}
	}
	return best
}

// win notes a won Siege. Today's run is lent its banner and bent by its twists, so it sets no best
// rank, and opens one rank at most.
func (p *Profile) win(c Choice, daily bool) (opened Unlocks) {
	open := p.OpenRank()
	if daily {
		p.RanksCleared = max(p.RanksCleared, min(c.Rank, open))
	} else {
		p.RanksCleared = max(p.RanksCleared, c.Rank)
		opened.BannerBest, opened.MapBest = c.Rank > p.BestRankWith(c.Banner), c.Rank > p.BestRankOn(c.Map)
		if i := slices.IndexFunc(p.Wins, func(w Choice) bool { return w.Map == c.Map && w.Banner == c.Banner }); i < 0 {
			p.Wins = append(p.Wins, c)
		} else {
			p.Wins[i].Rank = max(p.Wins[i].Rank, c.Rank)
		}
	}
	if p.OpenRank() > open {
		opened.Rank = p.OpenRank()
	}
	return opened
}

// Unlocks is what a win opens.
type Unlocks struct {
	Rank int // newly open, or 0
	// BannerBest and MapBest report that no win with the banner, or on the map, was at so high a rank.
	BannerBest, MapBest bool
}
