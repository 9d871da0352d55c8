package board

import (
	"slices"

	"mergekeep/sim/replay"
)

// Collection is the player's stored runs, as an Audit needs them.
type Collection struct {
	Runs     []replay.Stored
	Rankable func(replay.Summary) bool
	// Load reads the run that a Stored.File names.
	Load      func(file string) (*replay.Replay, error)
	ReadRules replay.RulesReader
}

// Audit makes local boards on which every row's replay verifies, and each run counts once. It works a
// little at a time, so that a screen can call it in every frame, and it reruns no file twice.
// The zero Audit is ready for use.
//
//	rows, leftOut := audit.Board(collection, query, func() bool { return true })
type Audit struct {
	verdicts map[storedRun]verdict
	// The rerun that is under way, if player is not nil.
	rerunning storedRun
	player    *replay.Player
	play      Play
}

type storedRun struct {
	file    string
	summary replay.Summary
}

type verdict struct {
	proof Proof
	play  Play
}

// Board reruns a board's replays from the top for as long as proceed allows, and gives its rows so far.
// Those that it has not reached are Checking. Refuted counts the runs whose replays are damaged or false.
func (a *Audit) Board(c Collection, q Query, proceed func() bool) (rows []Row, refuted int) {
	var counted []storedRun
	for _, stored := range contenders(c.Runs, c.Rankable, q) {
		run := storedRun{stored.File, stored.Summary}
		v := a.judge(c, run, proceed)
		switch {
		case v.proof == Refuted:
			refuted++
			continue
		case slices.ContainsFunc(counted, func(better storedRun) bool { return a.repeats(run, better) }):
			continue
		case v.proof == Checking:
			proceed = func() bool { return false }
		}
		row := rowOf(stored)
		row.Proof = v.proof
		if rows, counted = append(rows, row), append(counted, run); len(rows) == Size {
			break
		}
	}
	return rows, refuted
}

// repeats also catches two endings of one run, which a copy of its save makes possible.
func (a *Audit) repeats(run, better storedRun) bool {
	mine, theirs := a.verdicts[run], a.verdicts[better]
	s, t := &run.summary, &better.summary
	return s.Run != 0 && s.Run == t.Run && s.Date == t.Date && s.Seed == t.Seed ||
		mine.proof == Verified && theirs.proof == Verified && mine.play.Repeats(theirs.play)
}

func (a *Audit) judge(c Collection, run storedRun, proceed func() bool) verdict {
	const movesBetweenAsking = 200
	if known, ok := a.verdicts[run]; ok {
		return known
	}
	for proceed() {
		if (a.player == nil || a.rerunning != run) && !a.begin(c, run) {
			return a.conclude(run, Refuted)
		}
		for range movesBetweenAsking {
			if a.player.Next(replay.MaxTicks) {
				continue
			}
			if a.player.Err() != nil {
				return a.conclude(run, Refuted)
			}
			return a.conclude(run, Verified)
		}
	}
	return verdict{proof: Checking}
}

func (a *Audit) begin(c Collection, run storedRun) bool {
	r, err := c.Load(run.file)
	if err != nil || r.Summary != run.summary {
		return false
	}
	a.rerunning, a.play = run, PlayOf(r)
	a.player, err = replay.Play(r, c.ReadRules)
	return err == nil
}

func (a *Audit) conclude(run storedRun, proof Proof) verdict {
	if a.verdicts == nil {
		a.verdicts = map[storedRun]verdict{}
	}
	a.verdicts[run], a.player = verdict{proof, a.play}, nil
	return a.verdicts[run]
}
