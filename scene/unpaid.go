package scene

import (
	"mergekeep/scene/internal/screen"
	"mergekeep/sim/replay"
)

// hostWithSave is the game as it would be if another run were the saved one.
type hostWithSave struct {
	screen.Host
	saved *replay.Replay
}

func (h hostWithSave) Saved() *replay.Replay { return h.saved }

// payUnpaidRuns reruns each run that ended while the profile could not be stored, and ends it again.
// The profile knows which chests it has been paid, so it gets only what it lacks.
func (a *app) payUnpaidRuns() {
	for _, run := range a.unpaid {
		ctx := a.ctx
		ctx.Host = hostWithSave{a, run}
		endSavedRun(&ctx)
	}
	a.unpaid = nil
}
