package scene

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim"
	"mergekeep/sim/board"
	"mergekeep/sim/bot"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

var sprintCourse = mode.Course{Mode: quarry.Sprint, Season: 2}

func TestASprintWaitsForItsCountdownAndRanksOnlyIfFinished(t *testing.T) {
	var ranked []*replay.Replay
	config := calmConfig()
	config.Ranked = func(r *replay.Replay) { ranked = append(ranked, r) }
	m := newMason(t, easeltest.Open(t), config, screen.RunOn(sprintCourse, 1))
	m.wait(1)
	if m.press(gfx.KeySpace); m.g.Tick != 0 || m.g.Tally.Stones != 0 {
		t.Fatalf("in the countdown it reached tick %d and set %d stones", m.g.Tick, m.g.Tally.Stones)
	}
	m.wait(1.5)
	for !m.run.Ended() {
		m.press(gfx.KeySpace)
	}
	m.wait(3)
	rows := board.Local(m.Runs(), rules.Rankable, board.QueryFor(sprintCourse))
	if len(m.Runs()) != 1 || len(ranked) != 0 || len(rows) != 0 || len(m.store.profile.Records) != 0 {
		t.Errorf("%d replays are kept, %d were handed on, the board has %v and the records are %v", len(m.Runs()), len(ranked), rows, m.store.profile.Records)
	}
}

func TestAFinishedSprintSetsItsOwnRecordAndIsOfferedAgain(t *testing.T) {
	set, err := rules.Of(quarry.Sprint)
	if err != nil {
		t.Fatal(err)
	}
	expert, _ := bot.NewMason(bot.Expert, 1)
	start := set.NewReplay(1)
	start.Run = 5
	var ranked []*replay.Replay
	config := calmConfig()
	config.Ranked = func(r *replay.Replay) { ranked = append(ranked, r) }
	config.Saved = expert.Record(start, quarry.New(set.Quarry, 1), 52*sim.TicksPerSecond)
	m := newMason(t, easeltest.Open(t), config, screen.Continue{})
	m.press('P')
	keys := map[quarry.Op]gfx.Key{
		quarry.OpLeft: gfx.KeyLeft, quarry.OpRight: gfx.KeyRight, quarry.OpTurnRight: 'X', quarry.OpTurnLeft: 'Z', quarry.OpDrop: gfx.KeySpace, quarry.OpHold: 'C',
	}
	for expert.KeepChests = true; !m.run.Ended(); m.frames(1) {
		if command, ok := expert.Next(m.g); ok {
			m.keys(keyDown(keys[command.Op]), keyUp(keys[command.Op]))
		}
	}
	m.wait(3)
	want := int64(8_640_000 - m.g.Tick)
	rows := board.Local(m.Runs(), rules.Rankable, board.QueryFor(sprintCourse))
	if records := m.store.profile.Records; len(ranked) != 1 || len(rows) != 1 || rows[0].Score != want || len(records) != 1 || m.store.profile.BestOn(sprintCourse) != want {
		t.Fatalf("%d runs were handed on, the board has %v and the records are %v; want %d", len(ranked), rows, records, want)
	}
	if err := replay.Verify(t.Context(), ranked[0], rules.Carried); err != nil {
		t.Error(err)
	}
	m.click(ui.Named("try-again"))
	m.wait(1)
	if m.press(gfx.KeyEnter); m.Saved() == nil || m.Saved().Course() != sprintCourse {
		t.Errorf("Enter on the title began %+v", m.Saved())
	}
}
