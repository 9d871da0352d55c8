package quarry

// Stone is one of the seven shapes of four cells, or None. The numbers are hashed: only append.
type Stone uint8

// The stones, each with the letter that it looks like.
const (
	None  Stone = iota
	Beam        // I
	Block       // O
	Anvil       // T
	Stair       // S
	Ledge       // Z
	Hook        // J
	Boot        // L
)

const (
	// StoneCount is how many stones there are, None aside.
	StoneCount = 7
	// StoneCells is how many cells a stone has, and so the most rows that one can clear.
	StoneCells = 4
	// facings is how many ways a stone can face.
	facings = 4
)

// Stones lists the seven.
var Stones = [StoneCount]Stone{Beam, Block, Anvil, Stair, Ledge, Hook, Boot}

// Cell is a place in the well: X from the left wall, Y down from the top row, both from 0.
type Cell struct{ X, Y int }

// shapes gives each stone as it appears, within the square box that it turns in.
var shapes = [StoneCount + 1]struct {
	name  string
	box   int
	cells [StoneCells]Cell
}{
	None:  {name: "none"},
	Beam:  {"beam", 4, [...]Cell{{0, 1}, {1, 1}, {2, 1}, {3, 1}}},
	Block: {"block", 2, [...]Cell{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
	Anvil: {"anvil", 3, [...]Cell{{1, 0}, {0, 1}, {1, 1}, {2, 1}}},
	Stair: {"stair", 3, [...]Cell{{1, 0}, {2, 0}, {0, 1}, {1, 1}}},
	Ledge: {"ledge", 3, [...]Cell{{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
	Hook:  {"hook", 3, [...]Cell{{0, 0}, {0, 1}, {1, 1}, {2, 1}}},
	Boot:  {"boot", 3, [...]Cell{{2, 0}, {0, 1}, {1, 1}, {2, 1}}},
}

// turned gives each stone's cells in its box, for each facing.
var turned = func() (all [StoneCount + 1][facings][StoneCells]Cell) {
	for stone, shape := range shapes {
		all[stone][0] = shape.cells
		for facing := 1; facing < facings; facing++ {
			for i, c := range all[stone][facing-1] {
				all[stone][facing][i] = Cell{shape.box - 1 - c.Y, c.X}
			}
		}
	}
	return all
}()

func (s Stone) String() string { return shapes[s].name }

// Box is the side of the square that the stone turns in, about its centre.
func (s Stone) Box() int { return shapes[s].box }

// Piece is a stone at a place. Piece{Stone: s} is s as it appears, with its box at the origin.
type Piece struct {
	Stone Stone
	// Facing counts quarter turns clockwise, from 0 to 3.
	Facing int
	// X and Y are the top left corner of its box, which may lie outside the well.
	X, Y int
}

// entering gives a stone centred in the top two rows; one of odd width leans left.
func entering(s Stone) Piece { return Piece{Stone: s, X: (Width - s.Box()) / 2} }

// Cells gives where the piece is. A cell keeps its index as the piece moves and turns.
func (p Piece) Cells() [StoneCells]Cell {
	cells := turned[p.Stone][p.Facing]
	for i := range cells {
		cells[i].X += p.X
		cells[i].Y += p.Y
	}
	return cells
}

// moved gives the piece some columns to the right and rows down.
func (p Piece) moved(right, down int) Piece {
	p.X += right
	p.Y += down
	return p
}

func (p Piece) bottom() int {
	c := &turned[p.Stone][p.Facing]
	return p.Y + max(c[0].Y, c[1].Y, c[2].Y, c[3].Y)
}
