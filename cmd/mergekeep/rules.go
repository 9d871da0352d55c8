package main

import (
	"cmp"
	"fmt"

	"mergekeep/assets/rules"
	"mergekeep/sim/defense"
)

// rules gives the rules of a mode: the file's if --rules names one, and else
// the built-in ones. An empty mode means the file's own, or Siege.
func (g *globals) rules(mode string) (rules.Set, error) {
	if g.Rules == "" {
		return rules.Of(cmp.Or(mode, defense.Siege))
	}
	loaded, err := rules.Load(g.Rules)
	if err != nil {
		return rules.Set{}, err
	}
	if mode != "" && mode != loaded.Mode() {
		return rules.Set{}, fmt.Errorf("%s holds rules for %s, not %s: pass --mode %[2]s", g.Rules, loaded.Mode(), mode)
	}
	return loaded, nil
}
