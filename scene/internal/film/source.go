package film

import (
	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/highlight"
	"mergekeep/sim/replay"
)

// Source is a replay that has been run through once, and proved. Films are cut from it.
type Source struct {
	// Moments are its highlights, best first.
	Moments []highlight.Moment

	replay   *replay.Replay
	tape     *replay.Tape
	action   action
	openings []opening
}

// Scan runs through a replay. It needs no display.
func Scan(r *replay.Replay) (*Source, error) {
	scout, err := rules.Play(r)
	if err != nil {
		return nil, err
	}
	s := &Source{replay: r, tape: replay.NewTape(scout)}
	var finder highlight.Finder
	var chests chestWatch
	for chests.note(gameOf(scout), s.action.busyUntil); s.tape.Scan(); {
		finder.Note(gameOf(scout))
		s.action.note(gameOf(scout))
		chests.note(gameOf(scout), s.action.busyUntil)
	}
	s.Moments, s.openings = finder.Best(r), chests.openings(r.Track.Reveals)
	return s, scout.Err()
}

func gameOf(p *replay.Player) *defense.Game { return p.Game().(replay.Defense).Game }

func seconds(tick sim.Tick) float64 { return float64(tick) / sim.TicksPerSecond }
