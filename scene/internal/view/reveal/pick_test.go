package reveal

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/assets/synth"
	cards "mergekeep/scene/internal/card"
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

func TestOnlyAPickEndsAnOffer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		show := NewShow(sample(RelicSubject, kind.Tier(rapid.IntRange(0, 3).Draw(t, "tier"))), testBeats, rapid.Bool().Draw(t, "auto"))
		time := float32(0)
		for range 20 {
			time += float32(rapid.IntRange(0, 150).Draw(t, "wait")) / 100
			if rapid.IntRange(0, 12).Draw(t, "action") == 0 {
				show.Skip(time)
			} else {
				show.Click(time)
			}
			if show.CanSkip(time) && show.Pick(time, 0) {
				t.Fatalf("a relic was picked at %v, before it had landed", time)
			}
		}
		show.Skip(time)
		time += 500
		if show.Click(time); !show.Choosing(time) || show.Prompting(time) || show.End() < 1e6 {
			t.Fatalf("with no pick, it ends at %v", show.End())
		}
		slot := rapid.IntRange(0, 2).Draw(t, "slot")
		if show.Pick(time, -1) || show.Pick(time, 3) || !show.Pick(time, slot) || show.Pick(time+0.1, (slot+1)%3) {
			t.Fatal("it must take one pick, of a slot that it has")
		}
		if show.plan(time-0.01).picked != noPick || show.plan(time).picked != slot || show.End() > time+2 {
			t.Fatalf("picked %d at %v, but the plan is %+v", slot, time, show.plan(time))
		}
	})
}

func TestThePickIsHeardOnceAtItsTime(t *testing.T) {
	show := NewShow(sample(RelicSubject, kind.Rare), testBeats, false)
	show.Skip(1)
	heard := show.Cues(nil, 0, 7)
	show.Pick(7, 2)
	heard = slices.DeleteFunc(show.Cues(heard, 7, 20), func(c synth.Cue) bool { return c.Sound != synth.RelicTaken })
	if len(heard) != 1 || heard[0].At != 7 || heard[0].Relic != show.PointCue(2).Relic {
		t.Errorf("heard %v", heard)
	}
}

func TestAnOfferFitsFromAPhoneToAnUltrawide(t *testing.T) {
	s := openStudio(t, 0, 0)
	for _, size := range []image.Point{{390, 844}, {1080, 1920}, {768, 1024}, {1024, 768}, {1280, 720}, {3440, 1440}} {
		s.width, s.height = size.X, size.Y
		for loot := 3; loot <= 6; loot++ {
			reward := sample(RelicSubject, kind.Common)
			reward.subject.(*relicChest).cards = make([]card, loot)
			f := s.instant(NewShow(reward, testBeats, false), 0)
			l := &f.layout
			areas := []gfx.Rect{gfx.Centered(l.prizeTitle, 600, l.prizeTitleSize)}
			for slot := range MostChoices {
				areas = append(areas, l.offer.place(slot, l.offer.shape.Whole))
			}
			for i := range loot {
				areas = append(areas, l.cards.card(i))
			}
			for i, area := range areas {
				if inside := area.Intersect(f.Frame()); inside.W < area.W-0.01 || inside.H < area.H-0.01 || l.offer.scale < 0.8 {
					t.Errorf("%v, %d cards: part %d is at %v, at a scale of %v", size, loot, i, area, l.offer.scale)
				}
				for j, other := range areas[:i] {
					if overlap := area.Intersect(other); overlap.W*overlap.H > 0 {
						t.Errorf("%v, %d cards: parts %d and %d overlap", size, loot, j, i)
					}
				}
			}
		}
	}
}

func TestEveryRelicsTextFitsItsCard(t *testing.T) {
	s := openStudio(t, 64, 64)
	c := s.Canvas
	for _, language := range []string{"ko", "en"} {
		if err := c.SetLanguage(language); err != nil {
			t.Fatal(err)
		}
		for i := range secondSeason().Relics {
			offer := relicChest{relics: []*defense.Relic{&secondSeason().Relics[i]}}
			for _, shape := range []*cards.RelicShape{&cards.TallRelic, &cards.FlatRelic} {
				if about := offer.face(c, 0).About; shape.TextSize(c, about) < 25 {
					t.Errorf("%q needs a size of %v", about, shape.TextSize(c, about))
				}
			}
		}
	}
}
