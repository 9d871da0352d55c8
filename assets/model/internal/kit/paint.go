package kit

import (
	"slices"

	"mergekeep/assets/model"
)

// RGB is a colour written as 0xRRGGBB.
type RGB uint32

// Ink is the outline's colour, for pupils, mouths and hollows.
const Ink RGB = 0x1A1033

// Mix moves the colour towards another by t, from 0 to 1.
func (c RGB) Mix(other RGB, t float32) RGB {
	a, b := c.bytes(), other.bytes()
	var mixed RGB
	for i := range 3 {
		mixed = mixed<<8 | RGB(float32(a[i])+(float32(b[i])-float32(a[i]))*t+0.5)
	}
	return mixed
}

func (c RGB) bytes() [4]uint8 { return [4]uint8{uint8(c >> 16), uint8(c >> 8), uint8(c), 255} }

// Paint is a colour with a finish.
type Paint struct {
	color   RGB
	surface model.Surface
}

// Matte is for stone, cloth and fur: no highlight.
func Matte(c RGB) Paint { return Paint{color: c} }

// Gloss is for skin, lacquer and shells: a highlight on curves.
func Gloss(c RGB) Paint { return Paint{c, model.Surface{Shine: 200}} }

// Metal mirrors a banded sky and has bright edges.
func Metal(c RGB) Paint { return Paint{c, model.Surface{Shine: 255, Metal: 255}} }

// Wood has a grain that runs along the X axis of the shape as it was made.
func Wood(c RGB) Paint { return Paint{c, model.Surface{Shine: 70, Grain: 255}} }

// Crystal gives each facet its own tone, and glows a little.
func Crystal(c RGB) Paint { return Paint{c, model.Surface{Shine: 255, Metal: 170, Glow: 90}} }

// Flat ignores light and shadow: for eye whites, pupils and glints.
func Flat(c RGB) Paint { return Paint{c, model.Surface{Glow: 255}} }

// Glow is Flat, and on a live model it blooms unless it is a decal.
func Glow(c RGB) Paint { return Paint{c, model.Surface{Shine: 255, Glow: 255}} }

// Paint gives the whole part one colour and finish.
func (p Part) Paint(paint Paint) Part {
	pieces := slices.Clone(p.pieces)
	for i := range pieces {
		pieces[i].paint = &paint
	}
	return Part{pieces}
}

// Fade blends the part's colour into c along Y: not at all at height from, fully at height to.
func (p Part) Fade(c RGB, from, to float32) Part {
	return p.edit(func(v *model.Vertex) {
		t := min(max((v.Position[1]-from)/(to-from), 0), 1)
		own := RGB(v.Color[0])<<16 | RGB(v.Color[1])<<8 | RGB(v.Color[2])
		v.Color = own.Mix(c, t).bytes()
	})
}

// Cut takes the part from another place in the log, so that planks of one shape differ in grain.
func (p Part) Cut(n int) Part {
	offset := Vec2{float32(n) * 3.71, float32(n) * 1.37}
	return p.edit(func(v *model.Vertex) { v.TexCoord = v.TexCoord.Add(offset) })
}
