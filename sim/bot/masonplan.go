package bot

import (
	"math"
	"slices"

	"mergekeep/sim/quarry"
)

// shifts lists the ways to a column, the nearest first.
var shifts = func() [][]quarry.Op {
	all := [][]quarry.Op{nil}
	for n := 1; n <= quarry.Width/2; n++ {
		all = append(all, slices.Repeat([]quarry.Op{quarry.OpLeft}, n), slices.Repeat([]quarry.Op{quarry.OpRight}, n))
	}
	return all
}()

// plans is every plain way of playing a stone that a mason thinks of, shortest first: perhaps a
// hold, then a turn and a shift in either order, then a drop.
var plans = func() (all [][]quarry.Op) {
	type keys = []quarry.Op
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

var plansWithSpins = slices.Concat(plans, spinPlans)

// choose gives the plan whose outcome the mason likes best. In a race it builds for no bonus.
func (m *Mason) choose(g *quarry.Game) []quarry.Op {
	builds := m.builds && !g.Rules.IsRace()
	saving, spinning := builds && safeToSave(g), builds && safeToSpin(g)
	considered := plans
	if _, found := findSlot(&g.Well); found && spinning {
		considered = plansWithSpins
	}
	chosen, top := plans[0], math.MinInt
	for _, plan := range considered {
		if plan[0] == quarry.OpHold && !m.holds {
			continue
		}
		landed, ok := m.rehearse(g, plan)
		if !ok {
			continue
		}
		worth := m.whim.Below(m.error + 1)
		if spinning {
			worth += judgeForSpins(g, &m.scratch, landed)
		} else {
			worth += judge(&m.scratch.Well, landed, m.scratch.Lines-g.Lines, saving)
		}
		if worth > top {
			chosen, top = plan, worth
		}
	}
	return chosen
}

// rehearse plays a plan on the scratch game at the mason's pace, while the stone falls, and gives
// where it sets. A plan fails if a key is refused or comes too late, or if it fills the well.
func (m *Mason) rehearse(g *quarry.Game, plan []quarry.Op) (landed quarry.Piece, ok bool) {
	trial := &m.scratch
	trial.CopyFrom(g)
	for {
		var key quarry.Op
		if key, plan = nextKey(trial, plan); len(plan) == 0 {
			landed = trial.Ghost()
			return landed, trial.Apply(quarry.Press(key)) == nil && (!trial.Over || trial.Finished)
		}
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
}

// nextKey takes the key to press now from a plan.
func nextKey(g *quarry.Game, plan []quarry.Op) (key quarry.Op, rest []quarry.Op) {
	if plan[0] == sink {
		if g.Piece != g.Ghost() {
			return quarry.OpDown, plan
		}
		plan = plan[1:]
	}
	return plan[0], plan[1:]
}
