package replay_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

func init() { _, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "30") }

const minute sim.Tick = 60 * sim.TicksPerSecond

// must is for steps that only a broken test could fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func gameOf(p *replay.Player) *defense.Game { return p.Game().(replay.Defense).Game }

// recorded is the expert's run, up to a tick.
func recorded(mode string, seed uint64, until sim.Tick) *replay.Replay {
	modeRules := must(rules.Builtin(mode))
	return must(bot.New(bot.Expert, seed)).Record(rules.NewReplay(modeRules, seed), defense.New(modeRules, seed), until)
}

func throughAFile(r *replay.Replay) *replay.Replay {
	return must(replay.Decode(must(replay.Encode(r))))
}

// Never record a pinned replay again: a failure here means that players' replays have broken.
func TestEveryLogicVersionsPinnedReplayStillPlays(t *testing.T) {
	lengths := map[string]sim.Tick{
		"siege 1": 20 * minute, "siege 2": 14 * minute, "classic 1": 20 * minute,
		"quarry 1": 5 * minute, "quarry 2": 3 * minute, "sprint 2": 5267, "blitz 2": 2 * minute,
	}
	for _, m := range mode.All {
		for logic := m.FirstSeason(); logic <= m.Logic; logic++ {
			r := pinned(logic, m.Name)
			if err := replay.Verify(t.Context(), r, rules.Carried); err != nil || r.Logic != logic || r.Ticks != lengths[fmt.Sprint(m.Name, " ", logic)] {
				t.Errorf("%s of logic %d: %v, %+v", m.Name, logic, err, r.Summary)
			}
		}
	}
}

func pinned(logic int, mode string) *replay.Replay {
	return must(replay.Decode(must(os.ReadFile(filepath.Join("testdata", fmt.Sprintf("logic-%d-%s%s", logic, mode, replay.Extension))))))
}

func TestSavingAndLoadingAtAnyTicksMatchesTheUnbrokenRun(t *testing.T) {
	const length = 4 * minute
	rapid.Check(t, func(t *rapid.T) {
		mode, seed := rapid.SampledFrom([]string{defense.Siege, defense.Classic}).Draw(t, "mode"), rapid.Uint64().Draw(t, "seed")
		stops := rapid.SliceOfN(rapid.IntRange(0, int(length)), 1, 3).Draw(t, "stops")
		slices.Sort(stops)
		player := func() *bot.Bot {
			b := must(bot.New(bot.Expert, seed))
			b.KeepChests = seed%2 == 0
			return b
		}
		modeRules := must(rules.Builtin(mode))
		unbroken := defense.New(modeRules, seed)
		player().Play(unbroken, length, nil)

		save, b := rules.NewReplay(modeRules, seed), player()
		game := defense.New(modeRules, seed)
		for _, stop := range stops {
			save = throughAFile(b.Record(save, game, sim.Tick(stop)))
			loaded := must(replay.Play(save, rules.Carried))
			must(loaded.Resume(profile.New(0), func() {}))
			game = gameOf(loaded)
		}
		whole := b.Record(save, game, length)
		if whole.Hash != unbroken.Hash() || !slices.Equal(game.Shots, unbroken.Shots) || !slices.Equal(game.Chests, unbroken.Chests) {
			t.Fatalf("the hash is %v, and the unbroken run's %v", whole.Hash, unbroken.Hash())
		}
		if err := replay.Verify(context.Background(), throughAFile(whole), rules.Carried); err != nil {
			t.Fatal(err)
		}
	})
}

func TestSeekingToATickMatchesPlayingToIt(t *testing.T) {
	r := recorded(defense.Siege, 3, 5*minute)
	tape := replay.NewTape(must(replay.Play(r, rules.Carried)))
	for tape.Scan() {
		continue
	}
	rapid.Check(t, func(t *rapid.T) {
		// Keyframes and commands fall on whole seconds, so aim at those and beside them.
		tick := sim.Tick(rapid.IntRange(0, 299).Draw(t, "second")*sim.TicksPerSecond + rapid.SampledFrom([]int{0, 1, 37, 99}).Draw(t, "past"))
		b, want := must(bot.New(bot.Expert, 3)), defense.New(must(rules.Builtin(defense.Siege)), 3)
		b.Play(want, tick, nil)
		if command, ok := b.Next(want); ok {
			_ = want.Apply(command)
		}
		sought := tape.Before(tick)
		from := sought.Tick()
		for sought.Next(tick) {
			continue
		}
		if sought.Game().Hash() != want.Hash() || tick-from >= 2*sim.TicksPerSecond {
			t.Fatalf("from tick %d the hash is %v, want %v", from, sought.Game().Hash(), want.Hash())
		}
	})
}

// spy is a game that remembers nothing but the commands that it is given.
type spy struct {
	replay.Defense
	got []replay.Command
}

