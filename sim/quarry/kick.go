package quarry

// The ways to turn, as quarter turns clockwise.
const (
	clockwise        = 1
	counterclockwise = facings - 1
)

// kicks lists the shifts that a clockwise turn from each facing tries, in order, with Y down. The
// turn back tries the same shifts reversed in direction.
type kicks [facings][5]Cell

var (
	usualKicks = kicks{
		{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
		{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
		{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
	}
	beamKicks = kicks{
		{{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}},
		{{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}},
		{{0, 0}, {2, 0}, {-1, 0}, {2, -1}, {-1, 2}},
		{{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}},
	}
)

// turn gives the piece after a turn and the first kick that fits, if any does.
func (w *Well) turn(p Piece, way int) (Piece, bool) {
	table := &usualKicks
	if p.Stone == Beam {
		table = &beamKicks
	}
	to := p
	to.Facing = (p.Facing + way) % facings
	shifts, sign := &table[p.Facing], 1
	if way == counterclockwise {
		shifts, sign = &table[to.Facing], -1
	}
	for _, shift := range shifts {
		if kicked := to.moved(sign*shift.X, sign*shift.Y); w.fits(kicked) {
			return kicked, true
		}
	}
	return p, false
}
