package bot

import (
	"math"
	"slices"

	"mergekeep/sim/quarry"
)

// plans is every way of playing a stone that a mason thinks of, shortest first: perhaps a hold,
// then a turn and a shift in either order, then a drop.
var plans = func() (all [][]quarry.Op) {
	type keys = []quarry.Op
	shifts := []keys{nil}
	for n := 1; n <= quarry.Width/2; n++ {
		shifts = append(shifts, slices.Repeat(keys{quarry.OpLeft}, n), slices.Repeat(keys{quarry.OpRight}, n))
	}
	for _, hold := range []keys{nil, {quarry.OpHold}} {
		for _, turn := range []keys{nil, {quarry.OpTurnRight}, {quarry.OpTurnLeft}, {quarry.OpTurnRight, quarry.OpTurnRight}} {
			for _, shift := range shifts {
				all = append(all, slices.Concat(hold, turn, shift, keys{quarry.OpDrop}))
				if turn != nil && shift != nil {
					all = append(all, slices.Concat(hold, shift, turn, keys{quarry.OpDrop}))
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b keys) int { return len(a) - len(b) })
	return all
}()

// choose gives the plan whose outcome the mason likes best.
func (m *Mason) choose(g *quarry.Game) []quarry.Op {
	saving := m.saves && safeToSave(g)
	chosen, top := plans[0], math.MinInt
	for _, plan := range plans {
		if plan[0] == quarry.OpHold && !m.holds {
			continue
		}
		if landed, ok := m.rehearse(g, plan); ok {
			worth := judge(&m.scratch.Well, landed, m.scratch.Lines-g.Lines, saving) + m.whim.Below(m.error+1)
			if worth > top {
				chosen, top = plan, worth
			}
		}
	}
	return chosen
}

// rehearse plays a plan on the scratch game at the mason's pace, while the stone falls, and gives
// where it sets. A plan fails if a key is refused or comes too late, or if it ends the run.
func (m *Mason) rehearse(g *quarry.Game, plan []quarry.Op) (landed quarry.Piece, ok bool) {
	trial := &m.scratch
	trial.CopyFrom(g)
	for _, key := range plan[:len(plan)-1] {
		if trial.Apply(quarry.Press(key)) != nil {
			return landed, false
		}
		for range m.pace {
			trial.Step()
		}
		if trial.Tally.Stones != g.Tally.Stones {
			return landed, false
		}
	}
	landed = trial.Ghost()
	return landed, trial.Apply(quarry.Press(quarry.OpDrop)) == nil && !trial.Over
}
