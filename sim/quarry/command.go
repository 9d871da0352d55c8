package quarry

// Op is what a command does. The numbers are stored in replays: only append.
type Op uint8

// The operations. All but the last are a key each, and a key's repeat is the same command again.
const (
	OpLeft Op = iota + 1
	OpRight
	OpDown
	OpTurnRight // clockwise
	OpTurnLeft
	OpDrop
	OpHold
	OpOpenChest
)

// Command is one action of the player. Any value is safe to pass to Apply.
type Command struct {
	Op    Op
	Index int // the chest of OpOpenChest
}

// Press gives the command of a key.
func Press(op Op) Command { return Command{Op: op} }

// OpenChest takes the chest with that QueuedChest.Index from the queue. Paying the profile is the caller's job.
func OpenChest(index int) Command { return Command{Op: OpOpenChest, Index: index} }

// Check gives the refusal that Apply would, or Allowed.
func (g *Game) Check(c Command) Refusal {
	switch {
	case c.Op < OpLeft || c.Op > OpOpenChest:
		return BadCommand
	case g.Over:
		return RunOver
	case c.Op == OpOpenChest && g.queuePosition(c.Index) < 0:
		return NoSuchChest
	case c.Op == OpHold && g.HoldSpent:
		return HoldSpent
	}
	if _, fits := g.steered(c.Op); !fits {
		return Blocked
	}
	return Allowed
}

// Apply carries out a command at the current tick. Its error is a [Refusal], and a refused command changes nothing.
func (g *Game) Apply(c Command) error {
	g.events = g.events[:0]
	if refusal := g.Check(c); refusal != Allowed {
		return refusal
	}
	to, _ := g.steered(c.Op)
	switch c.Op {
	case OpLeft, OpRight:
		g.steer(EventMove, to)
	case OpTurnRight, OpTurnLeft:
		g.turnTo(to)
	case OpDown:
		g.softDrop(to)
	case OpDrop:
		g.hardDrop()
	case OpHold:
		g.hold()
	case OpOpenChest:
		g.openChest(c.Index)
	}
	return nil
}

// steered gives where a move or a turn takes the falling stone, and whether it has room there.
func (g *Game) steered(op Op) (to Piece, fits bool) {
	switch op {
	case OpLeft:
		to = g.Piece.moved(-1, 0)
	case OpRight:
		to = g.Piece.moved(1, 0)
	case OpDown:
		to = g.Piece.moved(0, 1)
	case OpTurnRight:
		return g.Well.turn(g.Piece, clockwise)
	case OpTurnLeft:
		return g.Well.turn(g.Piece, counterclockwise)
	default:
		return g.Piece, true
	}
	return to, g.Well.fits(to)
}
