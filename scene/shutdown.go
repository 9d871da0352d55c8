package scene

import (
	"context"
	"errors"

	"mergekeep/assets/rules"
	"mergekeep/sim/replay"
)

// shutDown closes the screens, which saves the run, and waits for the disk. Defer it directly: it
// does so in a panic too, which then goes on.
func (a *app) shutDown(err *error) {
	if cause := recover(); cause != nil {
		attempt(a.rescue)
		panic(cause)
	}
	a.leave(len(a.stack))
	*err = errors.Join(*err, a.flush())
}

// rescue trusts nothing that the broken frame may have left half changed. The screens close with
// the disk out of reach, and what they hand over is written only once it has been rerun. The profile
// stays as it was last stored; continuing the run pays whatever it has missed.
func (a *app) rescue() {
	_ = a.flush() // what it fails to write is tried again below
	profiles, runs := a.config.Store, a.store
	defer func() { a.config.Store = profiles }()
	a.config.Store, a.store = nil, nil
	for len(a.stack) > 0 {
		below := a.stack[:len(a.stack)-1]
		attempt(func() { a.leave(1) })
		a.stack = below
	}
	if runs == nil {
		return
	}
	var sound batch
	for _, r := range a.owed.runs {
		if r = mend(r); r != nil {
			sound.runs = append(sound.runs, r)
		}
	}
	if a.owed.save != nil {
		sound.save = mend(a.owed.save)
	}
	sound.write(runs)
}

// mend gives a replay the result that its commands lead to, or nil if it cannot. A recorder notes
// a tick or a command only once it is complete, but takes the result from the state as it finds it.
func mend(torn *replay.Replay) (whole *replay.Replay) {
	attempt(func() {
		player, err := rules.Play(torn)
		if err != nil {
			return
		}
		for player.Next(torn.Ticks) {
		}
		r, game := *torn, player.Game()
		r.Hash, r.Score = game.Hash(), game.Score()
		if game.Ended() {
			r.Ending = replay.Over
		} else if r.Ending == replay.Over {
			r.Ending = replay.Unfinished
		}
		if rules.Verify(context.Background(), &r) == nil {
			whole = &r
		}
	})
	return whole
}

// attempt drops a second panic, so that the report is of the first.
func attempt(risky func()) {
	defer func() { _ = recover() }()
	risky()
}
