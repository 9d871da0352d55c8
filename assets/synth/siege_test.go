package synth

import (
	"math"
	"slices"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim/kind"
)

// din is what a late wave on the roads sends many times a second.
var din = slices.Concat(fight, []Sound{
	ArmourClank, ShieldBlock, ShieldBreak, Split, FadeOut, FadeIn, Stampede, MonsterHeal, HealStolen, Wings, Swarm, Dash,
	MonsterBurst, Steam, Shatter, Wildfire, Bounce, RelicStrike, RelicFlame, RelicWave, RelicBind, RelicBlade, RelicHaste, RelicBoon,
})

func TestACrowdOfTraitsAndRelicsIsNoRoarAndLeavesRoomForTheWarning(t *testing.T) {
	level := func(cues []Cue) float64 { return rmsDB(span(render(cues, 2), 1, 2)) }
	huge := storm(2, 2000, din...)
	squad, crowd := level(storm(2, 20, din...)), level(huge)
	if crowd > squad+3 {
		t.Errorf("a hundred times the events go from %.1f dB to %.1f", squad, crowd)
	}
	if warned := level(append(huge, Cue{Sound: BossWarning, At: 1, Length: 2})); warned < crowd+5 {
		t.Errorf("the warning lifts the crowd from %.1f dB only to %.1f", crowd, warned)
	}
	warning := Cue{Sound: BossWarning, At: 0.5, Length: 2}
	if alone, all := level([]Cue{warning}), level(append(huge, warning)); all > alone+2 {
		t.Errorf("the crowd covers the countdown, lifting it from %.1f dB to %.1f", alone, all)
	}
	stop := Cue{Sound: BossWarning, At: 0.6, Stop: true}
	if after := level(append(huge, warning, stop)); math.Abs(after-crowd) > 2 {
		t.Errorf("after a stopped warning the crowd is at %.1f dB, not %.1f", after, crowd)
	}
}

func TestTheWarningQuickensAndEndsAsTheMoveLands(t *testing.T) {
	const length, slice, highE = 2.0, 0.01, 40
	samples := render([]Cue{{Sound: BossWarning, Length: length}}, length+0.3)
	var pips []float64
	before := 0.0
	for at := 0.5; at < length; at += slice {
		power := semitones(span(samples, at, at+1.5*slice), slice)[highE]
		if power > 4*before && power > 100 && (len(pips) == 0 || at > pips[len(pips)-1]+4*slice) {
			pips = append(pips, at)
		}
		before = power
	}
	if n := len(pips); n < 5 || pips[1]-pips[0] < 2*(pips[n-1]-pips[n-2]) || pips[n-1] < length-0.2 {
		t.Errorf("the pips come at %.2f", pips)
	}
	if during, after := rmsDB(span(samples, 1.6, 1.9)), rmsDB(span(samples, length, length+0.3)); after > during-12 {
		t.Errorf("it goes from %.0f dB to %.0f after its length", during, after)
	}
}

func TestFadingOutFallsAndFadingInRises(t *testing.T) {
	for sound, direction := range map[Sound]float64{FadeOut: -1, FadeIn: 1} {
		samples := render([]Cue{{Sound: sound}}, 0.35)
		if rise := meanPitch(span(samples, 0.25, 0.35)) - meanPitch(span(samples, 0, 0.1)); rise*direction < 5 {
			t.Errorf("%v moves %.1f semitones", sound, rise)
		}
	}
}

func TestEveryBuiltInRelicHasAMotifOfItsOwn(t *testing.T) {
	set, err := rules.OfSeason("siege", 2)
	if err != nil || len(set.Defense.Relics) == 0 {
		t.Fatalf("no relics: %v", err)
	}
	owners := map[motif]string{}
	for _, relic := range set.Defense.Relics {
		m := motifOf(relic.ID)
		if owner, taken := owners[m]; taken {
			t.Errorf("%s sounds like %s", relic.ID, owner)
		}
		owners[m] = relic.ID
	}
}

func TestARelicsMotifKeepsToTheScaleWhateverTheSeed(t *testing.T) {
	strongest := func(relic string, seed uint32) int {
		powers := semitones(render([]Cue{{Sound: RelicHover, Relic: relic, Seed: seed}}, 0.07), 0.06)
		return slices.Index(powers[:], slices.Max(powers[:]))
	}
	heard := map[int]bool{}
	for _, relic := range []string{"", "anchor", "storm_rod", "piggy_bank", "war_horn", "내 유물"} {
		pitch := strongest(relic, 1)
		if again := strongest(relic, 2); again != pitch || !slices.Contains([]int{0, 2, 4, 7, 9}, pitch%12) {
			t.Errorf("%q opens on semitone %d, and then on %d", relic, pitch, again)
		}
		heard[pitch] = true
	}
	if len(heard) < 3 {
		t.Errorf("six relics open on only %v", heard)
	}
}

func TestAChainThatHappensAtOnceIsHeardClimbing(t *testing.T) {
	const linkSeconds = 0.135
	var chain []Cue
	for depth := 1; depth <= 3; depth++ {
		chain = append(chain, Cue{Sound: RelicStrike, Step: depth, Relic: "storm_rod"})
	}
	samples, lower := render(chain, 0.5), 0.0
	for link := range chain {
		from := 0.03 + linkSeconds*float64(link)
		heard := span(samples, from, from+0.11)
		pitch := meanPitch(heard)
		if pitch < lower+3 || rmsDB(heard) < -36 {
			t.Errorf("link %d centres on semitone %.1f at %.0f dB, after %.1f", link+1, pitch, rmsDB(heard), lower)
		}
		lower = pitch
	}
}

func TestARarerRelicIsGrander(t *testing.T) {
	for _, sound := range []Sound{RelicDeal, RelicTaken} {
		weaker := math.Inf(-1)
		for rarity := range kind.TierCount {
			level := rmsDB(render([]Cue{{Sound: sound, Step: rarity, Relic: "anchor"}}, 1.5))
			if level < weaker+1 {
				t.Errorf("%v of rarity %d is %.1f dB, after %.1f", sound, rarity, level, weaker)
			}
			weaker = level
		}
	}
}
