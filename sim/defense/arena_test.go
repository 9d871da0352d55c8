package defense_test

import (
	"errors"
	"slices"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

const second sim.Tick = sim.TicksPerSecond

// arena is a game that keeps its events, and fails the test on a surprise.
type arena struct {
	*Game
	t   testing.TB
	log []Event
}

// play starts a mode's first season.
func play(t testing.TB, mode string) *arena {
	t.Helper()
	set, err := rules.OfSeason(mode, 1)
	if err != nil {
		t.Fatal(err)
	}
	return &arena{Game: New(set.Defense, 1), t: t}
}

// stage is Classic with no enemies but the test's own, and no criticals.
func stage(t testing.TB) *arena {
	t.Helper()
	a := play(t, Classic)
	a.Spawner.Due, a.Rules.Towers.CritChance = MaxTicks+1, 0
	return a
}

func (a *arena) do(commands ...Command) {
	a.t.Helper()
	for _, c := range commands {
		if err := a.Apply(c); err != nil {
			a.t.Fatalf("%+v: %v", c, err)
		}
		a.log = append(a.log, a.Events()...)
	}
}

func (a *arena) refuses(c Command, want Refusal) {
	a.t.Helper()
	before := a.Hash()
	if err := a.Apply(c); !errors.Is(err, want) || a.Hash() != before {
		a.t.Errorf("%+v gave %v, want %q and no change", c, err, want)
	}
}

func (a *arena) run(ticks sim.Tick) {
	for range ticks {
		a.Step()
		a.log = append(a.log, a.Events()...)
	}
}

// await steps to the next event of a kind.
func (a *arena) await(what EventKind) Event {
	a.t.Helper()
	for range 600 * second {
		a.run(1)
		for _, e := range a.Events() {
			if e.Kind == what {
				return e
			}
		}
	}
	a.t.Fatalf("no event of kind %d came", what)
	return Event{}
}

func (a *arena) seen(what EventKind) []Event {
	var events []Event
	for _, e := range a.log {
		if e.Kind == what {
			events = append(events, e)
		}
	}
	return events
}

// post places a new one-star tower level with the gate.
func (a *arena) post(level int, attribute kind.Attribute, x int) ID {
	a.t.Helper()
	id := a.GiveTower(level, 1, attribute)
	a.do(Place(id, x, GateY))
	return id
}

// dummy is an enemy that stands still.
func (a *arena) dummy(level, x int) ID {
	id := a.SendEnemy(level, 1, x)
	a.Enemy(id).Speed = 0
	return id
}

// oneShot has a new tower fire once and leave, and gives the first hit.
func (a *arena) oneShot(level int, attribute kind.Attribute, x int) Event {
	a.t.Helper()
	id := a.post(level, attribute, x)
	a.await(EventShot)
	pointBlank := slices.IndexFunc(a.Events(), func(e Event) bool { return e.Kind == EventHit })
	events := slices.Clone(a.Events())
	a.do(Discard(id))
	if pointBlank >= 0 {
		return events[pointBlank]
	}
	return a.await(EventHit)
}

func (a *arena) wounds(id ID) int64 { return a.Enemy(id).MaxHP - a.Enemy(id).HP }

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// about allows four standard deviations around a share of the trials.
func about(t testing.TB, what string, got, trials, perMille int) {
	t.Helper()
	want := trials * perMille / 1000
	if off := got - want; off*off > 16*want*(1000-perMille)/1000 {
		t.Errorf("%s: %d of %d, want about %d", what, got, trials, want)
	}
}
