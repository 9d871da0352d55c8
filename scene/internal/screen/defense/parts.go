package defense

import (
	"math"
	"strconv"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

var (
	slate = gfx.Hex(0x5B4AA8) // a button at rest
	night = gfx.Hex(0x1C1442) // the inside of the shelf
)

// motion is 1, or 0 if idle hops and pulses are unwanted.
func (s *Screen) motion() float32 {
	if s.ctx.Comfort.ReducedMotion {
		return 0
	}
	return 1
}

// cycle runs from 0 to 1 again and again.
func (s *Screen) cycle(seconds float64) float32 { return float32(math.Mod(s.ctx.Now/seconds, 1)) }

// breath swings slowly between 0 and 1.
func (s *Screen) breath() float32 { return 0.5 + 0.5*s.motion()*fx.Sin(s.cycle(1.1)*fx.Tau) }

// badge is a count on a button's corner. It shows nothing for 0.
func (s *Screen) badge(button gfx.Rect, count int, color gfx.Color) {
	if count > 0 {
		s.ctx.Notch(gfx.V(button.X+14, button.Y+8), strconv.Itoa(count), color)
	}
}

// tile fills a button's face with a picture, and a label across its foot or, if the face is low, beside it.
func (s *Screen) tile(face gfx.Rect, label string, picture func(gfx.Rect)) {
	icon := gfx.R(face.X+5, face.Y+4, face.W-10, face.H-4)
	words := ui.CutBottom(&icon, 42, 0)
	icon = gfx.Centered(icon.At(0.5, 0.54), min(icon.W, icon.H), min(icon.W, icon.H))
	if face.W > 1.3*face.H {
		words = face.Inset(6)
		icon = ui.CutLeft(&words, min(face.H, face.W*0.42), 2)
	}
	picture(icon)
	s.ctx.Text(label, words.Center(), paint.TextStyle{Size: 30, Align: paint.Center, MaxWidth: words.W})
}

// price writes an amount after its currency's icon, centred in an area.
func (s *Screen) price(area gfx.Rect, currency defense.Currency, amount int64, size float32, affordable bool) {
	c, words := s.ctx, paint.Short(amount)
	style := paint.TextStyle{Size: size, MaxWidth: area.W - size*1.5}
	if !affordable {
		style.Color = gfx.Hex(0xFF9488)
	}
	left := area.Center().X - (min(c.TextWidth(words, size), style.MaxWidth)+size*1.2)/2
	s.currency(currency, gfx.V(left+size*0.5, area.Center().Y), size*1.08)
	c.Text(words, gfx.V(left+size*1.2, area.Center().Y), style)
}

func (s *Screen) currency(currency defense.Currency, at gfx.Vec2, size float32) {
	if currency == defense.Time {
		s.ctx.Text(glyph.Clock, at, paint.TextStyle{Size: size, Color: paint.Cream, Lower: paint.TimeCyan, Align: paint.Center})
	} else {
		art.Coin(s.ctx.Canvas, at, size/2, 0)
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

// armed is the destructive button that has had the first of its two presses.
type armed struct {
	id ui.ID
	at float64
}

// confirm draws a red button that asks once more before it reports a press.
func (s *Screen) confirm(id ui.ID, area gfx.Rect, button ui.Button) bool {
	const patience = 3 // seconds
	c := s.ctx
	asked := s.armed.id == id && c.Since(s.armed.at) < patience
	if button.Color = ui.Red; asked {
		button.Label, button.Color = c.T("defense.sure"), ui.Amber
	}
	if !c.Button(id, area, button) {
		return false
	}
	if s.armed = (armed{}); !asked {
		s.armed = armed{id, c.Now}
	}
	return asked
}
