package quarry

// scoreClear fills in what a clear earns, and keeps the combo and the back-to-back chain.
func (g *Game) scoreClear(e *Event) {
	const whole = 100
	bonus, tally := &g.Rules.Bonus, &g.Tally
	points := g.Rules.Points.Clears[e.Count-1]
	if e.Spin = g.Spin; g.Spin != NoSpin {
		points = g.countSpin(e.Count)
	}

	if bonus.BackToBack == 0 || e.Count < StoneCells && g.Spin == NoSpin {
		g.HardClears = 0
	} else if g.HardClears++; g.HardClears > 1 {
		e.BackToBack = g.HardClears - 1
		points += points * bonus.BackToBack / whole
		tally.BackToBacks++
		tally.BestBackToBack = max(tally.BestBackToBack, e.BackToBack)
	}

	if bonus.Combo > 0 {
		e.Combo = g.Streak - 1
		points += bonus.Combo * e.Combo
		tally.BestCombo = max(tally.BestCombo, e.Combo)
	}

	emptied := bonus.ClearedWell[e.Count-1]
	if e.Count == StoneCells && e.BackToBack > 0 {
		emptied = max(emptied, bonus.ClearedWellBackToBack)
	}
	if e.ClearedWell = e.Stack == 0 && emptied > 0; e.ClearedWell {
		points += emptied
		tally.ClearedWells++
	}

	e.Points = points * g.Level
	g.earn(e.Points)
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
