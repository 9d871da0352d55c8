package session

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
)

// toast is a short message.
type toast struct {
	words   string
	warning bool
	at      float64
}

// Warn shows a warning.
func (s *Session) Warn(words string) { s.toast = toast{words, true, s.ctx.Now} }

// Tell shows news.
func (s *Session) Tell(words string) { s.toast = toast{words, false, s.ctx.Now} }

// Said is the message that is showing, such as a refusal's reason.
func (s *Session) Said() string { return s.toast.words }

// DrawToast draws the message at the foot of a stage.
func (s *Session) DrawToast(stage gfx.Rect) {
	const life, fade, size = 2.2, 0.3, 30
	c := s.ctx
	age := c.Since(s.toast.at)
	if s.toast.words == "" || age > life {
		s.toast = toast{}
		return
	}
	words, color, at := s.toast.words, ui.Blue, stage.At(0.5, 1).Add(gfx.V(0, -50))
	if s.toast.warning {
		words, color = glyph.Warning+" "+words, ui.Red
		at.X += s.ctx.Motion() * 14 * fx.Wobble(age/0.4, 3)
	}
	area := gfx.Centered(at, min(c.TextWidth(words, size)+56, c.Size.X-2*margin), 64)
	c.PushScale(at, fx.Lerp(0.7, 1, fx.Back(fx.Span(age, 0, 0.15))), 1-fx.Span(age, life-fade, life))
	c.Box(area, paint.BoxStyle{Top: color, Bottom: paint.Deepen(paint.Deepen(color)), Radius: 22, Line: 4, Bevel: 4})
	c.Text(words, at, paint.TextStyle{Size: size, Align: paint.Center, MaxWidth: area.W - 36})
	c.Pop()
}

// Refuse is Warn with a sound.
func (s *Session) Refuse(words string) {
	s.ctx.Sound(synth.Refusal)
	s.Warn(words)
}
