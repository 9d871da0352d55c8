package board

import (
	"crypto/sha256"
	"encoding/binary"

	"mergekeep/sim"
	"mergekeep/sim/replay"
)

// Play identifies what was played in a run, whatever name and date the replay carries.
type Play struct {
	commands commands
	outcome  outcome
}

type commands struct {
	seed   uint64
	digest [sha256.Size]byte
}

// outcome catches a copy that was padded with commands that change nothing.
type outcome struct {
	seed  uint64
	ticks sim.Tick
	hash  sim.Hash
}

// PlayOf is meaningful only for a replay that has been verified.
func PlayOf(r *replay.Replay) Play {
	var text []byte
	for _, a := range r.Actions {
		text = append(binary.AppendVarint(text, int64(a.Tick)), a.Command.Op)
		for _, arg := range a.Command.Args {
			text = binary.AppendVarint(text, int64(arg))
		}
	}
	return Play{commands{r.Seed, sha256.Sum256(text)}, outcome{r.Seed, r.Ticks, r.Hash}}
}

// Repeats reports whether two runs on one course have the same seed, and either the same commands or
// the same final state. A board counts only the first of them.
func (p Play) Repeats(other Play) bool {
	return p.commands == other.commands || p.outcome == other.outcome
}
