package ui

import (
	"unicode/utf8"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// TextField draws one line that takes whatever is typed or pasted, and returns it as it now
// stands. A character is taken only if accept allows the line with it. The hint shows while it is empty.
func (u *UI) TextField(id ID, area gfx.Rect, line, hint string, accept func(string) error) string {
	u.Region(id, area)
	u.typed = true
	for _, e := range u.Input.Keys {
		switch {
		case e.Char != 0 && accept(line+string(e.Char)) == nil:
			line += string(e.Char)
		case e.Char != 0:
			u.Sound(synth.Refusal)
		case e.Key == gfx.KeyBackspace && !e.Released && e.Control:
			line = ""
		case e.Key == gfx.KeyBackspace && !e.Released:
			_, last := utf8.DecodeLastRuneInString(line)
			line = line[:len(line)-last]
		}
	}

	u.Box(area, paint.BoxStyle{Top: paint.Cream, Bottom: gfx.Hex(0xF3E2B8), Radius: area.H * 0.28, Line: 4.5, Inset: 12})
	style := paint.TextStyle{Size: area.H * 0.5, Color: u.Ink(), Align: paint.Center, MaxWidth: area.W - area.H*0.8, Bare: true}
	caret := area.Center()
	if line == "" {
		style.Color = style.Color.Fade(0.45)
		caret.X -= u.Text(hint, area.Center(), style)/2 + 6
	} else {
		caret.X += u.Text(line, area.Center(), style)/2 + 4
	}
	if fx.Fract(float32(u.Now)) < 0.6 {
		u.Rect(gfx.Centered(caret, 4, area.H*0.54), u.Ink())
	}
	return line
}
