package replay_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

const date = 1_780_000_000_000

func newRecorder(mode string) (*replay.Recorder, *defense.Game) {
	game := defense.New(must(rules.OfSeason(mode, 1)).Defense, 1)
	start := rules.NewReplay(game.Rules, 1)
	start.Date, start.Name = date, "한별"
	return replay.NewRecorder(start, replay.Defense{Game: game}), game
}

func TestTheTrackKeepsOnlyChangesOfPace(t *testing.T) {
	recorder, _ := newRecorder(defense.Classic)
	now := int64(date)
	frames := func(count, speed int) {
		for range count {
			recorder.Pace(now, speed)
			for range 2 * speed {
				recorder.Step()
			}
			now += 20
		}
	}
	frames(50, 1)
	frames(100, 0)
	frames(50, 5)
	now += 4000 // the window stalls
	frames(1, 5)
	now -= 3_600_000 // the clock is put back
	frames(1, 2)
	want := []replay.Pace{{0, 0, 1}, {100, 1000, 0}, {100, 3000, 5}, {600, 8000, 5}, {610, 8000, 2}}
	if got := throughAFile(recorder.Snapshot()).Track.Paces; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASnapshotIsUntouchedByLaterPlay(t *testing.T) {
	recorder, _ := newRecorder(defense.Siege)
	summon := replay.FromDefense(defense.Summon())
	_ = recorder.Do(summon)
	early := recorder.Snapshot()
	file := must(replay.Encode(early))
	for range 150 {
		_ = recorder.Do(summon)
		recorder.Step()
	}
	if !slices.Equal(must(replay.Encode(early)), file) {
		t.Error("the snapshot changed")
	}
}

// busyHuman is the expert's 20 minutes of Siege with a restless person's habits: uneven timing,
// three times the commands, a pause for every other one, and every chest clicked open.
func busyHuman() *replay.Replay {
	recorder, game := newRecorder(defense.Siege)
	player, hand, payee, now := must(bot.New(bot.Expert, 1)), sim.NewStream(1, "hand"), profile.New(0), int64(date)
	do := func(command defense.Command) {
		if command.Op == defense.OpOpenChest {
			receipt := payee.Pay(1, command.Index, game.Chests[0].Chest)
			clicks := []replay.Millis{replay.Millis(hand.Between(300, 999)), replay.Millis(hand.Between(1e3, 3e3)), replay.Millis(hand.Between(6e3, 9e3))}
			prize := replay.Prize{Before: receipt.Before, After: receipt.After, Chests: []replay.Chest{{Chest: receipt.Chest, NewCard: receipt.NewCard}}}
			recorder.Reveal(now, prize, replay.Viewing{Clicks: clicks})
		}
		if hand.Below(2) == 0 {
			recorder.Pace(now, 0)
			now += int64(hand.Between(200, 4000))
			recorder.Pace(now, 0)
		}
		_ = recorder.Do(replay.FromDefense(command))
	}
	for game.Tick < 20*minute && !game.Over {
		recorder.Pace(now, 1)
		if command, ok := player.Next(game); ok {
			do(command)
		}
		if len(game.Field) > 0 && hand.Below(55) == 0 { // a nudge, too small to change the run's fate
			tower := game.Field[hand.Below(len(game.Field))]
			do(defense.Place(tower.ID, int(tower.Pos.X/defense.Px)+hand.Between(-1, 1), int(tower.Pos.Y/defense.Px)+hand.Between(-1, 1)))
		}
		recorder.Step()
		now += int64(hand.Between(9, 11))
	}
	return recorder.Snapshot()
}

func TestTwentyBusyMinutesTakeUnder50KBAndComeBackWhole(t *testing.T) {
	r := busyHuman()
	tower := replay.Tower{Level: 9, Star: 2, Damage: 500, DamagePerSecond: 900, Range: 400}
	r.Track.Waiting = []replay.Promotion{{From: tower, To: tower}}
	r.Track.Reveals = append(r.Track.Reveals,
		replay.Reveal{Tick: r.Ticks, Prize: replay.Prize{Medal: new(profile.FirstBoss)}, Viewing: replay.Viewing{Auto: true, Skip: new(replay.Millis(0))}},
		replay.Reveal{Tick: r.Ticks, Prize: replay.Prize{Record: &replay.Record{Previous: 5, Score: 1200}}})
	file := must(replay.Encode(r))
	t.Logf("%d bytes for %d s, %d commands, %d changes of pace and %d reveals", len(file), r.Score, len(r.Actions), len(r.Track.Paces), len(r.Track.Reveals))
	if r.Score != 20*60 || len(file) >= 50_000 {
		t.Error("want 1200 s in under 50,000 bytes")
	}
	if !reflect.DeepEqual(must(replay.Decode(file)), r) {
		t.Error("the replay changed on its way through a file")
	}
}

func TestARunAtEveryLimitStillLoads(t *testing.T) {
	recorder, game := newRecorder(defense.Siege)
	_ = recorder.Do(replay.FromDefense(defense.Summon()))
	var err error
	for i := 0; err == nil; i++ {
		recorder.Pace(date+int64(i), i%2)
		recorder.Reveal(date, replay.Prize{Medal: new(profile.FirstBoss)}, replay.Viewing{Clicks: make([]replay.Millis, 20)})
		err = recorder.Do(replay.FromDefense(defense.SetAutoSpend(game.Bench[0].ID, i%2 == 0)))
	}
	if r := throughAFile(recorder.Snapshot()); !errors.Is(err, replay.ErrFull) || len(r.Actions) != replay.MaxActions {
		t.Errorf("got %v after %d commands", err, len(r.Actions))
	}
}
