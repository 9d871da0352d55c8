package quarry

import "mergekeep/sim"

func (g *Game) takeNext() Stone {
	stone := g.Next[0]
	copy(g.Next[:], g.Next[1:])
	g.Next[NextCount-1] = g.Bag.deal()
	return stone
}

func (g *Game) spawn(stone Stone) {
	g.Piece, g.Spin = entering(stone), NoSpin
	g.FallMillis, g.RestMillis, g.Resets, g.Deepest = 0, 0, 0, g.Piece.bottom()
	if g.Well.fits(g.Piece) {
		g.emit(EventSpawn)
	} else {
		g.end()
	}
}

// fall keeps what is left of an interval, so that one of 35 ms really is 35 ms.
func (g *Game) fall() {
	if g.FallMillis += sim.TickMillis; g.FallMillis >= g.IntervalMillis() {
		g.FallMillis -= g.IntervalMillis()
		g.moveTo(EventFall, g.Piece.moved(0, 1))
	}
}

// rest runs the lock delay, which stands still while the stone is in the air.
func (g *Game) rest() {
	g.FallMillis = 0
	if g.RestMillis += sim.TickMillis; g.RestMillis >= g.Rules.Lock.DelayMillis {
		g.lock()
	}
}

// steer is a move or turn by the player. Once the stone has landed, each restarts the lock delay while resets are left.
func (g *Game) steer(what EventKind, to Piece) *Event {
	if (g.RestMillis > 0 || g.grounded()) && g.Resets < g.Rules.Lock.Resets {
		g.Resets++
		g.RestMillis = 0
	}
	return g.moveTo(what, to)
}

// moveTo gives a stone that is deeper than it has been its whole lock delay and all its resets again.
func (g *Game) moveTo(what EventKind, to Piece) *Event {
	from := g.Piece
	if g.Piece = to; to != from {
		g.Spin = NoSpin
	}
	if to.bottom() > g.Deepest {
		g.Deepest, g.RestMillis, g.Resets = to.bottom(), 0, 0
	}
	event := g.emit(what)
	event.From = from
	return event
}

func (g *Game) softDrop(to Piece) {
	g.FallMillis = 0
	g.earn(g.Rules.Points.SoftDrop)
	g.moveTo(EventSoftDrop, to).Points = g.Rules.Points.SoftDrop
}

func (g *Game) hardDrop() {
	event := g.moveTo(EventHardDrop, g.Ghost())
	event.Count = event.Piece.Y - event.From.Y
	event.Points = event.Count * g.Rules.Points.HardDrop
	g.earn(event.Points)
	g.lock()
}

func (g *Game) hold() {
	g.emit(EventHold)
	incoming := g.Held
	if incoming == None {
		incoming = g.takeNext()
	}
	g.Held, g.HoldSpent = g.Piece.Stone, true
	g.spawn(incoming)
}
