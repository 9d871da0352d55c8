package main

import (
	"fmt"
	"strconv"
	"strings"

	"mergekeep/assets/rules"
	"mergekeep/sim/defense"
	"mergekeep/sim/loot"
)

// setupFlags are the courseFlags of a command that starts a run, which has a banner too.
type setupFlags struct {
	courseFlags
	Banner bannerFlag `help:"Start with this card's tower and relic, such as fire:2. The default is the plain banner." placeholder:"ATTRIBUTE:STARS"`
}

type bannerFlag loot.Card

// UnmarshalText is called by the command-line parser.
func (b *bannerFlag) UnmarshalText(text []byte) error {
	name, stars, _ := strings.Cut(strings.ToLower(string(text)), ":")
	if err := b.Attribute.UnmarshalText([]byte(name)); err != nil {
		return err
	}
	var err error
	if b.Star, err = strconv.Atoi(stars); err != nil {
		return fmt.Errorf("%q needs a number of stars, as in %s:2", text, name)
	}
	return nil
}

// rulesSetUp gives the rules of a mode, set up as the flags say.
func (g *globals) rulesSetUp(modeName string, f setupFlags) (rules.Set, error) {
	set, err := g.rulesOn(modeName, f.courseFlags)
	if err != nil {
		return rules.Set{}, err
	}
	return set.On(defense.Setup{Map: f.Map, Rank: f.Rank, Banner: loot.Card(f.Banner)})
}
