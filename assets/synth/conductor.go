package synth

const (
	// A piece is heard for this many bars at least, so that a boss who dies at once makes no stumble.
	shortestStay = 2
	// The key moves after this many waves, which is once round the bosses.
	wavesInAnAct = 4
	// Each wave up to the fullWave is a little faster and fuller than the last.
	fullWave     = 12
	fullWaveRush = 0.1
	fullWaveHeat = 0.45
	furyRush     = 0.08
	// From this danger, a theme plays its peril where it would have taken a breath.
	perilDanger = 0.6
	longestRun  = 24 * 60 * 60 // seconds
)

// keys are the distances from C of the three major scales that hold the effects' five notes.
var keys = [...]float64{0, -fourth, fourth}

// A passage is a section as it is played on one occasion.
type passage struct {
	piece   *piece
	section *section
	round   int // sections played before this one
	variation
	seconds float64 // of one step
	heat    float64 // the least danger that its layers play at
	fury    bool    // a boss is in its second phase
	breath  bool    // most of the band rests
	entry   bool    // it follows another piece
}

// The conductor chooses what each bar plays. It reads the battle only at bar lines.
type conductor struct {
	home   *piece // the piece that bosses and the victory interrupt
	battle Battle
	seated bool

	passage
	bar          int // within the passage
	stay         int // bars since the piece changed
	homePlace    int // sections of the home piece that have begun
	visitPlace   int // sections of the interrupting piece that have begun
	won          bool
	victoryToRun int // bars
}

// follow takes the latest state of the run.
func (c *conductor) follow(b Battle) {
	if b.Seconds < c.battle.Seconds {
		c.seated = false
	}
	c.battle = b
}

// nextBar moves on to the next bar line.
func (c *conductor) nextBar(danger float64) {
	if !c.seated {
		c.seat(danger)
		return
	}
	c.bar++
	c.stay++
	if c.battle.Won && !c.won {
		c.won, c.victoryToRun = true, victoryPiece.bars()
	} else if c.victoryToRun > 0 && !c.battle.Ducked { // the victory outlasts any reveal that hides it
		c.victoryToRun--
	}
	p, fury := c.called()
	switch changed := p != c.piece || fury != c.fury; {
	case changed && c.stay >= shortestStay:
		if c.piece == c.home && c.bar < sectionBars/2 {
			c.homePlace-- // a section that had hardly begun is not lost
		}
		c.stay, c.visitPlace = 0, 0
		c.begin(p, fury, c.round+1, danger)
		c.entry = true
	case c.bar == sectionBars:
		c.begin(c.piece, c.fury, c.round+1, danger)
	}
}

// seat finds the place for the run's clock, so that a clip or a saved run does not start from the top.
func (c *conductor) seat(danger float64) {
	b := c.battle
	bars := int(clamp(b.Seconds, 0, longestRun) / (c.home.stepSeconds() * float64(c.home.stepsPerBar)))
	*c = conductor{home: c.home, battle: b, seated: true, won: b.Won, homePlace: bars / sectionBars}
	if b.Won && b.Boss <= 0 && b.Wave-1 <= b.LastWave {
		c.victoryToRun = victoryPiece.bars()
	}
	p, fury := c.called()
	c.begin(p, fury, bars/sectionBars, danger)
	if p == c.home {
		c.bar = bars % sectionBars &^ 1 // motifs are two bars long
	}
}

// called is the piece that the battle calls for.
func (c *conductor) called() (p *piece, fury bool) {
	switch b := &c.battle; {
	case c.victoryToRun > 0:
		return &victoryPiece, false
	case b.Boss > 0:
		return bossPieces[(b.Boss-1)%len(bossPieces)], b.SecondPhase
	}
	return c.home, false
}

// begin starts a piece's next section. The home piece goes on from where it was interrupted.
func (c *conductor) begin(p *piece, fury bool, round int, danger float64) {
	counter := &c.visitPlace
	if p == c.home {
		counter = &c.homePlace
	}
	place := *counter
	*counter++

	wavesDone := max(c.battle.Wave, 1) - 1
	progress := min(float64(wavesDone)/(fullWave-1), 1)
	next := passage{piece: p, round: round, fury: fury, heat: max(p.heat, fullWaveHeat*progress)}
	form, rush := p.form, 1+fullWaveRush*progress
	if fury {
		form, rush, next.heat = p.furyForm, rush+furyRush, 1
	}
	next.section, next.seconds = form[place%len(form)], p.stepSeconds()/rush
	if next.breath = next.section == p.breath; next.breath && p.peril != nil && danger >= perilDanger {
		next.section, next.breath = p.peril, false
	}
	if p.varies {
		next.variation = variationFor(round, place == 0 || round == 1)
	}
	if p.varies && p != &victoryPiece { // the victory stays in the key of the fanfare that it follows
		next.modulate(wavesDone/wavesInAnAct+place/len(form), p.otherMode)
	}
	c.passage, c.bar = next, 0
}
