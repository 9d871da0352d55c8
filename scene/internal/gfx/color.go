package gfx

import (
	"encoding/hex"
	"fmt"
	"strings"
)

// Color is sRGB with straight alpha; each channel runs from 0 to 1.
type Color struct{ R, G, B, A float32 }

// White leaves a texture's colours as they are.
var White = Color{1, 1, 1, 1}

// Hex is the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16&255) / 255, float32(rgb>>8&255) / 255, float32(rgb&255) / 255, 1}
}

// Fade multiplies the colour's alpha.
func (c Color) Fade(alpha float32) Color { return Color{c.R, c.G, c.B, c.A * alpha} }

// Mix moves from c towards o by t.
func (c Color) Mix(o Color, t float32) Color {
	return Color{c.R + (o.R-c.R)*t, c.G + (o.G-c.G)*t, c.B + (o.B-c.B)*t, c.A + (o.A-c.A)*t}
}

// UnmarshalText reads "#RRGGBB".
func (c *Color) UnmarshalText(text []byte) error {
	digits, ok := strings.CutPrefix(string(text), "#")
	rgb, err := hex.DecodeString(digits)
	if !ok || err != nil || len(rgb) != 3 {
		return fmt.Errorf("%q is not a colour: write it as \"#RRGGBB\"", text)
	}
	*c = Hex(uint32(rgb[0])<<16 | uint32(rgb[1])<<8 | uint32(rgb[2]))
	return nil
}
