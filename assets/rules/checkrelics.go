package rules

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mergekeep/sim/defense"
)

// The most characters in the words of a player's own relic.
const maxRelicName, maxRelicText = 32, 120

var plainID = regexp.MustCompile(`^[a-z][a-z0-9_]{0,31}$`)

func (c *checker) relics(relics []defense.Relic) {
	if len(relics) > defense.MaxRelics {
		c.require(false, "relics", "has more than %d relics", defense.MaxRelics)
		return
	}
	for i, relic := range relics {
		key := entry("relics", i)
		c.id(key, relic.ID, slices.ContainsFunc(relics[:i], func(other defense.Relic) bool { return other.ID == relic.ID }))
		c.oneLine(key+".name", relic.Name, maxRelicName)
		c.oneLine(key+".text", relic.Text, maxRelicText)
		c.require(len(relic.Effects) > 0 && len(relic.Effects) <= defense.MaxEffects, key+".effects", "needs 1 to %d effects", defense.MaxEffects)
		for j := range relic.Effects {
			c.effect(entry(key+".effects", j), &relic.Effects[j])
		}
	}
}

func (c *checker) id(table, id string, usedBefore bool) {
	c.require(plainID.MatchString(id), table+".id", "must be 1 to 32 small letters, digits and underscores, beginning with a letter")
	c.require(!usedBefore, table+".id", "%q is used twice", id)
}

func (c *checker) oneLine(key, text string, most int) {
	isControl := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) }
	c.require(!strings.ContainsFunc(text, isControl), key, "must be one line, with no control characters")
	c.require(utf8.RuneCountInString(text) <= most, key, "has more than %d characters", most)
}

// effect refuses the combinations of words that could never do anything.
func (c *checker) effect(key string, e *defense.Effect) {
	c.require(!e.Do.IsModifier() || e.When == defense.Always, key+".when", `%s changes a number, so it takes when = "always"`, e.Do)
	c.require(e.Do.IsModifier() || e.When != defense.Always, key+".when", `%s needs something to set it off, such as when = "hit"`, e.Do)
	c.require(e.Every == 0 || e.When != defense.Always, key+".every", `does not go with when = "always"`)
	c.require(e.Do != defense.Echo || e.When == defense.OnShot, key+".when", `echo takes when = "shot"`)
	c.require(e.Amount >= 0 || e.Do.IsModifier() || e.Do == defense.Interest, key+".amount", "cannot be below 0 for %s", e.Do)
	if e.Do.HasVictims() || e.Do == defense.ExtraShots {
		c.require(e.Count <= defense.MaxVictims, key+".count", "%d is above %d, the most for %s", e.Count, defense.MaxVictims, e.Do)
	}
	knowsEnemy := e.When.HasEnemy() || e.Do == defense.Damage || e.Do == defense.ReactionDamage || e.Do == defense.Bounty || e.Do == defense.CastleHarm
	c.require(knowsEnemy || !e.If.IsAboutEnemy(), key+".if", "%s is about an enemy, and this effect has none", e.If)
	c.require(e.When.HasEnemy() || !e.Do.HasVictims() || e.Radius > 0, key+".radius", "is needed, because when = %q has no enemy to act on", e.When)

	needs := func(name string, given bool, actions ...defense.Action) {
		c.require(given || !slices.Contains(actions, e.Do), key+"."+name, "is needed for %s", e.Do)
	}
	needs("seconds", e.Seconds > 0, defense.Soak, defense.Stun, defense.Recharge)
	needs("count", e.Count > 0, defense.ExtraShots, defense.Grow, defense.Fortify, defense.Interest)
	needs("radius", e.Radius > 0, defense.Echo)
	needs("amount", e.Amount != 0, defense.Hurt, defense.Ignite, defense.Push, defense.Execute, defense.Grow, defense.Interest, defense.Mend, defense.Fortify)
	c.require(e.Amount != 0 || !e.Do.IsModifier() || e.Do == defense.ExtraShots, key+".amount", "is needed for %s", e.Do)
	c.require(e.If != defense.Alone || e.Radius > 0, key+".radius", "is needed for alone")
	c.require(e.If != defense.AfterSpell || e.Seconds > 0, key+".seconds", "is needed for after_spell")
}
