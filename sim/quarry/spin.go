package quarry

// Spin is how well the Anvil was turned into its place.
type Spin uint8

// The kinds of spin. The numbers are hashed: only append.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// anvilCorners lists the corners of the Anvil's box clockwise from the top left. At each facing it
// points between the corner of that number and the next.
var anvilCorners = [facings]Cell{{0, 0}, {2, 0}, {2, 2}, {0, 2}}

// spinOf judges a turn by the three-corner rule. It is a spin if three corners of the Anvil's box
// are stone or wall. It is a full one if both corners that the Anvil points between are among
// them, or if the turn took the last kick, which moves it a column and two rows.
func (w *Well) spinOf(from, to Piece) Spin {
	if to.Stone != Anvil {
		return NoSpin
	}
	filled, inFront := 0, 0
	for i, corner := range anvilCorners {
		if w.blocked(to.X+corner.X, to.Y+corner.Y) {
			filled++
			if i == to.Facing || i == (to.Facing+1)%facings {
				inFront++
			}
		}
	}
	lastKick := to.X != from.X && max(to.Y-from.Y, from.Y-to.Y) == 2
	switch {
	case filled < 3:
		return NoSpin
	case inFront == 2 || lastKick:
		return FullSpin
	}
	return MiniSpin
}

// turnTo is a turn by the player. Its spin counts only if the stone sets without moving again.
func (g *Game) turnTo(to Piece) {
	event := g.steer(EventTurn, to)
	if g.Rules.ScoresSpins() {
		g.Spin = g.Well.spinOf(event.From, to)
		event.Spin = g.Spin
	}
}
