// Package stone models one cell of each of Quarry's stones: a block one unit square around the
// origin, facing +Z. Each has its own carving, so that colour alone need not tell them apart.
package stone

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
)

type v2 = kit.Vec2

// The looks are numbered as the simulation's stones are, from 0. Stones that mirror each other have opposite colours.
var looks = [...]struct {
	// Each has a shadow of its own hue, since yellow in violet shade is mud.
	color, shadow kit.RGB
	carving       []v2
}{
	{0xF5405E, 0x8E1248, kit.RoundedLoop(0.05, kit.Symmetric(v2{0, -0.25}, v2{0.27, 0.04}, v2{0.22, 0.21}, v2{0.09, 0.22}, v2{0, 0.1})...)},         // a heart
	{0xA274FF, 0x4F2AB8, kit.RoundedLoop(0.02, kit.Symmetric(v2{0, -0.18}, v2{0.2, -0.18}, v2{0.26, 0.17}, v2{0.11, 0.02}, v2{0, 0.23})...)},        // a crown
	{0x62D344, 0x177A48, kit.RoundedLoop(0.02, kit.Symmetric(v2{0, -0.24}, v2{0.06, -0.24}, v2{0.06, -0.13}, v2{0.25, -0.13}, v2{0, 0.28})...)},     // a fir
	{0xFF8A2A, 0xB02E22, kit.RoundedLoop(0.02, v2{0.11, 0.27}, v2{-0.2, -0.05}, v2{-0.03, -0.06}, v2{-0.11, -0.27}, v2{0.2, 0.05}, v2{0.03, 0.06})}, // a bolt
	{0x3C8BFF, 0x1C36B0, append(kit.Arc(v2{0, -0.07}, 0.18, 150, 390, 12), v2{0, 0.28})},                                                            // a drop
	{0xFFD02E, 0xC8600E, kit.RoundedLoop(0.02, kit.Star(5, 0.28, 0.14)...)},                                                                         // a star
	{0x27D6C8, 0x0C6C94, kit.RoundedLoop(0.04, kit.Symmetric(v2{0, -0.27}, v2{0.2, -0.1}, v2{0.21, 0.19}, v2{0, 0.25})...)},                         // a shield
}

// Color is a look's main colour, as 0xRRGGBB.
func Color(look int) uint32 { return uint32(looks[look].color) }

// Block is one cell of a look, worn in one of [Wears] ways.
func Block(look, wear int) model.Mesh {
	return block(looks[look].color, looks[look].shadow, looks[look].carving, wear).Mesh()
}

// Rubble is a cell that has lost its colour and its carving.
func Rubble(wear int) model.Mesh {
	split := []v2{{-0.06, 0.34}, {0.02, 0.1}, {-0.14, -0.06}, {0, -0.34}, {-0.04, -0.08}, {0.13, 0.1}, {0.06, 0.34}}
	return block(0x9A90BC, 0x4A3C80, split, wear).Mesh()
}

// Chip is a splinter of a block, of radius about 1.
func Chip(look int) model.Mesh {
	outline := []v2{{-0.9, -0.5}, {0.2, -0.9}, {1, -0.1}, {0.5, 0.8}, {-0.6, 0.7}}
	return kit.Emboss(outline, 0.7).Paint(kit.Chalk(looks[look].color.Mix(cream, 0.1))).Mesh()
}

const cream kit.RGB = 0xFFF6DC

// Wears is how many ways a block can be worn. The first is unchipped.
const Wears = len(wears)

const half = 0.47 // of a block's side

// A wear is a block's outline, the raw face that a chip has left on it, and a crack.
var wears = [...]struct{ outline, scar, crack []v2 }{
	{outline: []v2{{-half, -half}, {half, -half}, {half, half}, {-half, half}}},
	{
		outline: []v2{{-half, -half}, {half, -half}, {half, 0.24}, {0.27, half}, {-half, half}},
		scar:    []v2{{0.13, 0.5}, {0.22, 0.27}, {0.5, 0.12}, {0.5, 0.5}},
	},
	{
		outline: []v2{{-half, -half}, {half, -half}, {half, half}, {-half, half}},
		crack:   []v2{{-0.24, 0.5}, {-0.17, 0.35}, {-0.28, 0.24}, {-0.24, 0.07}, {-0.21, 0.23}, {-0.08, 0.34}, {-0.11, 0.5}},
	},
	{
		outline: []v2{{-half, -0.27}, {-0.29, -half}, {half, -half}, {half, half}, {-half, half}},
		scar:    []v2{{-0.5, -0.12}, {-0.25, -0.22}, {-0.14, -0.5}, {-0.5, -0.5}},
		crack:   []v2{{0.5, -0.02}, {0.36, -0.06}, {0.2, -0.17}, {0.37, -0.13}, {0.5, -0.14}},
	},
}

// block is cut like a gem, and seen a little from below: a raised table with its emblem, over a deep facet on each side.
func block(color, shade kit.RGB, carving []v2, wear int) kit.Part {
	const side, top, bottom, out = 0.3, 0.34, -0.24, 0.6
	worn := wears[wear]
	body := kit.Extrude(kit.RoundedLoop(0.11, worn.outline...), 0.6, 0.03)
	layer := 0
	parts := []kit.Part{body.Paint(kit.Flat(color))}
	stamp := func(outline []v2, tone kit.RGB) {
		if layer++; outline != nil {
			parts = append(parts, body.Stamp(outline, layer).Paint(kit.Flat(tone)))
		}
	}
	stamp([]v2{{-out, out}, {-side, top}, {side, top}, {out, out}}, color.Mix(cream, 0.62))
	stamp([]v2{{-out, -out}, {-side, bottom}, {-side, top}, {-out, out}}, color.Mix(cream, 0.28))
	stamp([]v2{{out, out}, {side, top}, {side, bottom}, {out, -out}}, color.Mix(shade, 0.5))
	stamp([]v2{{out, -out}, {side, bottom}, {-side, bottom}, {-out, -out}}, color.Mix(shade, 0.9))
	stamp([]v2{{-side, 0}, {side, 0.2}, {side, top}, {-side, top}}, color.Mix(cream, 0.14))
	stamp(worn.scar, color.Mix(cream, 0.4))
	stamp(worn.crack, shade)
	stamp(emblem(carving, v2{0.02, 0}), color.Mix(shade, 0.85))
	stamp(emblem(carving, v2{0, 0.055}), color.Mix(cream, 0.72))
	stamp(kit.Arc(v2{-0.32, 0.36}, 0.055, 0, 315, 7), 0xFFFFFF)
	return kit.Group(parts...)
}

// emblem shrinks a carving to fit the table, and moves it.
func emblem(carving []v2, to v2) []v2 {
	moved := make([]v2, len(carving))
	for i, p := range carving {
		moved[i] = p.Mul(0.88).Add(to)
	}
	return moved
}
