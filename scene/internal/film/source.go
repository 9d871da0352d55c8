package film

import (
	"mergekeep/assets/rules"
	"mergekeep/sim/highlight"
	"mergekeep/sim/loot"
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
	chests := chestWatch{dropped: map[int]loot.Chest{}}
	for s.tape.Scan() {
		finder.Watch(scout.Game())
		switch game := scout.Game().(type) {
		case replay.Defense:
			s.action.note(game.Game)
			chests.noteField(game.Game, s.action.busyUntil)
		case replay.Quarry:
			chests.noteWell(game.Game)
		}
	}
	s.Moments, s.openings = finder.Best(r), chests.openings(r.Track.Reveals)
	s.action.frameMoments(s.Moments, r)
	return s, scout.Err()
}
