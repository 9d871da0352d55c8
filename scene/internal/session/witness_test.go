package session

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

func siege(t *testing.T, season int) replay.Defense {
	t.Helper()
	set, err := rules.OfSeason(defense.Siege, season)
	if err != nil {
		t.Fatal(err)
	}
	return replay.Defense{Game: defense.New(set.Defense, 1)}
}

func TestTheWitnessAgreesWithTheGamesOwnTallies(t *testing.T) {
	var w witness
	g, p := siege(t, 2), profile.New(1)
	expert, err := bot.New(bot.Expert, 1)
	if err != nil {
		t.Fatal(err)
	}
	expert.Play(g.Game, 6*g.Rules.WaveLength()+sim.TicksPerSecond, func([]defense.Event) { w.watch(g, p) })
	facts, reactions := w.complete(profile.Facts{}, g), 0
	for _, count := range facts.Roads.Reactions {
		reactions += count
	}
	// The game counts a Bounce once, however many hops it has.
	if facts.Waves != 7 || g.Tally.Reactions == 0 || reactions < g.Tally.Reactions || facts.Roads.Casts != g.Tally.Casts {
		t.Errorf("got %+v for %+v", facts, g.Tally)
	}
	if len(g.Relics) == 0 || len(p.Met.Relics) != len(g.Relics) || !p.HasMetMonster(defense.Croak) || len(p.Met.Reactions) == 0 {
		t.Errorf("met %+v, with %d relics held", p.Met, len(g.Relics))
	}
}

func TestAWayToWinIsJudgedAtTheVictoryAndOnlyOnRoads(t *testing.T) {
	for season, want := range map[int]profile.RoadFacts{1: {}, 2: {Kindred: 3, Won: true, MostTowers: 2, MostHurt: 50, Casts: 1}} {
		var w witness
		g, p, fire := siege(t, season), profile.New(1), defense.Tower{TowerTag: defense.TowerTag{Attribute: kind.Fire}}
		g.Spawner.Wave, g.Castle.MaxHP = g.Rules.VictoryWave(), 1000
		g.Field, g.Castle.HP, g.Tally.Casts = []defense.Tower{fire, {}}, 500, 1
		w.watch(g, p)
		g.Castle.HP, g.Won = 900, true
		w.watch(g, p)
		g.Field, g.Castle.HP, g.Tally.Casts = []defense.Tower{fire, fire, fire}, 1, 9
		w.watch(g, p)
		if got := w.complete(profile.Facts{}, g).Roads; got != want {
			t.Errorf("season %d: got %+v, want %+v", season, got, want)
		}
	}
}
