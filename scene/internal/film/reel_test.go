package film

import (
	"slices"
	"testing"

	"mergekeep/scene/internal/bottest"
	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/photosafe"
	"mergekeep/scene/internal/view/moment"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/highlight"
	"mergekeep/sim/kind"
)

func TestAReelOpensOnActionAndIsVariedInOrderAndBrief(t *testing.T) {
	s := scanned(t, bottest.Record(t, defense.Siege, bot.Expert, 2, defense.MaxTicks))
	reel := s.Reel(1, beats)
	first, ok := reel.shots[0].subject.(battle)
	if !ok || len(first.captions) != 1 {
		t.Fatalf("it opens on %+v, want play under a caption", reel.shots[0])
	}
	shown := []highlight.Moment{first.captions[0].moment}
	var tiers []kind.Tier
	for i, sh := range reel.shots {
		card, ok := sh.subject.(titleCard)
		if !ok {
			continue
		}
		m := card.moment
		if slices.ContainsFunc(shown, m.Like) || m.Peak < shown[len(shown)-1].Peak || slices.Contains(tiers[max(len(tiers)-2, 0):], card.tier) {
			t.Errorf("%s in %v follows %+v in %v", m.Kind, card.tier, shown, tiers)
		}
		if b := reel.shots[i+1].subject.(battle); !m.IsChest() && (b.from > m.Peak || b.from < m.Peak-300 || b.to < m.Peak || b.to > m.Peak+380) {
			t.Errorf("%s at tick %d is shown from %d to %d", m.Kind, m.Peak, b.from, b.to)
		}
		shown, tiers = append(shown, m), append(tiers, card.tier)
	}
	if reel.Seconds() < 30 || reel.Seconds() > 40 || len(shown) < 4 || !slices.Contains(shown, s.Moments[0]) {
		t.Errorf("%.1f s of %+v", reel.Seconds(), shown)
	}
}

func TestAReelsChestKeepsItsBeatsAndLosesItsWaits(t *testing.T) {
	s := firstWave(t)
	m := s.Moments[slices.IndexFunc(s.Moments, highlight.Moment.IsChest)]
	const play = 2 + 2.6 // before the boss falls, and until the chest lands
	for tier, reveal := range map[kind.Tier]float64{
		kind.Epic:      0.4 + 2 + 1 + 1 + 2 + 1.2, // a glance, upgrades, charge, burst, cards, reading them
		kind.Legendary: 0.4 + 3 + 1 + 1 + 2.55,    // and here most of the hero's stage
	} {
		s.openings[0].Prize.Chests[0].Tier = tier
		if got := s.reelOf([]highlight.Moment{m}, 1, beats).Seconds(); !near(got, play+reveal+2.2) {
			t.Errorf("%v: %.2f s, want %.2f", tier, got, play+reveal+2.2)
		}
	}
}

func TestNothingTellsAChestsTierBeforeItsReveal(t *testing.T) {
	epic, legendary := highlight.Moment{Kind: highlight.EpicChest}, highlight.Moment{Kind: highlight.LegendaryChest}
	key := func(key string, _ ...any) string { return key }
	if moment.Teaser(epic, key) != moment.Teaser(legendary, key) || cardTier(epic, nil) != cardTier(legendary, nil) {
		t.Error("an Epic's card differs from a Legendary's")
	}
}

func TestMarksMayTakeAReelToAMinute(t *testing.T) {
	s := firstWave(t)
	s.Moments = nil
	for i := range sim.Tick(4) {
		s.Moments = append(s.Moments, highlight.Moment{Kind: highlight.Marked, Start: i * 1600, Peak: i*1600 + 1300, End: i*1600 + 1500})
	}
	if got, want := s.Reel(1, beats).Seconds(), 3*15+2*1.2+2.2; !near(got, want) {
		t.Errorf("%.2f s, want three marks in %.2f", got, want)
	}
}

// A card's two wipes, a tower held up, and a boss's fall from close by, which is largest in an upright frame.
func TestAReelsCutsAndCloseUpsKeepToTheFlashLimit(t *testing.T) {
	const fps, seconds = 25, 11
	easel, s := easeltest.Open(t), firstWave(t)
	s.Moments = []highlight.Moment{
		{Kind: highlight.BigMerge, Start: 2800, Peak: 3000, End: 3400, Tower: defense.TowerTag{Level: 5, Star: 1}},
		s.Moments[slices.IndexFunc(s.Moments, highlight.Moment.IsChest)],
	}
	p, meter := NewProjector(s.reelOf(s.Moments, 1, look.Builtin().Beats), easel.Canvas, true), photosafe.New(fps)
	for frame := range seconds * fps {
		meter.Add(easel.Picture(90, 160, func(*paint.Canvas) { p.Draw(float64(frame) / fps) }))
	}
	if err := meter.Err(); err != nil {
		t.Error(err)
	}
}
