package lore

import (
	"slices"
	"strings"
	"testing"

	"mergekeep/assets/text"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

func TestEveryRankAndTwistIsNamedAndExplainedInBothLanguages(t *testing.T) {
	rules := seasonTwo(t)
	inEachLanguage(t, func(c *paint.Canvas, language string) {
		catalog, err := text.Load(language)
		if err != nil {
			t.Fatal(err)
		}
		for _, twist := range slices.Concat(rules.Ranks, rules.Twists) {
			words, plain := Twist(c, rules, &twist), Twist(c, rules, &defense.Twist{HP: twist.HP})
			if words.Name != catalog["twist."+twist.ID] || words.Text == plain.Text || strings.ContainsAny(words.Text, "{}") || c.Lacks(words.Name+words.Text) != "" {
				t.Errorf("%s in %s: %+v", twist.ID, language, words)
			}
		}
	})
}

func TestATwistsFiguresComeFromTheRules(t *testing.T) {
	got := Twist(english(t), seasonTwo(t), &defense.Twist{ID: "long_night", Theft: 7 * sim.One, WardEvery: 5, WardHits: 1, TowerLimit: -2, HP: 12})
	want := Entry{
		Name: "Long Night",
		Text: "Each strike on the castle steals 7% of your gold. One in every 5 of a pack has a shield that stops 1 hit. Tower limit -2. Monster health +12%.",
	}
	if got != want {
		t.Errorf("got %+v", got)
	}
}
