package lore

import (
	"cmp"
	"slices"
	"sync"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// Relic describes a relic. A name or a text in the rules file comes first. A relic that has no text
// there, and that doesn't work as the built-in one of its id does, has its effects spelled out.
func Relic(c *paint.Canvas, relic *defense.Relic) Entry {
	var words Entry
	builtin, known := builtinEffects()[relic.ID]
	if known {
		words = entry(c, paint.Format("relic.%s", relic.ID), effectFigures(relic.Effects...))
	} else {
		words.Name = titled(relic.ID)
	}
	if !known || !slices.EqualFunc(builtin, relic.Effects, workAlike) {
		words.Text = ""
		for i := range relic.Effects {
			words.Text = sentences(words.Text, spellOut(c, relic.Effects[i]))
		}
	}
	return Entry{Name: cmp.Or(relic.Name, words.Name), Text: cmp.Or(relic.Text, words.Text)}
}

// IsBuiltIn reports whether the game has words for a relic, under the text key relic.ID.
func IsBuiltIn(relicID string) bool { return builtinEffects()[relicID] != nil }

var builtinEffects = sync.OnceValue(func() map[string][]defense.Effect {
	const firstWithRelics = 2
	set, err := rules.OfSeason("siege", firstWithRelics)
	if err != nil {
		panic(err) // The built-in rules are part of the program.
	}
	effects := map[string][]defense.Effect{}
	for _, relic := range set.Defense.Relics {
		effects[relic.ID] = relic.Effects
	}
	return effects
})

// workAlike reports whether one sentence, with other figures, is true of both effects.
func workAlike(a, b defense.Effect) bool {
	return a.When == b.When && a.Tower == b.Tower && a.If == b.If && a.Do == b.Do && (a.Every > 1) == (b.Every > 1) &&
		(a.Amount < 0) == (b.Amount < 0) && (a.Radius > 0) == (b.Radius > 0) && (a.Count > 0) == (b.Count > 0)
}

// effectFigures names the numbers of a relic's effects. An amount loses its sign, which the text gives
// in words, unless it is asked for as {signed}.
func effectFigures(effects ...defense.Effect) figures {
	var all [defense.MaxEffects]defense.Effect
	copy(all[:], effects)
	a, b, c := &all[0], &all[1], &all[2]
	return figures{
		{"amount", max(a.Amount, -a.Amount)}, {"count", whole(a.Count)}, {"seconds", seconds(a.Seconds)}, {"every", whole(a.Every)},
		{"amount2", max(b.Amount, -b.Amount)}, {"count2", whole(b.Count)}, {"seconds2", seconds(b.Seconds)}, {"every2", whole(b.Every)},
		{"amount3", max(c.Amount, -c.Amount)}, {"count3", whole(c.Count)}, {"seconds3", seconds(c.Seconds)}, {"every3", whole(c.Every)},
		{"signed", a.Amount},
	}
}

// spellOut words any effect as "trigger, limits: action."
func spellOut(c *paint.Canvas, e defense.Effect) string {
	with := effectFigures(e)
	when := c.T(paint.Format("effect.when_%s", e.When.String()))
	if e.Tower != kind.Plain {
		when = joined(when, ", ", c.T("effect.tower", c.T(paint.Format("attribute.%s", e.Tower.String()))))
	}
	if e.If != defense.Anyway {
		when = joined(when, ", ", fill(c.T(paint.Format("effect.if_%s", e.If.String())), with))
	}
	if e.Every > 1 {
		when = joined(when, ", ", fill(c.T("effect.every"), with))
	}
	action := fill(c.T(paint.Format("effect.do_%s", e.Do.String())), with)
	if e.Do.HasVictims() {
		victims := "effect.on_target"
		if e.Radius > 0 && e.Count > 0 {
			victims = "effect.on_nearest"
		} else if e.Radius > 0 {
			victims = "effect.on_all"
		}
		action = c.T("effect.done_to", action, fill(c.T(victims), with))
	}
	return c.T("effect.sentence", when, action)
}
