package bot

import (
	"slices"

	"mergekeep/sim/quarry"
)

// What a mason that builds for spins counts, besides what judge does.
const (
	perSlot        = 400
	perSlotRow     = 200  // that a spin into the slot would clear
	perSpinRow     = 1800 // past the first; a spin that clears none wastes its slot
	perRowWasted   = -100 // cleared by neither a spin nor four rows at once
	perAnvilInHold = 200
	perSpinHole    = -300
)

// spinningLevels is how many levels the expert opens with spins. It earns more by four-row clears,
// so it keeps to those once the level multiplies them.
const spinningLevels = 3

// sink stands in a plan for soft drops until the stone has landed.
const sink quarry.Op = 0

// spinPlans stand the Anvil on end, let it land, and turn it point down.
var spinPlans = func() (all [][]quarry.Op) {
	type keys = []quarry.Op
	for _, hold := range []keys{nil, {quarry.OpHold}} {
		for _, turn := range []quarry.Op{quarry.OpTurnRight, quarry.OpTurnLeft} {
			for _, shift := range shifts {
				all = append(all, slices.Concat(hold, keys{turn}, shift, keys{sink, turn, quarry.OpDrop}))
			}
		}
	}
	return all
}()

// safeToSpin reports whether spins score, and the mason has the time and the room to open with them.
func safeToSpin(g *quarry.Game) bool {
	return g.Rules.ScoresSpins() && g.Level <= spinningLevels && g.Well.Stack() <= savingStack && g.IntervalMillis() >= savingIntervalMillis
}

// judgeForSpins gives the worth of the game after a plan. It takes a slot for filled, so that its
// roof does not count as a hole.
func judgeForSpins(before, after *quarry.Game, landed quarry.Piece) (worth int) {
	well, rows := after.Well, after.Lines-before.Lines
	switch {
	case after.Tally.Spins != before.Tally.Spins:
		worth += perSpinRow * (rows - 1)
	case rows < quarry.StoneCells:
		worth += perRowWasted * rows
	}
	if after.Held == quarry.Anvil {
		worth += perAnvilInHold
	}
	if slot, found := findSlot(&well); found {
		for _, c := range slot.Cells() {
			well[c.Y][c.X] = quarry.Anvil
		}
		worth += perSlot
		for _, row := range well[slot.Y+1 : slot.Y+3] {
			if !slices.Contains(row[:], quarry.None) {
				worth += perSlotRow
			}
		}
	}
	return worth + judge(&well, landed, 0, false) + perSpinHole*holes(&well)
}

// surfaceOf gives the row of each column's topmost stone, or the well's height if it has none.
func surfaceOf(w *quarry.Well) (surface [quarry.Width]int) {
	for x := range surface {
		for surface[x] < quarry.Height && w[surface[x]][x] == quarry.None {
			surface[x]++
		}
	}
	return surface
}

// findSlot finds a place where the Anvil fits point down between two stones, under a roof on one
// side, and open to the sky on the other.
func findSlot(w *quarry.Well) (slot quarry.Piece, found bool) {
	const pointDown = 2
	surface := surfaceOf(w)
	for x := 1; x < quarry.Width-1; x++ {
		for _, open := range [...]int{x - 1, x + 1} {
			roofed, floor := 2*x-open, surface[open]
			if floor >= 2 && floor < surface[x] &&
				w[floor][roofed] != quarry.None && w[floor-1][roofed] == quarry.None && w[floor-2][roofed] != quarry.None {
				return quarry.Piece{Stone: quarry.Anvil, Facing: pointDown, X: x - 1, Y: floor - 2}, true
			}
		}
	}
	return slot, false
}
