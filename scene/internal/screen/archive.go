package screen

import "mergekeep/sim/replay"

// Archive is the player's replays, and the one run that waits to be continued. Writing happens in
// the background, and the player is told of a failure.
type Archive interface {
	// Runs lists the stored runs, newest first. It is cheap enough for every frame. Do not change the list.
	Runs() []replay.Stored
	// LoadRun reads the run that a Stored.File names.
	LoadRun(file string) (*replay.Replay, error)
	// KeepRun sets whether a stored run is spared from pruning.
	KeepRun(file string, kept bool)
	// Saved is the run that waits to be continued, or nil.
	Saved() *replay.Replay
	// SaveRun makes an unfinished run the one that waits.
	SaveRun(r *replay.Replay)
	// StoreRun adds a run to the stored ones, in place of its save. Storing it again replaces it.
	StoreRun(r *replay.Replay)
}
