package lore

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"mergekeep/assets/rules"
	"mergekeep/assets/text"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

func TestMain(m *testing.M) { easeltest.Main(m) }

func seasonTwo(t *testing.T) *defense.Rules {
	t.Helper()
	set, err := rules.OfSeason("siege", 2)
	if err != nil {
		t.Fatal(err)
	}
	return set.Defense
}

// english is a canvas that has words but cannot draw, which is much quicker to open.
func english(t *testing.T) *paint.Canvas {
	t.Helper()
	c := &paint.Canvas{Missing: map[string]bool{}}
	if err := c.SetLanguage("en"); err != nil {
		t.Fatal(err)
	}
	return c
}

func inEachLanguage(t *testing.T, check func(c *paint.Canvas, language string)) {
	t.Helper()
	c := easeltest.Open(t).Canvas
	for _, language := range []string{"en", "ko"} {
		if err := c.SetLanguage(language); err != nil {
			t.Fatal(err)
		}
		check(c, language)
	}
	if len(c.Missing) > 0 {
		t.Errorf("missing: %v", c.Missing)
	}
}

func eachEntry(c *paint.Canvas, r *defense.Rules, visit func(Entry)) {
	for i := range r.Relics {
		visit(Relic(c, &r.Relics[i]))
	}
	for species := defense.Snaggle; species < defense.SpeciesCount; species++ {
		visit(Trait(c, r, species))
		if species >= defense.Croak {
			visit(Phase(c, r, species))
		}
	}
	for spell := range defense.Spell(defense.SpellCount) {
		visit(Spell(c, r, spell))
	}
	for reaction := defense.Steam; reaction < defense.ReactionCount; reaction++ {
		visit(Reaction(c, r, reaction))
	}
	for i := range r.Maps {
		visit(Map(c, &r.Maps[i]))
	}
	visit(Patch(c, defense.Hill, 25))
	visit(Patch(c, defense.Spring, 150))
}

