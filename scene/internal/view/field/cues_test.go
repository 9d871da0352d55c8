package field

import (
	"slices"
	"testing"

	"mergekeep/assets/synth"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

func TestEventsSound(t *testing.T) {
	// These come with another event that sounds, or are the reveal's.
	silent := []defense.EventKind{
		defense.EventItemMissed, defense.EventBurn, defense.EventSlow, defense.EventStun, defense.EventHeal, defense.EventSpawn, defense.EventChestOpened,
	}
	g := newRoads("meadow")
	for k := defense.EventSummon; k < defense.EventKindCount; k++ {
		cues := AppendCues(nil, []defense.Event{{Kind: k, Move: defense.Swallow, Reaction: defense.Steam, Relic: 1}}, g, false)
		if (len(cues) == 0) != slices.Contains(silent, k) {
			t.Errorf("event %d gives the cues %v", k, cues)
		}
	}
}

func TestSeasonTwosEventsChooseTheirCues(t *testing.T) {
	type cues = []synth.Cue
	g := newRoads("meadow")
	relic := g.Rules.Relic(2).ID
	of := func(species defense.Species) defense.EnemyTag { return defense.EnemyTag{Species: species} }
	croak := defense.EnemyTag{ID: 5, Kind: defense.Boss, Species: defense.Croak}
	gulp := defense.Event{Kind: defense.EventBossMove, Enemy: croak, Move: defense.Swallow}
	for name, c := range map[string]struct {
		event defense.Event
		want  cues
	}{
		"a flier":      {defense.Event{Kind: defense.EventSpawn, Enemy: of(defense.Flitter)}, cues{{Sound: synth.Wings}}},
		"a swarm":      {defense.Event{Kind: defense.EventSpawn, Enemy: of(defense.Snaggle)}, cues{{Sound: synth.Swarm}}},
		"a fast one":   {defense.Event{Kind: defense.EventSpawn, Enemy: of(defense.Rocketfin)}, cues{{Sound: synth.Dash}}},
		"a walker":     {defense.Event{Kind: defense.EventSpawn, Enemy: of(defense.Tusker)}, nil},
		"armour":       {defense.Event{Kind: defense.EventHit, On: true}, cues{{Sound: synth.Impact}, {Sound: synth.ArmourClank}}},
		"a block":      {defense.Event{Kind: defense.EventBlocked, Count: 3}, cues{{Sound: synth.ShieldBlock, Step: 3}}},
		"a last block": {defense.Event{Kind: defense.EventBlocked}, cues{{Sound: synth.ShieldBreak}}},
		"fading out":   {defense.Event{Kind: defense.EventFade, On: true}, cues{{Sound: synth.FadeOut}}},
		"fading in":    {defense.Event{Kind: defense.EventFade}, cues{{Sound: synth.FadeIn}}},
		"a warning":    {defense.Event{Kind: defense.EventBossWarning, Count: 150}, cues{{Sound: synth.BossWarning, Length: 1.5}}},
		"a move":       {gulp, cues{{Sound: synth.Swallow}, {Sound: synth.BossWarning, Stop: true}}},
		"a chain": {
			defense.Event{Kind: defense.EventRelic, Relic: 2, Action: defense.Ignite, Count: 3},
			cues{{Sound: synth.RelicFlame, Step: 3, Relic: relic}},
		},
		"lost gold": {
			defense.Event{Kind: defense.EventRelic, Relic: 2, Action: defense.Interest, Count: 1, Amount: -9},
			cues{{Sound: synth.RelicLoss, Step: 1, Relic: relic}},
		},
	} {
		if got := AppendCues(nil, []defense.Event{c.event}, g, false); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	g.Bosses = []defense.BossState{{Enemy: 6, Warning: true}}
	if got := AppendCues(nil, []defense.Event{gulp}, g, false); !slices.Equal(got, cues{{Sound: synth.Swallow}}) {
		t.Errorf("during another boss's warning: got %v", got)
	}
}

func TestABlastSoundsOnceFromItsSide(t *testing.T) {
	blast := defense.Event{Kind: defense.EventBlast, Pos: defense.At(1440, 190), Tower: defense.TowerTag{Attribute: kind.Bomb}}
	hit := blast
	hit.Kind = defense.EventHit
	for portrait, pan := range map[bool]float32{false: 0.5, true: -0.5} {
		cues := AppendCues(nil, []defense.Event{blast, hit, hit}, newSiege(), portrait)
		if want := []synth.Cue{{Sound: synth.Impact, Step: int(kind.Bomb), Pan: pan}}; !slices.Equal(cues, want) {
			t.Errorf("portrait %v: got %v, want %v", portrait, cues, want)
		}
	}
}

func TestDangerAndWarning(t *testing.T) {
	g := newSiege()
	if Danger(g) != 0 || Failing(g) {
		t.Errorf("an empty field has danger %v, failing %v", Danger(g), Failing(g))
	}
	g.Enemies = []defense.Enemy{{Distance: 1700 * defense.Px, Damage: 300}}
	far := Danger(g)
	if far <= 0 || Failing(g) {
		t.Errorf("a distant enemy gives danger %v, failing %v", far, Failing(g))
	}
	g.Enemies[0].Distance, g.Enemies[0].AtGate = 60*defense.Px, true
	if Danger(g) <= far || !Failing(g) {
		t.Errorf("four blows from the end gives danger %v, failing %v", Danger(g), Failing(g))
	}
	g.Enemies, g.Castle.HP = nil, g.Castle.MaxHP/10
	if Danger(g) < 0.85 || Danger(g) > 1 || !Failing(g) {
		t.Errorf("a tenth of its health gives danger %v, failing %v", Danger(g), Failing(g))
	}
}
