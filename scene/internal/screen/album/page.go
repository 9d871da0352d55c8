package album

import (
	"math"
	"slices"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
)

// shelf is things of one size, row by row.
type shelf struct {
	// title is a text key. A shelf that has none has no heading, unless it is byTier.
	title string
	// byTier heads the shelf with its tier's name.
	byTier bool
	// uncounted leaves out of the heading how many are found.
	uncounted bool
	tier      kind.Tier
	columns   int
	// height is the least that a row needs. Rows grow to fill a page that is too short to scroll.
	height float32
	things []thing
}

// tierShelves sorts things on to a shelf for each tier.
func tierShelves[T thing](things []T, tierOf func(T) kind.Tier, columns int, height float32) []shelf {
	shelves := make([]shelf, kind.TierCount)
	for tier := range shelves {
		shelves[tier] = shelf{byTier: true, tier: kind.Tier(tier), columns: columns, height: height}
	}
	for _, t := range things {
		shelves[tierOf(t)].things = append(shelves[tierOf(t)].things, t)
	}
	return shelves
}

// latestFound is the thing whose id has the last of some names, or else the page's first.
func latestFound(shelves []shelf, names []string) thing {
	for _, name := range slices.Backward(names) {
		for _, s := range shelves {
			if i := slices.IndexFunc(s.things, func(t thing) bool { return t.id().Name == name }); i >= 0 {
				return s.things[i]
			}
		}
	}
	return shelves[0].things[0]
}

// either gives yes if a condition holds, and else no.
func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

const headingHeight, tileGap = 52, 12

func (s *shelf) rows() int { return (len(s.things) + s.columns - 1) / s.columns }

func (s *shelf) headed() bool { return s.byTier || s.title != "" }

func (s *shelf) count(p *profile.Profile) (have int) {
	for _, t := range s.things {
		if t.found(p) {
			have++
		}
	}
	return have
}

func (s *shelf) drawHeading(ctx *screen.Context, area gfx.Rect) {
	colors, title := ctx.Look.Tier(s.tier), ctx.TierName(s.tier)
	if !s.byTier {
		title = ctx.T(s.title)
	}
	middle := area.Center().Y - 2
	left := ctx.Text(title, gfx.V(area.X+6, middle), paint.TextStyle{Size: 34, Color: gfx.White, Lower: colors.Light})
	count := either(s.uncounted, "", paint.Format("%d / %d", s.count(ctx.Profile), len(s.things)))
	right := ctx.Text(count, gfx.V(area.X+area.W-6, middle), paint.TextStyle{Size: 26, Color: paint.Cream, Align: paint.Right})
	ctx.Box(gfx.R(area.X+left+26, middle-5, area.W-left-right-52, 10), paint.BoxStyle{Top: colors.Light, Bottom: colors.Main, Radius: 5, Line: 2.5})
}

// slot is where a thing lies, from the top left corner of all the shelves.
type slot struct {
	thing thing
	area  gfx.Rect
	row   int
}

// page lays shelves out in a recess that scrolls.
type page struct {
	shelves  []shelf
	portrait bool
	entrance screen.Entrance
	scroll   ui.Scroll
	// seek scrolls the picked thing into sight at the next draw.
	seek bool
	// slots and headings are as the latest draw laid them out.
	slots    []slot
	headings []gfx.Rect
}

func (p *page) count(player *profile.Profile) (have, total int) {
	for i := range p.shelves {
		have, total = have+p.shelves[i].count(player), total+len(p.shelves[i].things)
	}
	return have, total
}

// layOut fills slots and headings for a view of a size, and returns the height that they take.
func (p *page) layOut(view gfx.Vec2) float32 {
	const padding, mostStretch = 14, 1.5
	fixed, rows := float32(2*padding-tileGap), float32(0)
	for i := range p.shelves {
		s := &p.shelves[i]
		if fixed, rows = fixed+float32(s.rows())*tileGap, rows+float32(s.rows())*s.height; s.headed() {
			fixed += headingHeight
		}
	}
	stretch, width := min(max((view.Y-fixed)/rows, 1), mostStretch), view.X-2*padding
	height := fixed + rows*stretch
	if height > view.Y+1 {
		width -= ui.ScrollBarWidth
	}
	p.slots, p.headings = p.slots[:0], p.headings[:0]
	top, row := padding+max(view.Y-height, 0)/2, 0
	for i := range p.shelves {
		s := &p.shelves[i]
		if p.headings = append(p.headings, gfx.R(padding, top, width, headingHeight)); s.headed() {
			top += headingHeight
		}
		block := gfx.R(padding, top, width, float32(s.rows())*(s.height*stretch+tileGap)-tileGap)
		for n, t := range s.things {
			p.slots = append(p.slots, slot{t, ui.Cell(block, s.columns, s.rows(), tileGap, n), row + n/s.columns})
		}
		top, row = top+block.H+tileGap, row+s.rows()
	}
	return either(height > view.Y+1, height, view.Y)
}

