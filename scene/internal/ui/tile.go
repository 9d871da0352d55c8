package ui

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// Tile is a Button with a picture that stands out of it: above the label, or beside it if the area is wide.
// The picture's area keeps its size, so that a sprite in it is baked once.
func (u *UI) Tile(id ID, area gfx.Rect, b Button, picture func(gfx.Rect)) bool {
	label := b.Label
	b.Label, b.Face = "", func(face gfx.Rect) {
		style := paint.TextStyle{Size: 28, Align: paint.Center, MaxWidth: face.W - 14}
		at := gfx.V(face.Center().X, face.Y+face.H-24)
		side := min(face.H-34, face.W*0.92)
		at.Y -= (face.H - 34 - side) / 2
		frame := gfx.Centered(gfx.V(at.X, at.Y-16-side/2), side, side)
		if area.W > 1.8*area.H {
			side = face.H * 1.08
			frame = gfx.R(face.X+6, face.Y+face.H-side-4, side, side)
			CutLeft(&face, side+6, 0)
			at, style.Size, style.MaxWidth = face.Center(), 40, face.W-20
		}
		if u.hot == id {
			frame.Y -= 8 * fx.Spring(u.Since(u.hotSince)/0.5)
		}
		picture(frame)
		u.Text(label, at, style)
	}
	return u.Button(id, area, b)
}

// Notch pins a few words, such as a count, on a small coloured pill around a point.
func (u *UI) Notch(at gfx.Vec2, words string, color gfx.Color) {
	const size, height = 26, 44
	pill := gfx.Centered(at, max(u.TextWidth(words, size)+24, height), height)
	u.Box(pill, paint.BoxStyle{Top: paint.Lighten(color), Bottom: paint.Deepen(color), Radius: height, Line: 4, Gloss: 0.25})
	u.Text(words, at.Add(gfx.V(0, -1)), paint.TextStyle{Size: size, Align: paint.Center})
}
