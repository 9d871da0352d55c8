package scene

import (
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"mergekeep/assets/settings"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

func TestShowcasePlaysOnWithoutTouchingTheProfile(t *testing.T) {
	config := testConfig()
	before := config.Profile.Clone()
	d := newDriver(t, easeltest.Open(t), config, screen.Showcase{Start: reveal.Sample{Tier: kind.Rare}})
	for subject := range reveal.SubjectCount {
		d.click(ui.ID{Name: "subject", N: subject})
		d.click(ui.Named("skip"))
		d.press(gfx.KeySpace)
		d.press('1') // A relic must be picked.
		d.wait(3)
		if _, again := d.ctx.Find(ui.Named("skip")); !again {
			t.Errorf("subject %d did not start again", subject)
		}
	}
	if d.store.profile != nil || !reflect.DeepEqual(before, d.ctx.Profile.Clone()) {
		t.Errorf("the profile became %+v", d.ctx.Profile)
	}
}

// Each seed is a player who clicks, skips and resizes at random moments.
func TestEveryRevealEndsWithItsRewardPaidOnce(t *testing.T) {
	easel := easeltest.Open(t)
	sizes := []image.Point{{480, 270}, {195, 422}, {320, 320}, {640, 180}}
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		config := testConfig()
		config.Settings.RevealPace = []settings.Pace{settings.PaceTap, settings.PaceAuto}[seed/4%2]
		chest := loot.Chest{Tier: kind.Tier(seed % 4), Coins: 250, Gems: 30, Card: loot.Card{Attribute: kind.Fire, Star: 1 + int(seed%4)}}
		config.Profile.Vault = []loot.Chest{chest}
		want := profile.Balance{Coins: 250, Gems: 30}

		d := newDriver(t, easel, config, screen.Vault{})
		d.wait(1)
		d.mouse(d.at(ui.Named("open")), true)
		d.mouse(d.in.Cursor, false)
		if len(d.stack) != 2 || d.store.profile == nil || d.store.profile.Balance != want {
			t.Fatalf("seed %d: before the first frame, the store held %+v", seed, d.store.profile)
		}
		for steps := 0; len(d.stack) == 2; steps++ {
			if steps > 400 {
				t.Fatalf("seed %d: the reveal never ends", seed)
			}
			d.step = 0.01 + 0.19*random.Float64()
			switch action := random.IntN(40); {
			case action == 0:
				d.in.Keys = []gfx.KeyEvent{{Key: gfx.KeyEscape}}
			case action < 4:
				size := sizes[random.IntN(len(sizes))]
				d.width, d.height = size.X, size.Y
			}
			at := gfx.V(random.Float32()*float32(d.width), random.Float32()*float32(d.height))
			d.mouse(at, random.IntN(2) == 0)
		}
		for _, p := range []*profile.Profile{d.ctx.Profile, d.store.profile} {
			if p.Balance != want || p.Opened != 1 || len(p.Vault) != 0 || len(p.Album) != 1 {
				t.Errorf("seed %d: ended with %+v", seed, p)
			}
		}
	}
}

func TestOnePressCollectsAWholeQueue(t *testing.T) {
	d := newDriver(t, easeltest.Open(t), testConfig(), screen.Vault{})
	for medal := range profile.Medal(12) { // With the record they fill a page and begin another.
		d.ctx.Profile.Unseen = append(d.ctx.Profile.Unseen, medal)
	}
	chest := reveal.Chests(profile.Receipt{Chest: loot.Chest{Card: loot.Card{Attribute: kind.Fire, Star: 1}}})
	queue := append([]reveal.Reward{chest, reveal.NewRecord(reveal.Record{Mode: "siege", Previous: 5, Score: 9}, profile.Balance{})}, d.ctx.MedalRewards()...)
	var watched []int
	d.Open(screen.Reveal{Rewards: queue, Watched: func(i int, _ int64, _ replay.Viewing) { watched = append(watched, i) }})
	d.frames(3)
	if d.press('A'); len(watched) > 0 {
		t.Fatal("Collect all hid a chest's cards")
	}
	d.press(gfx.KeyEscape)
	d.press(gfx.KeyEscape)
	d.wait(3)
	d.click(ui.Named("collect-all"))
	if len(watched) != 14 || !slices.IsSorted(watched) || len(d.store.profile.Unseen) > 0 {
		t.Fatalf("the press reported %v, and left %v unseen", watched, d.store.profile.Unseen)
	}
	// Twelve tiles stay for 11.6 s, and the thirteenth for 2.8 s.
	for _, step := range []struct {
		seconds float64
		screens int
	}{{13, 2}, {2, 1}} {
		d.step = 0.1
		if d.frames(int(step.seconds * 10)); len(d.stack) != step.screens {
			t.Fatalf("%d screens are open, want %d", len(d.stack), step.screens)
		}
	}
}
