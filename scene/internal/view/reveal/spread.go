package reveal

import (
	cards "mergekeep/scene/internal/card"
	"mergekeep/scene/internal/gfx"
)

const (
	// cardGap is the room between cards, in their own widths.
	cardGap = 0.15
	// prizeCard is the best tower, which deal puts after the money. It lies larger, in the middle of the first row.
	prizeCard  = 2
	prizeExtra = 0.28
	widestCard = 250
)

// spread lays cards out in centred rows.
type spread struct {
	area           gfx.Rect
	count, columns int
	cardWidth      float32
}

// newSpread takes the number of columns that makes the cards largest.
func newSpread(area gfx.Rect, count int) spread {
	best := spread{area: area, count: count}
	for rows := 1; rows <= count; rows++ {
		s := spread{area: area, count: count, columns: (count + rows - 1) / rows}
		size := s.extent()
		if s.cardWidth = min(area.W/size.X, area.H/size.Y, widestCard); s.cardWidth > best.cardWidth {
			best = s
		}
	}
	return best
}

// extent is the size of all the cards, in card widths.
func (s spread) extent() gfx.Vec2 {
	rows := float32((s.count + s.columns - 1) / s.columns)
	return gfx.V(float32(s.columns)*(1+cardGap)-cardGap+prizeExtra, rows*(cards.Aspect+cardGap)-cardGap+prizeExtra*cards.Aspect)
}

func (s spread) prizeSlot() int { return (s.columns - 1) / 2 }

// slot is card i's place, counted row by row.
func (s spread) slot(i int) int {
	if i == prizeCard {
		return s.prizeSlot()
	}
	if i > prizeCard {
		i--
	}
	if i >= s.prizeSlot() {
		i++
	}
	return i
}

// card is where card i comes to rest.
func (s spread) card(i int) gfx.Rect {
	slot := s.slot(i)
	row, column := slot/s.columns, slot%s.columns
	inRow := min(s.columns, s.count-row*s.columns)
	at := gfx.V(
		(float32(column)-float32(inRow-1)/2)*(1+cardGap),
		float32(row)*(cards.Aspect+cardGap)+(cards.Aspect-s.extent().Y)/2+prizeExtra*cards.Aspect,
	)
	width := s.cardWidth
	if row == 0 {
		at.X += prizeExtra / 2 * float32(min(max(slot-s.prizeSlot(), -1), 1))
		at.Y -= prizeExtra * cards.Aspect / 2
	}
	if i == prizeCard {
		width *= 1 + prizeExtra
	}
	return gfx.Centered(s.area.Center().Add(at.Mul(s.cardWidth)), width, width*cards.Aspect)
}

// dealt is the card that leaves the chest at a turn. The outer ones go first, so that none crosses
// another, and the prize goes last.
func (s spread) dealt(turn int) int {
	out := func(i int) int {
		if i == prizeCard {
			return -1
		}
		away := s.slot(i)%s.columns - s.prizeSlot()
		return max(away, -away)*maxCards + i
	}
	for i := range s.count {
		earlier := 0
		for other := range s.count {
			if out(other) > out(i) {
				earlier++
			}
		}
		if earlier == turn {
			return i
		}
	}
	return prizeCard
}
