package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"mergekeep/assets/rules"
	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/sim"
	"mergekeep/sim/mode"
	"mergekeep/sim/replay"
)

type verifyCmd struct {
	Replay string `arg:"" help:"The replay's file."`
	JSON   bool   `help:"Print the result as one JSON object."`
}

// verdict is verify's output. Scripts rely on its JSON names.
type verdict struct {
	OK bool `json:"ok"`
	*claim
	Error string `json:"error,omitzero"`
	// Newer marks a replay that a later release made, which this one can call neither true nor false.
	Newer       bool      `json:"newer,omitzero"`
	DiffersTick *sim.Tick `json:"first_differing_tick,omitzero"`
}

// claim is what a replay says of itself.
type claim struct {
	Mode     string        `json:"mode"`
	Seed     uint64        `json:"seed"`
	Seconds  float64       `json:"seconds"`
	Score    int           `json:"score"`
	Hash     string        `json:"hash"`
	Name     string        `json:"name"`
	Bot      string        `json:"bot,omitzero"`
	Ending   replay.Ending `json:"ending"`
	Rankable bool          `json:"rankable"`
}

// verifyGCPercent spares a short rerun the collections that starting from a tiny heap would cost it.
const verifyGCPercent = 400

// Run fails unless the replay is true. With --json it prints its verdict either way.
func (c *verifyCmd) Run(out io.Writer) error {
	debug.SetGCPercent(verifyGCPercent)
	v, err := c.judge()
	if c.JSON {
		return errors.Join(err, json.NewEncoder(out).Encode(v))
	}
	if err != nil {
		return err
	}
	ranked := "not rankable"
	if v.Rankable {
		ranked = "rankable"
	}
	length := minutesAndSeconds(v.Seconds)
	if m, _ := mode.Named(v.Mode); m.Race {
		length = stopwatch(v.Seconds)
	}
	_, err = fmt.Fprintf(out, "ok: %s, seed %d, %s, score %d, hash %s (%s, %s)\n", v.Mode, v.Seed, length, v.Score, v.Hash, v.Ending, ranked)
	return err
}

func (c *verifyCmd) judge() (verdict, error) {
	r, err := store.ReadReplay(c.Replay)
	if err != nil {
		return verdict{Error: err.Error(), Newer: errors.Is(err, replay.ErrNewer)}, err
	}
	err = replay.Verify(context.Background(), r, rules.Carried)
	v := verdict{OK: err == nil, claim: &claim{
		Mode: r.Mode, Seed: r.Seed, Seconds: *secondsAt(r.Ticks), Score: r.Score, Hash: r.Hash.String(),
		Name: r.Name, Bot: r.Bot, Ending: r.Ending, Rankable: err == nil && rules.Rankable(r.Summary),
	}}
	if mismatch, ok := errors.AsType[*replay.Mismatch](err); ok {
		v.DiffersTick = &mismatch.Tick
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", c.Replay, err)
		v.Error, v.Newer = err.Error(), errors.Is(err, replay.ErrNewer)
	}
	return v, err
}
