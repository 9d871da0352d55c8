package reveal

import (
	cards "mergekeep/scene/internal/card"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/kind"
	"strings"
)

// listable is a subject whose whole prize fits on one tile of a haul.
type listable interface {
	info() *panel
	drawIcon(c *paint.Canvas, tier kind.Tier, area gfx.Rect)
}

// Listable reports whether DrawHaul can show all that the reward holds. A chest holds too much.
func (r *Reward) Listable() bool {
	_, ok := r.subject.(listable)
	return ok
}

// HaulPage is the most rewards that DrawHaul shows at once.
const HaulPage = 12

// TileStagger is the seconds between one tile of a haul landing and the next.
const TileStagger = 0.07

// A tile is drawn at this size, and then scaled to its cell.
const tileWidth, tileHeight = 450, 236

// DrawHaul lays out a page of Listable rewards side by side, in place of their reveals. The title
// counts total, which includes the other pages. Age is in seconds.
func DrawHaul(c *paint.Canvas, page []Reward, total int, age float32) {
	f := &frame{Canvas: c, setting: &Setting{}, layout: newLayout(c, 0, 0, 0), instant: instant{time: age}}
	for _, r := range page {
		f.tier = max(f.tier, r.tier)
	}
	f.colors = *c.Look.Tier(f.tier)
	c.BeginSoft()
	rays(c, gfx.BlendAlpha, c.Frame(), c.Frame().Center(), f.colors, [4]float32{age, 0.6 * c.Look.Intensity.Glow})
	c.EndSoft()
	newBackdrop(f).drawMotes()
	const titleRoom, promptRoom = 170, 130
	f.layout.title.Y = titleRoom * 0.56
	room := gfx.R(14, titleRoom, c.Size.X-28, c.Size.Y-titleRoom-promptRoom)
	slamTitle(f, c.T("reveal.haul", total), age, f.colors.Light.Mix(paint.Cream, 0.5), f.colors.Main)

	for i, r := range page {
		landed := fx.Span(age-TileStagger*float32(i), 0, 0.35)
		if landed <= 0 {
			continue
		}
		cell := haulCell(room, len(page), i)
		c.PushScale(cell.Center(), fx.Back(landed), fx.Span(landed, 0, 0.3))
		c.Push(gfx.Place(gfx.V(cell.X, cell.Y), 0, cell.W/tileWidth, cell.W/tileWidth), 1)
		drawTile(c, r)
		c.Pop()
		c.Pop()
	}
}

// haulCell is the place of tile i of count, in the centred grid that makes them largest.
func haulCell(room gfx.Rect, count, i int) gfx.Rect {
	const gap, largest = 22, 1.3
	var columns, rows int
	var scale float32
	for across := 1; across <= count; across++ {
		down := (count + across - 1) / across
		if s := min(room.W/float32(across)/(tileWidth+gap), room.H/float32(down)/(tileHeight+gap), largest); s >= scale {
			columns, rows, scale = across, down, s
		}
	}
	row := i / columns
	inRow := min(columns, count-row*columns)
	offset := gfx.V((float32(i%columns)-float32(inRow-1)/2)*(tileWidth+gap), (float32(row)-float32(rows-1)/2)*(tileHeight+gap))
	return gfx.Centered(room.Center().Add(offset.Mul(scale)), tileWidth*scale, tileHeight*scale)
}

func drawTile(c *paint.Canvas, r Reward) {
	s, tier := r.subject.(listable), r.tier
	const textLeft, textWidth, textSize, lineHeight = 172, 250, 30, 37
	colors, info := c.Look.Tier(tier), s.info()
	cards.Plaque(c, gfx.R(0, 16, tileWidth, tileHeight-16), tier)
	icon := gfx.R(28, 66, 136, 144)
	c.Glow(icon.Center(), 84, 84, colors.Main.Fade(0.7))
	s.drawIcon(c, tier, icon)
	heading, about := info.words(c)
	c.Nameplate(gfx.Centered(gfx.V(tileWidth/2, 31), 340, 60), heading, colors.Main)

	middle := icon.Center().Y
	if about != "" {
		height := c.ParagraphHeight(about, textWidth, textSize)
		c.Paragraph(about, gfx.R(textLeft, middle-height/2, textWidth, 0), paint.TextStyle{Size: textSize, Color: paint.Cream})
	}
	if len(info.figures) == 1 { // There is room to say what kind of reward it is.
		c.Text(c.T(r.subject.traits().prizeTitle), gfx.V(textLeft, middle-24), paint.TextStyle{Size: textSize + 4, Color: paint.Cream, Lower: paint.Gold, MaxWidth: textWidth})
		middle += 24
	}
	for i, line := range info.figures {
		y := middle + lineHeight*(float32(i)-float32(len(info.figures)-1)/2)
		c.Text(line.icon, gfx.V(textLeft, y), paint.TextStyle{Size: textSize, Color: colors.Light, Lower: colors.Main})
		c.Text(line.format(line.to), gfx.V(textLeft+38, y), paint.TextStyle{Size: textSize, MaxWidth: 92})
		if line.to > line.from {
			c.Text(glyph.Up+strings.TrimPrefix(line.formatGain(line.to-line.from), "+"), gfx.V(textLeft+textWidth, y), paint.TextStyle{Size: textSize - 2, Color: paint.Gain, Align: paint.Right, MaxWidth: 114})
		}
	}
}
