package bot_test

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/replay"
)

func startOnRoads(tb testing.TB, mapName, name string, seed uint64) (*defense.Game, *bot.Bot) {
	tb.Helper()
	set, err := rules.OfSeason(defense.Siege, 2)
	if err == nil {
		err = set.SetUp(defense.Setup{Map: mapName})
	}
	if err != nil {
		tb.Fatal(err)
	}
	player, err := bot.New(name, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return defense.New(set.Defense, seed), player
}

func TestEachAblationTakesAwayItsOneThing(t *testing.T) {
	parts := map[bot.Ablation]defense.EventKind{
		bot.Chests: defense.EventRelicTaken, bot.Merges: defense.EventMerge, bot.Spells: defense.EventSpell, bot.Items: defense.EventEquip,
	}
	for forgone := range parts {
		g, player := startOnRoads(t, "desert", bot.Expert, 1)
		player.Forgoes = forgone
		seen := map[defense.EventKind]bool{}
		player.Play(g, 10*minute, func(events []defense.Event) {
			for _, e := range events {
				seen[e.Kind] = true
			}
		})
		for part, event := range parts {
			if seen[event] == (part == forgone) {
				t.Errorf("without %s, whether it uses %s is %v", forgone, part, seen[event])
			}
		}
	}
}

func TestOnRoadsALeftOutAttributeNeverFiresAndAFavouriteLeads(t *testing.T) {
	for attribute := kind.Water; attribute < kind.AttributeCount; attribute++ {
		g, player := startOnRoads(t, "meadow", bot.Expert, 3)
		player.Without = attribute
		player.Play(g, 8*minute, func(events []defense.Event) {
			for _, e := range events {
				if e.Kind == defense.EventShot && e.Tower.Attribute == attribute {
					t.Fatalf("a %v tower fired", attribute)
				}
			}
		})
		favoured, all := 0, 0
		for seed := range uint64(4) {
			g, player = startOnRoads(t, "meadow", bot.Expert, seed)
			player.Favor = attribute
			player.Play(g, 10*minute, nil)
			for _, tower := range g.Field {
				if all++; tower.Attribute == attribute {
					favoured++
				}
			}
		}
		if 3*favoured < all {
			t.Errorf("favouring %v, it has %d such towers of %d", attribute, favoured, all)
		}
	}
}

func TestPlaceBestNeverWeakensTheField(t *testing.T) {
	total := func(g *defense.Game) (sum int64) {
		for i := range g.Field {
			sum += g.Stats(&g.Field[i]).DamagePerSecond()
		}
		return sum
	}
	swaps := 0
	for seed := range uint64(6) {
		g, player := startOnRoads(t, seasonMaps[seed%3], bot.Novice, seed)
		for !g.Over && g.Tick < 6*minute {
			player.Play(g, g.Tick+20*sim.TicksPerSecond, nil)
			for step := bot.PlaceBest(g); len(step) > 0; step = bot.PlaceBest(g) {
				before := total(g)
				for _, command := range step {
					if err := g.Apply(command); err != nil {
						t.Fatalf("%+v: %v", command, err)
					}
				}
				if swaps += len(step) - 1; total(g) <= before {
					t.Fatalf("seed %d: the field went from %d to %d a second", seed, before, total(g))
				}
			}
		}
	}
	if swaps == 0 {
		t.Error("no tower was ever swapped")
	}
}

// The novice knows only the first release's commands.
func TestTheFirstReleasesCommandsPlaySeasonTwo(t *testing.T) {
	g, player := startOnRoads(t, "meadow", bot.Novice, 1)
	for _, a := range record(t, g, player, 4*minute) {
		if c := a.command; c.Op > defense.OpDiscardItem || c.Op == defense.OpOpenChest && c != defense.OpenChest(c.Index) {
			t.Fatalf("it gave %+v", c)
		}
	}
	if g.Over || len(g.Relics) == 0 {
		t.Errorf("over is %v, with %d relics", g.Over, len(g.Relics))
	}
}

// BenchmarkVerifySeasonTwo reruns the expert's first 20 minutes with every hash, as the bench command does.
func BenchmarkVerifySeasonTwo(b *testing.B) {
	g, player := startOnRoads(b, "meadow", bot.Expert, 1)
	run := player.Record(rules.NewReplay(g.Rules, 1), g, 20*minute)
	for b.Loop() {
		if err := replay.Verify(b.Context(), run, rules.Carried); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*run.Score)/b.Elapsed().Seconds(), "x-real-time")
}

func TestPlaceBestGuardsTheGateWhereverTheOtherTowersStand(t *testing.T) {
	for _, name := range seasonMaps {
		g, _ := startOnRoads(t, name, bot.Idle, 1)
		for _, command := range []defense.Command{defense.Summon(), defense.Summon(), defense.Place(1, 1700, defense.GateY)} {
			if err := g.Apply(command); err != nil {
				t.Fatal(err)
			}
		}
		if err := g.Apply(bot.PlaceBest(g)[0]); err != nil {
			t.Fatal(err)
		}
		if guard := &g.Field[1]; !guard.Pos.Within(g.Stats(guard).Range, g.RoadPoint(0, 70)) {
			t.Errorf("%s: the tower at %v cannot reach a boss at the gate", name, guard.Pos)
		}
	}
}
