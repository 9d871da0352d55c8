package scene

import (
	"slices"
	"testing"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	quarrying "mergekeep/scene/internal/screen/quarry"
	"mergekeep/sim"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// mason plays Quarry through its screen.
type mason struct {
	*driver
	run *quarrying.Screen
	g   *quarry.Game
}

var quarryRun = screen.Run{Mode: quarry.Mode, Seed: 1}

func newMason(t testing.TB, easel *offscreen.Easel, config Config, route screen.Route) *mason {
	t.Helper()
	d := newDriver(t, easel, config, route)
	run := d.top().(*quarrying.Screen)
	t.Cleanup(func() { run.Close(&d.ctx) })
	return &mason{d, run, run.Game()}
}

// keys sends events in a frame that takes no time.
func (m *mason) keys(events ...gfx.KeyEvent) {
	usual := m.step
	m.in.Keys, m.step = events, 0
	m.frames(1)
	m.step = usual
}

func keyDown(key gfx.Key) gfx.KeyEvent { return gfx.KeyEvent{Key: key} }
func keyUp(key gfx.Key) gfx.KeyEvent   { return gfx.KeyEvent{Key: key, Released: true} }

// commands is what has been recorded, without its wall-clock times.
func (m *mason) commands() []replay.Action {
	m.run.Leave()
	actions := slices.Clone(m.Saved().Actions)
	for i := range actions {
		actions[i].Wall = 0
	}
	return actions
}

// ticksOf gives when an operation was recorded, counted from a tick.
func (m *mason) ticksOf(op quarry.Op, from sim.Tick) (ticks []sim.Tick) {
	for _, a := range m.commands() {
		if a.Command.Op == uint8(op) {
			ticks = append(ticks, a.Tick-from)
		}
	}
	return ticks
}

func TestTheSameKeysGiveTheSameQuarryAtAnyFrameRate(t *testing.T) {
	const sixths = 48 // of a second, at each of which all three rates begin a frame
	easel := easeltest.Open(t)
	var first *mason
	for _, fps := range []int{30, 60, 144} {
		m, luck, held := newMason(t, easel, calmConfig(), quarryRun), sim.NewStream(3, "keys"), map[gfx.Key]bool{}
		m.step = 1 / float64(fps)
		for range sixths {
			m.frames(fps/6 - 1)
			tapped := []gfx.Key{gfx.KeyUp, 'X', 'Z', 'Q', 'C', gfx.KeySpace}[luck.Below(6)]
			toggled := []gfx.Key{gfx.KeyLeft, gfx.KeyRight, gfx.KeyDown}[luck.Below(3)]
			m.in.Keys = []gfx.KeyEvent{{Key: toggled, Released: held[toggled]}, keyDown(tapped), keyUp(tapped)}
			held[toggled] = !held[toggled]
			m.frames(1)
		}
		if first == nil {
			first = m
		}
		if m.g.Hash() != first.g.Hash() || !slices.Equal(m.commands(), first.commands()) {
			t.Errorf("at %d frames a second, %d commands by tick %d; at 30, %d by %d", fps, len(m.commands()), m.g.Tick, len(first.commands()), first.g.Tick)
		}
	}
	if first.g.Tally.Stones < 5 || len(first.commands()) < 3*sixths {
		t.Errorf("only %d stones and %d commands were played", first.g.Tally.Stones, len(first.commands()))
	}
}

func TestPressesShorterThanAFrameAllCountInTheirOrder(t *testing.T) {
	m := newMason(t, easeltest.Open(t), calmConfig(), quarryRun)
	for _, key := range []gfx.Key{gfx.KeyLeft, gfx.KeyLeft, 'X', gfx.KeySpace, gfx.KeyRight, 'C'} {
		m.in.Keys = append(m.in.Keys, keyDown(key), gfx.KeyEvent{Key: key, Repeat: true}, keyUp(key))
	}
	m.wait(0.5)
	want := []quarry.Op{quarry.OpLeft, quarry.OpLeft, quarry.OpTurnRight, quarry.OpDrop, quarry.OpRight, quarry.OpHold}
	if got := m.commands(); !slices.EqualFunc(got, want, func(a replay.Action, op quarry.Op) bool { return a.Command.Op == uint8(op) }) {
		t.Errorf("recorded %v, want %v", got, want)
	}
}

func TestKeyRepeatsFollowTheSettingsAndAreRecordedAsCommands(t *testing.T) {
	easel := easeltest.Open(t)
	for _, c := range []struct {
		key                   gfx.Key
		op                    quarry.Op
		delay, interval, soft int
		want                  []sim.Tick
	}{
		{gfx.KeyRight, quarry.OpRight, 170, 30, 30, []sim.Tick{0, 17, 20, 23}},
		{gfx.KeyLeft, quarry.OpLeft, 100, 15, 30, []sim.Tick{0, 10, 12, 13}},
		{gfx.KeyLeft, quarry.OpLeft, 80, 0, 30, []sim.Tick{0, 8, 8, 8}},
		{gfx.KeyDown, quarry.OpDown, 170, 30, 80, []sim.Tick{0, 8, 16, 24}},
	} {
		config := calmConfig()
		config.Settings.RepeatDelay, config.Settings.RepeatInterval, config.Settings.SoftDropInterval = c.delay, c.interval, c.soft
		m := newMason(t, easel, config, quarryRun)
		m.g.Piece = quarry.Piece{Stone: quarry.Block, X: 4} // four columns from either wall
		pressed := m.g.Tick
		m.keys(keyDown(c.key))
		m.wait(0.3)
		if got := m.ticksOf(c.op, pressed); !slices.Equal(got, c.want) {
			t.Errorf("%+v: recorded at %v", c, got)
		}
	}
}

func TestTheLaterSidewaysKeyWinsAndARepeatStaysCharged(t *testing.T) {
	m := newMason(t, easeltest.Open(t), calmConfig(), quarryRun)
	m.g.Piece, m.g.Next[0] = quarry.Piece{Stone: quarry.Block, X: 4}, quarry.Block
	for _, step := range []struct {
		why     string
		event   gfx.KeyEvent
		seconds float64
		want    int
	}{
		{"Left", keyDown(gfx.KeyLeft), 0.1, 3},
		{"Right over it", keyDown(gfx.KeyRight), 0.4, 8},
		{"Left again once Right is let go", keyUp(gfx.KeyRight), 0.5, 0},
		{"the next stone, with no delay", keyDown(gfx.KeySpace), 0.05, 2},
		{"Left let go", keyUp(gfx.KeyLeft), 0.3, 2},
	} {
		m.keys(step.event)
		if m.wait(step.seconds); m.g.Piece.X != step.want {
			t.Fatalf("%s: the stone is in column %d, want %d", step.why, m.g.Piece.X, step.want)
		}
	}
}

func TestQuarrysKeysFollowTheirBindings(t *testing.T) {
	config := calmConfig()
	config.Settings.Keys = map[string]string{"hard_drop": "W"}
	m := newMason(t, easeltest.Open(t), config, quarryRun)
	m.press(gfx.KeySpace)
	unbound := m.g.Tally.Stones
	if m.press('W'); unbound != 0 || m.g.Tally.Stones != 1 {
		t.Errorf("Space dropped %d stones, and W %d", unbound, m.g.Tally.Stones-unbound)
	}
}

func TestLosingTheFocusPausesQuarryAndLetsGoOfItsKeys(t *testing.T) {
	m := newMason(t, easeltest.Open(t), calmConfig(), quarryRun)
	m.keys(keyDown(gfx.KeyDown))
	m.in.LostFocus = true
	m.frames(1)
	paused := m.g.Hash()
	m.press(gfx.KeySpace)
	m.wait(2)
	m.press('P')
	if m.wait(1); m.g.Hash() != paused {
		t.Fatal("the game moved in the pause, or in the breather after it")
	}
	row, tick := m.g.Piece.Y, m.g.Tick
	if m.wait(0.75); m.g.Tick == tick || m.g.Piece.Y > row+1 {
		t.Errorf("afterwards %d ticks ran, and the stone fell %d rows", m.g.Tick-tick, m.g.Piece.Y-row)
	}
}

func TestKeysThatAreDownWhenQuarryResumesKeepWorking(t *testing.T) {
	easel := easeltest.Open(t)
	left, right, pause := gfx.KeyLeft, gfx.KeyRight, []gfx.KeyEvent{keyDown('P'), keyUp('P')}
	for _, c := range []struct {
		why            string
		before, during []gfx.KeyEvent
		want           int // the column, from 4
	}{
		{"held right through", []gfx.KeyEvent{keyDown(left)}, nil, 0},
		{"pressed in the pause", nil, []gfx.KeyEvent{keyDown(right)}, 8},
		{"let go in the pause", []gfx.KeyEvent{keyDown(left)}, []gfx.KeyEvent{keyUp(left)}, 3},
		{"the later of two", []gfx.KeyEvent{keyDown(left)}, []gfx.KeyEvent{keyDown(right)}, 8},
	} {
		for _, inSettings := range []bool{false, true} {
			m := newMason(t, easel, calmConfig(), quarryRun)
			m.g.Piece = quarry.Piece{Stone: quarry.Block, X: 4}
			m.keys(slices.Concat(c.before, pause)...)
			if inSettings {
				m.Open(screen.Settings{})
			}
			m.frames(2)
			m.keys(c.during...)
			if inSettings {
				m.Back()
			}
			m.frames(2)
			m.keys(pause...)
			if m.wait(2); m.g.Piece.X != c.want {
				t.Errorf("%s (in the settings: %t): the stone is in column %d, want %d", c.why, inSettings, m.g.Piece.X, c.want)
			}
		}
	}
}