func (s *spy) Do(c replay.Command) error { s.got = append(s.got, c); return nil }

func TestAnyCommandSurvivesAFile(t *testing.T) {
	classic := must(rules.Builtin(defense.Classic))
	rapid.Check(t, func(t *rapid.T) {
		commands := rapid.SliceOf(rapid.Make[replay.Command]()).Draw(t, "commands")
		recorder := replay.NewRecorder(rules.NewReplay(classic, 1), &spy{Defense: replay.Defense{Game: defense.New(classic, 1)}})
		for _, c := range commands {
			_ = recorder.Do(c)
		}
		watcher := &spy{Defense: replay.Defense{Game: defense.New(classic, 1)}}
		must(replay.NewPlayer(throughAFile(recorder.Snapshot()), watcher).Resume(profile.New(0), func() {}))
		if !slices.Equal(watcher.got, commands) {
			t.Fatalf("got %v", watcher.got)
		}
	})
}

func TestEveryFieldOfADefenseCommandIsStored(t *testing.T) {
	stored := map[replay.Command]bool{{}: true}
	for i := range reflect.TypeFor[defense.Command]().NumField() {
		var c defense.Command
		switch field := reflect.ValueOf(&c).Elem().Field(i); {
		case field.CanInt():
			field.SetInt(1)
		case field.CanUint():
			field.SetUint(1)
		default:
			field.SetBool(true)
		}
		if stored[replay.FromDefense(c)] {
			t.Errorf("%+v is stored like another command", c)
		}
		stored[replay.FromDefense(c)] = true
	}
}

func TestVerifyNamesWhereAnAlteredReplayFirstDiffers(t *testing.T) {
	const end = minute + 50
	for name, c := range map[string]struct {
		alter func(*replay.Replay)
		want  sim.Tick
	}{
		"another seed":  {func(r *replay.Replay) { r.Seed, r.Actions = 2, nil }, 100},
		"a hash":        {func(r *replay.Replay) { r.Checks[41]++ }, 4200},
		"the score":     {func(r *replay.Replay) { r.Score++ }, end},
		"the last hash": {func(r *replay.Replay) { r.Hash++ }, end},
		"the ending":    {func(r *replay.Replay) { r.Ending = replay.Over }, end},
		"a refused command": {func(r *replay.Replay) {
			r.Actions = append(r.Actions, replay.Action{Tick: end - 7, Command: replay.FromDefense(defense.OpenChest(99))})
		}, end - 7},
	} {
		r := recorded(defense.Siege, 1, end)
		c.alter(r)
		if mismatch, ok := errors.AsType[*replay.Mismatch](replay.Verify(t.Context(), throughAFile(r), rules.Carried)); !ok || mismatch.Tick != c.want {
			t.Errorf("%s: got %v, want tick %d", name, mismatch, c.want)
		}
	}
}

func TestARunCannotBeStretchedPastItsEnd(t *testing.T) {
	classic := must(rules.Builtin(defense.Classic))
	r := must(bot.New(bot.Idle, 1)).Record(rules.NewReplay(classic, 1), defense.New(classic, 1), defense.MaxTicks)
	fell := r.Ticks
	r.Ticks, r.Score, r.Checks = fell+sim.TicksPerSecond, r.Score+1, append(r.Checks, uint32(r.Hash))
	if mismatch, ok := errors.AsType[*replay.Mismatch](replay.Verify(t.Context(), throughAFile(r), rules.Carried)); !ok || mismatch.Tick != fell {
		t.Errorf("got %v, want tick %d", mismatch, fell)
	}
}

func TestResumingPaysOnlyTheChestsThatTheProfileMissed(t *testing.T) {
	save := recorded(defense.Siege, 1, 5*minute)
	payee := profile.New(0)
	save.Run = payee.BeginRun(5)
	for range 2 {
		player := must(replay.Play(save, rules.Carried))
		must(player.Resume(payee, func() {}))
		g := player.Game().(replay.Defense)
		if opened := g.Tally.Chests - len(g.Chests); opened < 3 || payee.Opened != int64(opened) {
			t.Fatalf("%d chests were paid, and the run opened %d", payee.Opened, opened)
		}
	}
}

func BenchmarkResume20Minutes(b *testing.B) {
	file := must(replay.Encode(pinned(1, defense.Siege)))
	for b.Loop() {
		must(must(replay.Play(must(replay.Decode(file)), rules.Carried)).Resume(profile.New(0), func() {}))
	}
}

// BenchmarkSnapshot is what an autosave costs its frame, in a crowded wave.
func BenchmarkSnapshot(b *testing.B) {
	recorder := must(must(replay.Play(recorded(defense.Siege, 1, 17*minute+3000), rules.Carried)).Resume(profile.New(0), func() {}))
	for b.Loop() {
		recorder.Snapshot()
	}
}