func checkWhole(t *testing.T, c *paint.Canvas, language, words string) {
	t.Helper()
	korean := strings.ContainsFunc(words, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
	if words == "" || strings.ContainsAny(words, "{}|") || strings.Contains(words, "%!") || korean != (language == "ko") {
		t.Errorf("%s: %q", language, words)
	}
	c.TextWidth(words, 20) // This notes any character that the fonts lack.
}

func TestEverythingBuiltInHasShortWordsOfItsOwn(t *testing.T) {
	r := seasonTwo(t)
	inEachLanguage(t, func(c *paint.Canvas, language string) {
		longest, seen := map[string]int{"en": 105, "ko": 64}[language], map[string]bool{}
		eachEntry(c, r, func(e Entry) {
			checkWhole(t, c, language, e.Name)
			checkWhole(t, c, language, e.Text+e.Answer)
			if utf8.RuneCountInString(e.Text) > longest {
				t.Errorf("too long for a card: %q", e.Text)
			}
			if seen[e.Name] && e.Name != c.T("trait.phase") {
				t.Errorf("two things are called %q", e.Name)
			}
			seen[e.Name] = true
		})
		if n := testing.AllocsPerRun(20, func() { eachEntry(c, r, func(Entry) {}) }); n > 0 {
			t.Errorf("asking again allocates %v times", n)
		}
	})
}

// This fails when a relic's effects change in the rules and its text does not follow.
func TestARelicsTextNamesTheFiguresThatItsEffectsHave(t *testing.T) {
	// These are too small a matter for one line, or are in pixels, which mean nothing to a player.
	untold := []string{
		"undertow amount", "tidal_crown seconds2", "ember_jar amount", "phoenix_feather amount2", "gorgon_mask count2", "piggy_bank count2",
	}
	for _, language := range []string{"en", "ko"} {
		catalog, err := text.Load(language)
		if err != nil {
			t.Fatal(err)
		}
		for _, relic := range seasonTwo(t).Relics {
			pattern := catalog["relic."+relic.ID+"_text"]
			for _, figure := range effectFigures(relic.Effects...) {
				wanted := figure.value != 0 && figure.name != "signed" && !slices.Contains(untold, relic.ID+" "+figure.name)
				if strings.Contains(pattern, "{"+figure.name+"}") != wanted {
					t.Errorf("%s/relic.toml: %s has {%s} = %v, and says %q", language, relic.ID, figure.name, figure.value, pattern)
				}
			}
		}
	}
}

func TestARelicsWordsFollowTheRulesFile(t *testing.T) {
	c := english(t)
	shots := func(count int) []defense.Effect {
		return []defense.Effect{{Tower: kind.Ball, Do: defense.ExtraShots, Count: count}}
	}
	own := []defense.Effect{
		{When: defense.OnKill, Tower: kind.Fire, If: defense.Wet, Every: 3, Do: defense.Stun, Radius: 90, Count: 2, Seconds: 150},
		{Do: defense.Range, Amount: -25 * sim.One / 2},
	}
	const ownText = "On a kill, Fire towers, if the enemy is wet, 1 time in 3: a 1.5 s stun to 2 enemies nearby. Always: -12.5% range."
	for _, row := range []struct {
		relic      defense.Relic
		name, text string
	}{
		{defense.Relic{ID: "jester_hat", Effects: shots(1)}, "Jester's Hat", "Ball towers fire 1 extra ball with every shot."},
		{defense.Relic{ID: "jester_hat", Effects: shots(4)}, "Jester's Hat", "Ball towers fire 4 extra balls with every shot."},
		{defense.Relic{ID: "jester_hat", Name: "광대 100%s", Text: "{count} %d", Effects: shots(1)}, "광대 100%s", "{count} %d"},
		{defense.Relic{ID: "jester_hat", Effects: own}, "Jester's Hat", ownText},
		{defense.Relic{ID: "odd_sock", Effects: own}, "Odd Sock", ownText},
		{defense.Relic{ID: "anchor_text", Effects: []defense.Effect{{Amount: 5 * sim.One}}}, "Anchor Text", "Always: +5% damage."},
	} {
		if got := Relic(c, &row.relic); got.Name != row.name || got.Text != row.text {
			t.Errorf("%+v: %q, %q", row.relic, got.Name, got.Text)
		}
	}
}

func TestAnyEffectCanBeSpelledOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	inEachLanguage(t, func(c *paint.Canvas, language string) {
		for range 300 {
			relic := defense.Relic{ID: "own", Effects: []defense.Effect{{
				When: defense.Trigger(random.IntN(int(defense.OnSecond) + 1)), If: defense.Condition(random.IntN(int(defense.AfterSpell) + 1)),
				Do: defense.Action(random.IntN(int(defense.Gift) + 1)), Tower: kind.Attribute(random.IntN(kind.AttributeCount)),
				Every: random.IntN(4), Amount: sim.Decimal(random.IntN(200)-99) * sim.One, Radius: random.IntN(2), Count: random.IntN(3),
			}}}
			checkWhole(t, c, language, Relic(c, &relic).Text)
		}
	})
}

func TestMonstersAndMapsAreDescribedByTheirRules(t *testing.T) {
	c, r := english(t), &defense.Rules{}
	r.Monsters.Snaggle.Shield = 7
	r.Monsters.Croak.Move = defense.MoveRules{Kind: defense.TakeFlight, Seconds: 250, Calls: defense.Moaner, Count: 2}
	r.Monsters.Croak.Phase = defense.PhaseRules{Below: 30 * sim.One, Speed: 2 * sim.One, Every: sim.One, Size: 2 * sim.One}
	own := Map(c, &defense.Map{Name: "old_quarry", Roads: make([][][2]int, 3)})
	for _, row := range [][2]string{
		{Trait(c, r, defense.Snaggle).Text, "Blocks the first 7 hits, however strong."},
		{Trait(c, r, defense.Pincher).Name, "Plain"},
		{Trait(c, r, defense.Croak).Text, "Flies above every blast for 2.5 s. Calls for help: 2 × Moaner."},
		{Phase(c, r, defense.Croak).Text, "Under 30% health it speeds up, and calls more help."},
		{Phase(c, r, defense.Grond).Text + Move(c, r, defense.Grond).Text, ""},
		{own.Name, "Old Quarry"},
		{own.Text, "3 roads at once. Split your towers, or hold the place where they join."},
		{MapName(c, "snow"), "Snowfield"},
	} {
		if row[0] != row[1] {
			t.Errorf("got %q, want %q", row[0], row[1])
		}
	}
}
