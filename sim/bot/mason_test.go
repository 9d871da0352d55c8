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
	set, err := rules.Of(quarry.Mode)
	if err != nil {
		t.Fatal(err)
	}
	start := set.NewReplay(seed)
	r, err := bot.Record(skill, start, set.NewGame(start), until)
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
		player, err := rules.Play(r)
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
