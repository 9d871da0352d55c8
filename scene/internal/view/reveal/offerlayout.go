package reveal

import (
	cards "mergekeep/scene/internal/card"
	"mergekeep/scene/internal/gfx"
)

// offerLayout is where the cards of an offer lie: side by side, or in a tall frame one above the other.
type offerLayout struct {
	shape *cards.RelicShape
	// middle is the centre of them all, and step leads from one card to the next.
	middle, step gfx.Vec2
	count        int
	scale        float32
}

func (o *offerLayout) centre(slot int) gfx.Vec2 {
	return o.middle.Add(o.step.Mul(float32(slot) - float32(o.count-1)/2))
}

// place gives where a part of the shape lies on a slot's card.
func (o *offerLayout) place(slot int, part gfx.Rect) gfx.Rect {
	return gfx.Centered(o.centre(slot).Add(part.Center().Mul(o.scale)), part.W*o.scale, part.H*o.scale)
}

// lootRow lays cards out in one row, parted in the middle by room for the chest.
type lootRow struct {
	middle           gfx.Vec2
	count            int
	width, chestRoom float32
}

const lootGap = 0.1 // in card widths

func (r lootRow) card(i int) gfx.Rect {
	along, aside := float32(i)-float32(r.count-1)/2, float32(0)
	if r.chestRoom > 0 {
		onLeft := (r.count + 1) / 2
		if along, aside = float32(i-onLeft)+0.5, r.chestRoom/2; i < onLeft {
			aside = -aside
		}
	}
	return gfx.Centered(r.middle.Add(gfx.V(along*r.width*(1+lootGap)+aside, 0)), r.width, r.width*cards.Aspect)
}

// arrangeOffer gives the relics all the room from the title down to one row of small cards. It needs none for a prompt.
func arrangeOffer(l *layout, relics, loot int) {
	const (
		sideMargin, skipRoom = 20, 84
		// titleFitsInBar is the least width at which the title can stand beside the balances.
		titleFitsInBar = 1780
	)
	w, portrait := l.size.X, l.size.Y > l.size.X
	if l.prizeTitleSize = min(l.titleSize, 88); portrait {
		l.prizeTitle.Y = l.top + l.prizeTitleSize*0.75
	} else if barIsFree := l.top == barMargin+barHeight; barIsFree && w >= titleFitsInBar {
		l.prizeTitle.Y = l.top - barHeight/2
	}
	top := l.prizeTitle.Y + l.prizeTitleSize*0.62
	room := gfx.R(sideMargin, top, w-2*sideMargin, l.bottom+l.sink-top-14)
	o := offerLayout{shape: &cards.TallRelic, count: relics}
	row := lootRow{count: loot, width: min(room.H*0.145, 150), chestRoom: 290}
	// A card's cell has room for its crown and its button.
	cell, columns, rows := gfx.V(o.shape.Whole.W+110, o.shape.Whole.H+130), MostChoices, 1
	if portrait {
		o.shape, room.H = &cards.FlatRelic, room.H-skipRoom
		row.width, row.chestRoom = min(room.W/(float32(max(loot, 1))*(1+lootGap)), 140), 0
		cell, columns, rows = gfx.V(o.shape.Whole.W+20, o.shape.Whole.H+62), 1, MostChoices
	}
	rowHeight := row.width*cards.Aspect + 26
	room.H -= rowHeight
	o.scale = min(room.W/(cell.X*float32(columns)), room.H/(cell.Y*float32(rows)), 1.15)
	o.middle, o.step = room.Center().Add(gfx.V(0, 14*o.scale)), gfx.V(cell.X*o.scale, 0)
	row.middle = gfx.V(w/2, room.Y+room.H+rowHeight*0.54)
	l.aside = fit(gfx.Centered(row.middle, row.chestRoom, rowHeight), subjectWidth, subjectHeight+0.7)
	if portrait { // There is no room for the chest, so it sinks out of the frame.
		o.step = gfx.V(0, min(room.H/MostChoices, cell.Y*o.scale*1.08))
		l.aside = spot{gfx.V(w/2, l.size.Y+l.centre.unit*3.4), l.centre.unit * 0.8}
	}
	l.offer, l.cards.row, l.prizeLight = o, row, o.middle
}
