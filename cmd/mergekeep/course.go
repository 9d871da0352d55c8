package main

import (
	"cmp"
	"fmt"

	"mergekeep/assets/rules"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
)

// courseFlags choose among a mode's seasons, maps and ranks.
type courseFlags struct {
	Season int    `help:"The season. The default is the newest." placeholder:"N"`
	Map    string `help:"meadow, desert or snow, from Siege's season 2 on. The default is meadow." placeholder:"MAP"`
	Rank   int    `help:"The rank. The default is 1." placeholder:"N"`
}

// official gives the built-in rules that the flags choose, set up. An empty mode means the default one.
func (f courseFlags) official(modeName string) (rules.Set, error) {
	set, err := rules.OfSeason(cmp.Or(modeName, mode.All[0].Name), f.Season)
	if err != nil {
		return rules.Set{}, err
	}
	return set.On(defense.Setup{Map: f.Map, Rank: f.Rank})
}

// rulesOn is official, unless --rules names a file.
func (g *globals) rulesOn(modeName string, f courseFlags) (rules.Set, error) {
	if g.Rules == "" {
		return f.official(modeName)
	}
	set, err := g.rules(modeName)
	if err != nil {
		return rules.Set{}, err
	}
	if f.Season != 0 && f.Season != set.Season() {
		return rules.Set{}, fmt.Errorf("%s holds rules for season %d, not %d: leave out --season", g.Rules, set.Season(), f.Season)
	}
	return set.On(defense.Setup{Map: f.Map, Rank: f.Rank})
}
