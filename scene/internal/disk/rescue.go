package disk

import (
	"context"

	"mergekeep/assets/rules"
	"mergekeep/sim/replay"
)

// Rescue is Flush for a game that is panicking, and trusts nothing that the broken frame may have
// left half changed. It calls closeScreen once for each screen, and writes a run that one hands over
// only after rerunning it. The profile stays as it was before; the run pays again whatever it has missed.
func (w *Writer) Rescue(screens int, closeScreen func()) {
	ignorePanic(func() { w.rescue(screens, closeScreen) })
}

func (w *Writer) rescue(screens int, closeScreen func()) {
	_ = w.Flush() // what it fails to write is tried again below
	w.frozen = true
	for range screens {
		ignorePanic(closeScreen)
	}
	sound := batch{profileWithheld: true}
	for _, run := range w.pending.runs {
		if run.Replay = withTrueResult(run.Replay); run.Replay != nil {
			run.scoreDue = run.scoreDue && rules.Rankable(run.Summary)
			sound.runs = append(sound.runs, run)
		}
	}
	if w.pending.save != nil {
		sound.save = withTrueResult(w.pending.save)
	}
	sound.write(w.options.Folder)
}

// withTrueResult gives a replay the result that its commands lead to, or nil if it cannot. A recorder notes
// a tick or a command only once it is complete, but takes the result from the state as it finds it.
func withTrueResult(torn *replay.Replay) (whole *replay.Replay) {
	ignorePanic(func() {
		player, err := replay.Play(torn, rules.Carried)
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
		if replay.Verify(context.Background(), &r, rules.Carried) == nil {
			whole = &r
		}
	})
	return whole
}

// ignorePanic drops a second panic, so that the crash report is of the first.
func ignorePanic(risky func()) {
	defer func() { _ = recover() }()
	risky()
}
