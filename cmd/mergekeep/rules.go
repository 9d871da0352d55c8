package main

import (
	"cmp"
	"fmt"
	"strings"

	"mergekeep/assets/rules"
	"mergekeep/sim/mode"
)

// rules gives the rules of a mode: the file's if --rules names one, and else
// the built-in ones. An empty mode means the file's own, or Siege.
func (g *globals) rules(modeName string) (rules.Set, error) {
	if g.Rules == "" {
		return rules.Of(cmp.Or(modeName, mode.All[0].Name))
	}
	loaded, err := rules.Load(g.Rules)
	if err != nil {
		return rules.Set{}, err
	}
	if modeName != "" && !strings.EqualFold(modeName, loaded.Mode()) {
		return rules.Set{}, fmt.Errorf("%s holds rules for %s, not %s: pass --mode %[2]s", g.Rules, loaded.Mode(), modeName)
	}
	return loaded, nil
}

// upgradeHint gives the key of the text that says how to move a player's rules to the newest
// season, or "" if they are of it already.
func upgradeHint(custom rules.Set) string {
	if m, known := mode.Named(custom.Mode()); known && custom.Season() < m.Season {
		return "notice.old_rules"
	}
	return ""
}
