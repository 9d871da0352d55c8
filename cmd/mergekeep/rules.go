package main

import (
	"cmp"
	"fmt"

	"mergekeep/assets/rules"
	"mergekeep/sim/defense"
)

// rules gives the rules of a mode: the file's if --rules names one, and else
// the built-in ones. An empty mode means the file's own, or Siege.
func (g *globals) rules(mode string) (*defense.Rules, error) {
	if g.Rules == "" {
		return rules.Builtin(cmp.Or(mode, defense.Siege))
	}
	loaded, err := rules.Load(g.Rules)
	if err != nil {
		return nil, err
	}
	if mode != "" && mode != loaded.Mode {
		return nil, fmt.Errorf("%s holds rules for %s, not %s: pass --mode %[2]s", g.Rules, loaded.Mode, mode)
	}
	return loaded, nil
}
