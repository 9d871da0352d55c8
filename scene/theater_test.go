package scene

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"mergekeep/scene/internal/bottest"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/screen/theater"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// firstWave is the expert's first 100 s of Siege, in which a boss falls and its chest is opened.
func firstWave(t *testing.T) *replay.Replay {
	t.Helper()
	return bottest.Record(t, defense.Siege, bot.Expert, 1, 100*sim.TicksPerSecond)
}

func (d *driver) watched() *defense.Game {
	d.t.Helper()
	watching, ok := d.top().(*theater.Screen)
	if !ok {
		d.t.Fatalf("%T is showing, not the theater", d.top())
	}
	return watching.Game().(replay.Defense).Game
}

func TestTheTheatersControlsMoveThePlayheadAndPayNothing(t *testing.T) {
	r := firstWave(t)
	d := newDriver(t, easeltest.Open(t), calmConfig(), screen.Theater{Replay: r})
	d.step = 0
	for tries := 0; d.watched().Tick < r.Ticks && tries < 1000; tries++ { // until the scout has got there
		d.press(gfx.KeyEnd)
	}
	timeline, _ := d.ctx.Find(ui.Named("timeline"))
	keys := func(keys ...gfx.Key) {
		for _, key := range keys {
			d.press(key)
		}
	}
	for _, step := range []struct {
		name string
		do   func()
		want sim.Tick
	}{
		{"again, for a second", func() { keys(gfx.KeySpace); d.wait(1) }, 100},
		{"two leaps on and one back", func() { keys(gfx.KeyRight, gfx.KeyRight, gfx.KeyLeft) }, 1100},
		{"steps, which pause", func() { keys(']', ']', ']', '['); d.wait(1) }, 1102},
		{"a second at the slowest", func() { keys(gfx.KeyDown, gfx.KeyDown, gfx.KeyDown, gfx.KeySpace); d.wait(1) }, 1127},
		{"the middle of the timeline", func() { d.clickAt(timeline.Center()) }, 5000},
		{"a drag off its start", func() { d.drag(timeline.Center(), gfx.V(-50, 0)) }, 0},
		{"the boss's mark", func() { d.click(ui.ID{Name: "boss"}) }, 5000},
		{"a second at the fastest", func() {
			keys(gfx.KeyUp, gfx.KeyUp, gfx.KeyUp, gfx.KeyUp, gfx.KeyUp, gfx.KeyUp, gfx.KeyUp)
			d.wait(1)
		}, 7000},
		{"on past the end", func() { d.wait(3) }, 10000},
	} {
		if step.do(); d.watched().Tick != step.want {
			t.Fatalf("%s: at tick %d, want %d", step.name, d.watched().Tick, step.want)
		}
	}
	d.press(gfx.KeyEscape)
	if !reflect.DeepEqual(d.ctx.Profile, profile.New(1)) || len(d.Runs()) > 0 || d.Saved() != nil {
		t.Errorf("watching left %+v and %v", d.ctx.Profile, d.Runs())
	}
}

func TestAStoredRunIsKeptAndWatchedFromTheList(t *testing.T) {
	d := newDriver(t, easeltest.Open(t), calmConfig(), screen.Theater{})
	d.StoreRun(firstWave(t))
	d.wait(0.5)
	d.click(ui.ID{Name: "keep"})
	kept := d.Runs()[0].Kept
	d.click(ui.ID{Name: "watch"})
	d.press('K')
	if !kept || d.Runs()[0].Kept || d.watched().Seed != 1 {
		t.Errorf("kept by the list: %v, and after the theater's switch: %v", kept, d.Runs()[0].Kept)
	}
}

func TestADroppedFileOpensOverTheScreenOrIsRefusedInWords(t *testing.T) {
	config := calmConfig()
	config.ReadReplay = func(path string) (*replay.Replay, error) {
		if path == "photo.png" {
			return nil, errors.New("no replay")
		}
		return firstWave(t), nil
	}
	d := newDriver(t, easeltest.Open(t), config, screen.Vault{})
	vault := d.top()
	d.in.Dropped = "photo.png"
	d.frames(2)
	d.Open(screen.Theater{File: "gone"})
	d.frames(1)
	if told := d.notices.Waiting(); d.top() != vault || len(told) != 2 || !strings.Contains(told[0], "no replay") {
		t.Fatalf("%T is showing, with %q", d.top(), told)
	}
	d.in.Dropped = "run.mkreplay"
	d.frames(2)
	d.watched()
	if d.press(gfx.KeyEscape); d.top() != vault {
		t.Errorf("leaving the theater led to %T", d.top())
	}
}

func TestTheTheaterStopsForEachRevealAndThenPlaysOn(t *testing.T) {
	r := firstWave(t)
	r.Track.Reveals = []replay.Reveal{{Tick: 300, Prize: replay.Prize{Medal: new(profile.Merger)}}}
	d := newDriver(t, easeltest.Open(t), calmConfig(), screen.Theater{Replay: r})
	revealing := func() *reveal.Show {
		show, _ := d.top().(*theater.Screen).Revealing()
		return show
	}
	d.wait(3.5)
	if revealing() == nil {
		t.Fatalf("at tick %d, no reveal is playing", d.watched().Tick)
	}
	stopped := d.watched().Tick
	if medal, _ := revealing().Reward().Medal(); medal != profile.Merger || stopped < 300 || stopped > 325 {
		t.Errorf("it stopped at tick %d for %v", stopped, medal)
	}
	d.press(gfx.KeySpace)
	if d.wait(12); revealing() == nil || d.watched().Tick != stopped {
		t.Fatalf("a pause let it reach tick %d", d.watched().Tick)
	}
	d.press(gfx.KeySpace)
	if d.wait(12); revealing() != nil || d.watched().Tick <= stopped {
		t.Fatalf("the battle has not gone on from tick %d", d.watched().Tick)
	}

	d.press('R')
	d.press(gfx.KeyHome)
	if d.wait(3.5); revealing() != nil {
		t.Error("a reveal plays though they are off")
	}

	// The bot's chest is in no track, and is found all the same.
	d.click(ui.ID{Name: "chest", N: 1})
	if show := revealing(); show == nil || show.Reward().After.Gems == 0 || d.watched().Tally.Bosses != 1 {
		t.Fatalf("the chest's mark led to tick %d", d.watched().Tick)
	}
	if d.press(gfx.KeyEscape); revealing() != nil || !reflect.DeepEqual(d.ctx.Profile, profile.New(1)) {
		t.Errorf("Esc left a reveal playing, or it paid: %+v", d.ctx.Profile)
	}
}

func TestTheTheaterShowsABotsPick(t *testing.T) {
	r := bottest.RecordOn(t, mode.NewCourse(defense.Siege, 2, "meadow", 1), bot.Expert, 1, 130*sim.TicksPerSecond)
	d := newDriver(t, easeltest.Open(t), calmConfig(), screen.Theater{Replay: r, From: r.Ticks})
	d.frames(2)
	d.click(ui.ID{Name: "chest"})
	show, _ := d.top().(*theater.Screen).Revealing()
	if show == nil || !show.HasOffer() || show.End() > 20 || len(d.watched().Relics) != 1 {
		t.Fatalf("the first chest shows %+v, and the bot holds %v", show, d.watched().Relics)
	}
}
