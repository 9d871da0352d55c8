package ui

import (
	"cmp"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// Button colours: Green goes ahead or buys, Amber is a reward or the chosen one, Red destroys.
var (
	Green  = gfx.Hex(0x58D43A)
	Amber  = gfx.Hex(0xFFBB22)
	Blue   = gfx.Hex(0x3AA5FF)
	Violet = gfx.Hex(0x8466F0)
	Red    = gfx.Hex(0xF5504E)
	grey   = gfx.Hex(0x433C68)
)

// Button describes a push button.
type Button struct {
	Label string
	// Color is Violet if it is zero.
	Color gfx.Color
	// Size is the label's; zero fits it to the button.
	Size float32
	// Key is shown in the corner, and presses the button. Hint is shown instead, for a key that
	// something else acts on.
	Key, Hint gfx.Key
	Disabled  bool
	// Tip is its tooltip.
	Tip string
	// Face, if set, draws the button's content in the area of its face.
	Face func(face gfx.Rect)
}

// Button draws a button, and reports whether it was pressed.
func (u *UI) Button(id ID, area gfx.Rect, b Button) bool {
	touch := u.Region(id, area)
	activated := touch.Clicked || u.KeyPressed(b.Key)
	switch {
	case activated && b.Disabled:
		u.Sound(synth.Refusal)
	case activated:
		u.Sound(synth.Click)
		u.clicked, u.clickedAt = id, u.Now
	}
	if b.Tip != "" {
		u.Tooltip(id, area, b.Tip)
	}

	color, sunk := b.Color, float32(0)
	switch {
	case b.Disabled:
		color = grey
	case color == gfx.Color{}:
		color = Violet
	}
	if touch.Hovered && !u.dragging && !b.Disabled {
		color = color.Mix(paint.Cream, 0.16)
	}
	if touch.Held && touch.Hovered && !b.Disabled {
		sunk = 0.7
	}
	var bounce float32
	if u.clicked == id {
		bounce = -fx.Wobble(u.Since(u.clickedAt)/0.4, 1.5) * min(0.08, 14/area.W)
	}
	u.PushScale(area.Center(), 1+bounce, 1)
	face := u.slab(area, color, sunk)
	key, corner := cmp.Or(b.Hint, b.Key), face.At(1, 0).Add(gfx.V(-keyInset, keyInset))
	style := paint.TextStyle{Size: cmp.Or(b.Size, face.H*0.54), Align: paint.Center}
	margin := min(face.H, face.W) * 0.3
	if chip := u.KeyWidth(key); chip > 0 {
		// The content makes way: aside on a low button, and down on any other.
		switch clash := keyInset + keyHeight + style.Size*0.56 - face.H/2; {
		case area.W > 1.8*area.H && (clash > face.H/6 || b.Face != nil && face.H < 4*keyHeight):
			CutRight(&face, chip, 0)
		case b.Face == nil && clash > 0:
			face.Y += min(clash, face.H/5.5)
			style.Size = min(style.Size, face.H*0.46)
		}
	}
	if b.Face != nil {
		b.Face(face)
	}
	style.MaxWidth = face.W - margin
	if b.Disabled {
		style.Color = paint.Lavender
	}
	u.Text(b.Label, face.Center(), style)
	u.KeyChip(corner, key)
	u.Pop()
	return activated && !b.Disabled
}

// slab draws a raised block, pressed down by a share of its thickness, and returns its face.
func (u *UI) slab(area gfx.Rect, color gfx.Color, sunk float32) gfx.Rect {
	side := min(area.H, area.W)
	radius, line, thickness := min(side*0.27, 26), min(side*0.06, 4.5), min(side*0.1, 10)
	area.Y, area.H = area.Y+thickness*sunk, area.H-thickness*sunk
	u.Box(area, paint.BoxStyle{Top: paint.Deepen(paint.Deepen(color)), Radius: radius, Line: line})
	face := area.Inset(line)
	face.H -= thickness * (1 - sunk)
	u.Box(face, paint.BoxStyle{
		Top: color, Bottom: color.Mix(paint.Deepen(color), 0.7), Radius: radius - line, Bevel: line, Gloss: 0.3 * min(1, max(color.R, color.G, color.B)), Brushed: 0.25,
	})
	return face
}

// A key's chip, and its distance from the corner of a button's face.
const keySize, keyHeight, keyInset = 20, 22, 4

// KeyWidth is the width of a key's chip. There is none in portrait, where room is short.
func (u *UI) KeyWidth(key gfx.Key) float32 {
	if key.String() == "" || u.Portrait() {
		return 0
	}
	return max(u.TextWidth(key.String(), keySize)+8, keyHeight)
}

// KeyChip shows a key's name on a quiet chip, whose top right corner is at.
func (u *UI) KeyChip(at gfx.Vec2, key gfx.Key) {
	if width := u.KeyWidth(key); width > 0 {
		chip := gfx.R(at.X-width, at.Y, width, keyHeight)
		u.Box(chip, paint.BoxStyle{Top: u.Ink().Fade(0.42), Radius: 9})
		u.Text(key.String(), chip.Center(), paint.TextStyle{Size: keySize, Color: paint.Cream.Fade(0.9), Align: paint.Center, Bare: true})
	}
}
