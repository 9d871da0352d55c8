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
	g := newSiege()
	for k := defense.EventSummon; k < defense.EventKindCount; k++ {
		cues := AppendCues(nil, []defense.Event{{Kind: k, Move: defense.Swallow, Reaction: defense.Steam}}, g, false)
		if (len(cues) == 0) != slices.Contains(silent, k) {
			t.Errorf("event %d gives the cues %v", k, cues)
		}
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