func (p *page) place(of thing) int {
	return slices.IndexFunc(p.slots, func(s slot) bool { return s.thing == of })
}

// along is the thing a step before or after another. The last is followed by the first.
func (p *page) along(from thing, step int) thing {
	at := p.place(from)
	if at < 0 {
		return from
	}
	return p.slots[(at+step+len(p.slots))%len(p.slots)].thing
}

// across is the nearest thing in the row a step above or below. The last row is followed by the first.
func (p *page) across(from thing, step int) thing {
	at := p.place(from)
	if at < 0 {
		return from
	}
	rows, nearest := p.slots[len(p.slots)-1].row+1, math.Inf(1)
	for _, s := range p.slots {
		if apart := math.Abs(float64(s.area.Center().X - p.slots[at].area.Center().X)); s.row == (p.slots[at].row+step+rows)%rows && apart < nearest {
			from, nearest = s.thing, apart
		}
	}
	return from
}

// draw returns the thing that was clicked, or nil.
func (p *page) draw(ctx *screen.Context, area gfx.Rect, picked thing) (clicked thing) {
	ctx.Box(area, paint.BoxStyle{Top: gfx.Hex(0x1B2460).Fade(0.82), Bottom: gfx.Hex(0x151646).Fade(0.9), Radius: 26, Line: 4.5, Inset: 14})
	area = area.Inset(5)
	height := p.layOut(gfx.V(area.W, area.H))
	p.scrollTo(picked, area.H)
	ctx.Scrolled(ui.Named("album-page"), area, &p.scroll, height, func(content gfx.Rect) {
		corner := content.At(0, 0)
		for i, heading := range p.headings {
			if p.shelves[i].headed() {
				p.shelves[i].drawHeading(ctx, heading.Move(corner))
			}
		}
		for _, s := range p.slots {
			const unitsPerStep = 150 // Tiles arrive in a wave from the top left corner.
			cell := s.area.Move(corner)
			order := int((cell.X - area.X + cell.Y - area.Y) / unitsPerStep)
			if !p.entrance.Due(order) || cell.Inset(-tileGap).Intersect(area).H <= 0 {
				continue
			}
			p.entrance.Push(ctx, order)
			if drawSlot(ctx, s.thing, cell, s.thing == picked) {
				clicked = s.thing
			}
			ctx.Pop()
		}
	})
	return clicked
}

func (p *page) scrollTo(picked thing, viewHeight float32) {
	const margin = headingHeight + 14
	if at := p.place(picked); p.seek && at >= 0 {
		area := p.slots[at].area
		p.scroll.Goal = max(min(p.scroll.Goal, area.Y-margin), area.Y+area.H+margin-viewHeight, 0)
		if p.entrance.Age == 0 {
			p.scroll.Offset = p.scroll.Goal
		}
	}
	p.seek = false
}

func drawSlot(ctx *screen.Context, which thing, cell gfx.Rect, picked bool) (clicked bool) {
	if _, isCard := which.(banner); isCard {
		cell = fitCard(cell.Inset(3))
	}
	touch := ctx.Region(which.id(), cell)
	if picked {
		ctx.Box(cell.Inset(-9), paint.BoxStyle{Top: paint.Gold, Radius: 28, Blur: 8})
		ctx.Box(cell.Inset(-6), paint.BoxStyle{Top: gfx.White, Bottom: paint.Cream, Radius: 24})
	} else if touch.Hovered {
		ctx.Box(cell.Inset(-5), paint.BoxStyle{Top: paint.Cream.Fade(0.7), Radius: 24, Blur: 4})
	}
	which.drawTile(ctx, cell)
	return touch.Clicked
}
