package quarry

import "slices"

// The well's size in cells. It is closed on all four sides.
const (
	Width  = 10
	Height = 20
)

// Row is the stone that each cell of a row came from, or None.
type Row [Width]Stone

// Well is the stones that have set, as Well[y][x] with the top row first.
type Well [Height]Row

// full reports whether the row has no gap.
func (r *Row) full() bool { return !slices.Contains(r[:], None) }

// blocked reports whether a place holds a stone, or lies outside the well.
func (w *Well) blocked(x, y int) bool {
	return x < 0 || x >= Width || y < 0 || y >= Height || w[y][x] != None
}

// fits reports whether a piece is inside the well and clear of its stones.
func (w *Well) fits(p Piece) bool {
	for _, c := range &turned[p.Stone][p.Facing] {
		if w.blocked(p.X+c.X, p.Y+c.Y) {
			return false
		}
	}
	return true
}

// landing gives where a piece comes to rest if it falls straight down.
func (w *Well) landing(p Piece) Piece {
	for w.fits(p.moved(0, 1)) {
		p.Y++
	}
	return p
}

// Stack is how many rows high the stones stand, from 0 to Height.
func (w *Well) Stack() int {
	for y := range w {
		if w[y] != (Row{}) {
			return Height - y
		}
	}
	return 0
}

// remove takes a row out, and lowers those above it.
func (w *Well) remove(y int) {
	copy(w[1:], w[:y])
	w[0] = Row{}
}
