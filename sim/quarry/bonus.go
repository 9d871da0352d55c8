package quarry

// scoreClear fills in what a clear earns, and keeps the combo and the back-to-back chain.
func (g *Game) scoreClear(clear *Event) {
	const whole = 100
	bonus, tally := &g.Rules.Bonus, &g.Tally
	points := g.Rules.Points.Clears[clear.Count-1]
	if clear.Spin = g.Spin; g.Spin != NoSpin {
		points = g.countSpin(clear.Count)
	}

	if bonus.BackToBack == 0 || clear.Count < StoneCells && g.Spin == NoSpin {
		g.HardClears = 0
	} else if g.HardClears++; g.HardClears > 1 {
		clear.BackToBack = g.HardClears - 1
		points += points * bonus.BackToBack / whole
		tally.BackToBacks++
		tally.BestBackToBack = max(tally.BestBackToBack, clear.BackToBack)
	}

	if bonus.Combo > 0 {
		clear.Combo = g.Streak - 1
		points += bonus.Combo * clear.Combo
		tally.BestCombo = max(tally.BestCombo, clear.Combo)
	}

	emptied := bonus.ClearedWell[clear.Count-1]
	if clear.Count == StoneCells && clear.BackToBack > 0 {
		emptied = max(emptied, bonus.ClearedWellBackToBack)
	}
	if clear.ClearedWell = clear.Stack == 0 && emptied > 0; clear.ClearedWell {
		points += emptied
		tally.ClearedWells++
	}

	clear.Points = points * g.Level
	g.earn(clear.Points)
}

// scoreBareSpin pays for a spin that cleared no row. It leaves the back-to-back chain as it is.
func (g *Game) scoreBareSpin() {
	event := g.emit(EventSpin)
	event.Spin, event.Points = g.Spin, g.countSpin(0)*g.Level
	g.earn(event.Points)
}

// countSpin adds the stone's spin to the tally, and gives its points at level 1.
func (g *Game) countSpin(rows int) int {
	// Three full rows fill every corner of the Anvil's box, so a mini spin clears two at most.
	if g.Spin == MiniSpin {
		g.Tally.MiniSpins++
		return g.Rules.Bonus.MiniSpins[rows]
	}
	g.Tally.Spins[rows]++
	return g.Rules.Bonus.Spins[rows]
}
