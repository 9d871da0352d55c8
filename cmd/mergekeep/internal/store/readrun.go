package store

import "mergekeep/sim/replay"

// ReadRun reads one of the runs that ReadRuns lists, without locking or changing anything.
func ReadRun(dir, file string) (*replay.Replay, error) { return (&Store{dir: dir}).LoadRun(file) }
