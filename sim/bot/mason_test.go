package bot_test

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// masonsRun is a bot's run of Quarry, by way of its file.
func masonsRun(t *testing.T, skill string, seed uint64, until sim.Tick) *replay.Replay {
	t.Helper()
	return masonsRunOf(t, quarry.Mode, 0, skill, seed, until)
}

func masonsRunOf(t *testing.T, mode string, season int, skill string, seed uint64, until sim.Tick) *replay.Replay {
	t.Helper()
	set, err := rules.OfSeason(mode, season)
	if err != nil {
		t.Fatal(err)
	}
	start := set.NewReplay(seed)
	r, err := bot.Record(skill, start, replay.Start(set.Rules(), start.Summary), until)
	if err != nil {
		t.Fatal(err)
	}
	file, err := replay.Encode(r)
	if err == nil {
		r, err = replay.Decode(file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheExpertMasonClearsFiftyRowsOnTwentySeedsAndItsReplaysVerify(t *testing.T) {
	for seed := range uint64(20) {
		r := masonsRun(t, bot.Expert, 1+seed, 10*minute)
		player, err := replay.Play(r, rules.Carried)
		if err != nil {
			t.Fatal(err)
		}
		for player.Next(r.Ticks) {
			continue
		}
		if rows := player.Game().(replay.Quarry).Lines; rows < 50 || player.Err() != nil {
			t.Errorf("seed %d: %d rows, %v", r.Seed, rows, player.Err())
		}
		for i := 1; i < len(r.Actions); i++ {
			if r.Actions[i].Tick-r.Actions[i-1].Tick < 10 {
				t.Fatalf("seed %d: more than ten keys a second at tick %d", r.Seed, r.Actions[i].Tick)
			}
		}
	}
}

func TestTheLesserMasonsLose(t *testing.T) {
	for seed := range uint64(3) {
		idle, novice := masonsRun(t, bot.Idle, seed, 20*minute), masonsRun(t, bot.Novice, seed, 20*minute)
		if idle.Ending != replay.Over || len(idle.Actions) > 0 || idle.Score > 0 {
			t.Errorf("idle: %+v", idle.Summary)
		}
		if novice.Ending != replay.Over || novice.Ticks <= idle.Ticks || novice.Score < 1000 {
			t.Errorf("novice: %+v", novice.Summary)
		}
	}
}

func TestTheMasonsPlayForTheirGoals(t *testing.T) {
	play := func(mode, skill string, seed uint64) *quarry.Game {
		player, err := replay.Play(masonsRunOf(t, mode, 0, skill, seed, 10*minute), rules.Carried)
		if err != nil {
			t.Fatal(err)
		}
		for player.Next(10 * minute) {
			continue
		}
		if player.Err() != nil {
			t.Error(player.Err())
		}
		return player.Game().(replay.Quarry).Game
	}
	for seed := range uint64(2) {
		expert, novice := play(quarry.Sprint, bot.Expert, seed+1), play(quarry.Sprint, bot.Novice, seed+1)
		if !expert.Finished || expert.Tick > minute || !novice.Finished || novice.Score() >= expert.Score() {
			t.Errorf("seed %d: the expert's sprint took %d ticks for %d rows, and the novice's %d for %d", seed+1, expert.Tick, expert.Lines, novice.Tick, novice.Lines)
		}
		if g := play(quarry.Blitz, bot.Expert, seed+1); !g.Finished || g.Tally.Spins[2] == 0 || g.Tally.BackToBacks == 0 {
			t.Errorf("seed %d: the expert's blitz ended at tick %d with %+v", seed+1, g.Tick, g.Tally)
		}
	}
}
