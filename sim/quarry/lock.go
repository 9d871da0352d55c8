package quarry

import (
	"slices"

	"mergekeep/sim/kind"
)

// lock sets the falling stone, clears the rows that it fills, and brings in the next.
func (g *Game) lock() {
	for _, c := range g.Piece.Cells() {
		g.Well[c.Y][c.X] = g.Piece.Stone
	}
	g.Tally.Stones++
	g.HoldSpent = false
	g.emit(EventLock).Stack = g.Well.Stack()
	g.clearRows()
	if g.Rules.IsRace() && g.RowsLeft() == 0 {
		g.finish()
	} else {
		g.spawn(g.takeNext())
	}
}

func (g *Game) clearRows() {
	var cleared Cleared
	count := 0
	for y := range g.Well {
		if g.Well[y].full() {
			cleared.Rows[count], cleared.Cells[count] = y, g.Well[y]
			count++
			g.Well.remove(y)
		}
	}
	if count == 0 {
		g.Streak = 0
		if g.Spin != NoSpin {
			g.scoreBareSpin()
		}
		return
	}
	g.Streak++
	g.Tally.BestStreak = max(g.Tally.BestStreak, g.Streak)
	g.Tally.Clears[count-1]++

	event := g.emit(EventClear)
	event.Cleared, event.Count, event.Streak, event.Stack = cleared, count, g.Streak, g.Well.Stack()
	g.scoreClear(event)
	g.countRows(count)
}

// countRows raises the level when it is due. Four rows that straddle a level count for the chest that they drop.
func (g *Game) countRows(count int) {
	due := count >= g.RowsToLevel()
	g.Lines += count
	g.FourSeen = g.FourSeen || count == StoneCells
	if due {
		g.Level++
		g.emit(EventLevel)
		g.dropChest()
		g.FourSeen = false
	}
}

func (g *Game) dropChest() {
	if len(g.Chests) >= maxChests {
		return
	}
	atLeast := kind.Common
	if g.FourSeen {
		atLeast = kind.Rare
	}
	queued := QueuedChest{Index: g.Tally.Chests, Dropped: g.Tick, Chest: g.Roller.Roll(g.Rules.Chests, atLeast)}
	g.Chests = append(g.Chests, queued)
	g.Tally.Chests++
	g.emitChest(EventChestDrop, queued)
}

func (g *Game) queuePosition(index int) int {
	return slices.IndexFunc(g.Chests, func(c QueuedChest) bool { return c.Index == index })
}

func (g *Game) openChest(index int) {
	i := g.queuePosition(index)
	g.emitChest(EventChestOpened, g.Chests[i])
	g.Chests = slices.Delete(g.Chests, i, i+1)
}
