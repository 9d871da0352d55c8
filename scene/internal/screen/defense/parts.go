package defense

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

var night = gfx.Hex(0x1C1442) // the inside of the shelf

// breath swings slowly between 0 and 1.
func (s *Screen) breath() float32 { return 0.5 + 0.5*s.ctx.Motion()*fx.Sin(s.ctx.Cycle(1.1)*fx.Tau) }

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
