package scene

import (
	"runtime"
	"sync"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

// ledger is a disk that remembers every run that it was given.
type ledger struct {
	RunStore
	mu      sync.Mutex
	written []*replay.Replay
}

func (*ledger) Runs() ([]replay.Stored, error)                { return nil, nil }
func (l *ledger) StoreRun(r *replay.Replay) ([]string, error) { return nil, l.SaveRun(r) }

func (l *ledger) SaveRun(r *replay.Replay) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.written = append(l.written, r)
	return nil
}

// latest also checks that nothing was ever written that does not load and rerun.
func (l *ledger) latest(t *testing.T) *replay.Replay {
	t.Helper()
	for i, r := range l.written {
		if _, err := replay.Encode(r); err != nil {
			t.Errorf("write %d cannot be encoded: %v", i, err)
		} else if err := replay.Verify(t.Context(), r, rules.Carried); err != nil {
			t.Errorf("write %d does not rerun: %v", i, err)
		}
	}
	return l.written[len(l.written)-1]
}

func TestAPanicSavesTheRunAsFarAsItIsSound(t *testing.T) {
	easel := easeltest.Open(t)
	for name, c := range map[string]struct {
		bot    string
		spoil  func(*keeper)
		behind bool // the last autosave is the best that there is
	}{
		"in a tick":       {spoil: func(*keeper) {}},
		"in a bot's tick": {bot: bot.Idle, spoil: func(*keeper) {}},
		"that leaves the castle fallen and the profile half paid": {spoil: func(k *keeper) { k.g.Over, k.ctx.Profile.Gems = true, 777 }},
		"after the state had strayed":                             {behind: true},
	} {
		disk, config := &ledger{}, calmConfig()
		config.Runs = disk
		d := newDriver(t, easel, config, screen.Run{Mode: defense.Siege, Seed: 1, Bot: c.bot})
		k := &keeper{driver: d, g: d.top().(interface{ Game() *defense.Game }).Game()}
		for _, key := range "SSD" {
			k.press(gfx.Key(key))
		}
		if c.behind {
			k.g.Gold += 5
		}
		k.wait(2)
		ticks, hash := k.g.Tick, k.g.Hash()

		var cause any
		func() {
			defer func() { cause = recover() }()
			defer k.shutDown(new(error))
			if c.spoil != nil {
				defer c.spoil(k)
			}
			defer easel.Canvas.End()
			defer easel.Canvas.Renderer.EndClip()
			k.g.Shots = append(k.g.Shots, defense.Shot{TargetIndex: -1}) // no tick survives that
			k.frames(1)
		}()
		if _, fromGame := cause.(runtime.Error); !fromGame || k.g.Tick != ticks+1 {
			t.Fatalf("%s: tick %d was followed by %d and %v, want a panic half way through the next", name, ticks, k.g.Tick, cause)
		}
		switch saved := disk.latest(t); {
		case c.behind && saved.Ticks != 0, !c.behind && (saved.Ticks != ticks || saved.Hash != hash || saved.Ending == replay.Over):
			t.Errorf("%s: the last whole tick was %d with hash %v, and the disk has %+v", name, ticks, hash, saved.Summary)
		case k.store.profile != nil && k.store.profile.Gems != 0:
			t.Errorf("%s: the broken profile was stored", name)
		}
	}
}
