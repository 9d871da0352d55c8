package defense

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

var night = gfx.Hex(0x1C1442) // the inside of the shelf

// breath swings slowly between 0 and 1.
func breath(c *screen.Context) float32 { return 0.5 + 0.5*c.Motion()*fx.Sin(c.Cycle(1.1)*fx.Tau) }

// drawCost writes an amount after its currency's icon, centred in an area.
func drawCost(c *screen.Context, area gfx.Rect, currency defense.Currency, amount int64, size float32, affordable bool) {
	words := paint.Short(amount)
	style := paint.TextStyle{Size: size, MaxWidth: area.W - size*1.5}
	if !affordable {
		style.Color = gfx.Hex(0xFF9488)
	}
	left := area.Center().X - (min(c.TextWidth(words, size), style.MaxWidth)+size*1.2)/2
	drawCurrency(c, currency, gfx.V(left+size*0.5, area.Center().Y), size*1.08)
	c.Text(words, gfx.V(left+size*1.2, area.Center().Y), style)
}

func drawCurrency(c *screen.Context, currency defense.Currency, at gfx.Vec2, size float32) {
	if currency == defense.Time {
		c.Text(glyph.Clock, at, paint.TextStyle{Size: size, Color: paint.Cream, Lower: paint.TimeCyan, Align: paint.Center})
	} else {
		art.Gold(c.Canvas, at, size*0.54)
	}
}

// counter rolls up to a rising amount, and bounces when it changes.
type counter struct {
	from, to int64
	at       float64
	started  bool
}

// follow gives the amount to show, and how far its bounce has swung.
func (n *counter) follow(u *ui.UI, amount int64) (shown int64, bounce float32) {
	const roll, settle = 0.3, 0.45
	if !n.started {
		*n = counter{from: amount, to: amount, at: u.Now - settle, started: true}
	}
	left := 1 - fx.Out(fx.Span(u.Since(n.at), 0, roll))
	shown = n.to - int64(float64(n.to-n.from)*float64(left)*0.999)
	if amount != n.to {
		n.from, n.to, n.at = min(shown, amount), amount, u.Now
		shown = n.from
	}
	return shown, fx.Wobble(u.Since(n.at)/settle, 1.5)
}

// drawKeyBeside shows the key of a control that is no button, and takes its room off the control's right.
func drawKeyBeside(c *screen.Context, area *gfx.Rect, key gfx.Key) {
	const halfChip = 13
	if width := c.KeyWidth(key); width > 0 {
		c.KeyChip(ui.CutRight(area, width, 4).At(1, 0.5).Sub(gfx.V(0, halfChip)), key)
	}
}

// explain gives an area a tooltip, whose words are made only while the cursor is on it.
func explain(c *screen.Context, id ui.ID, area gfx.Rect, words func() string) {
	if c.Region(id, area).Hovered {
		c.Tooltip(id, area, words())
	}
}

// tip is explain for a button's Tip.
func tip(c *screen.Context, id ui.ID, words func() string) string {
	if c.Hot() != id {
		return ""
	}
	return words()
}

// find gives a widget's area in layout units.
func find(c *screen.Context, id ui.ID) (gfx.Rect, bool) {
	pixels, ok := c.Find(id)
	unit := 1 / c.Scale()
	return gfx.R(pixels.X*unit, pixels.Y*unit, pixels.W*unit, pixels.H*unit), ok
}

// drawOutline frames an area with four thin boxes, which fill far fewer pixels than one large one.
func drawOutline(c *screen.Context, area gfx.Rect, width float32, color gfx.Color) {
	area = area.Inset(width / 2)
	corners := [...]gfx.Vec2{area.At(0, 0), area.At(1, 0), area.At(1, 1), area.At(0, 1)}
	for i, from := range corners {
		c.Line(from, corners[(i+1)%len(corners)], width+2, paint.BoxStyle{Top: color})
	}
}

// drawCaption writes a line on a plate across the middle of the frame, at a height.
func drawCaption(c *screen.Context, y float32, words string, edge gfx.Color) {
	const size, height = 28, 56
	plate := gfx.Centered(gfx.V(c.Size.X/2, y), min(c.TextWidth(words, size)+height, c.Size.X-2*margin), height)
	c.Box(plate, paint.BoxStyle{Top: paint.Panel, Bottom: paint.PanelDeep, Radius: 22, Line: 4, LineColor: edge})
	c.Text(words, plate.Center(), paint.TextStyle{Size: size, Color: paint.Cream, Align: paint.Center, MaxWidth: plate.W - 30})
}
