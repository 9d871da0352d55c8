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
	color   kit.RGB
	carving []v2
}{
	{0xF5405E, kit.RoundedLoop(0.05, kit.Symmetric(v2{0, -0.25}, v2{0.27, 0.04}, v2{0.22, 0.21}, v2{0.09, 0.22}, v2{0, 0.1})...)},         // a heart
	{0xA274FF, kit.RoundedLoop(0.02, kit.Symmetric(v2{0, -0.18}, v2{0.2, -0.18}, v2{0.26, 0.17}, v2{0.11, 0.02}, v2{0, 0.23})...)},        // a crown
	{0x62D344, kit.RoundedLoop(0.02, kit.Symmetric(v2{0, -0.24}, v2{0.06, -0.24}, v2{0.06, -0.13}, v2{0.25, -0.13}, v2{0, 0.28})...)},     // a fir
	{0xFF8A2A, kit.RoundedLoop(0.02, v2{0.11, 0.27}, v2{-0.2, -0.05}, v2{-0.03, -0.06}, v2{-0.11, -0.27}, v2{0.2, 0.05}, v2{0.03, 0.06})}, // a bolt
	{0x3C8BFF, append(kit.Arc(v2{0, -0.07}, 0.18, 150, 390, 12), v2{0, 0.28})},                                                            // a drop
	{0xFFD02E, kit.RoundedLoop(0.02, kit.Star(5, 0.28, 0.14)...)},                                                                         // a star
	{0x27D6C8, kit.RoundedLoop(0.04, kit.Symmetric(v2{0, -0.27}, v2{0.2, -0.1}, v2{0.21, 0.19}, v2{0, 0.25})...)},                         // a shield
}

// Color is a look's main colour, as 0xRRGGBB.
func Color(look int) uint32 { return uint32(looks[look].color) }

// Block is one cell of a look.
func Block(look int) model.Mesh { return block(looks[look].color, looks[look].carving).Mesh() }

// Rubble is a cell that has lost its colour and its carving.
func Rubble() model.Mesh {
	split := []v2{{-0.06, 0.34}, {0.02, 0.1}, {-0.14, -0.06}, {0, -0.34}, {-0.04, -0.08}, {0.13, 0.1}, {0.06, 0.34}}
	return block(0x9A90BC, split).Mesh()
}

// Chip is a splinter of a block, of radius about 1.
func Chip(look int) model.Mesh {
	outline := []v2{{-0.9, -0.5}, {0.2, -0.9}, {1, -0.1}, {0.5, 0.8}, {-0.6, 0.7}}
	return kit.Emboss(outline, 0.7).Paint(kit.Chalk(looks[look].color.Mix(cream, 0.1))).Mesh()
}

const cream, shade kit.RGB = 0xFFF6DC, 0x3A1670

// block is cut like a gem: a table, and a facet on each side in a tone of its own.
func block(color kit.RGB, carving []v2) kit.Part {
	const half, table = 0.47, 0.335
	body := kit.Box(2*half, 2*half, 0.6, 0.09)
	facet := []v2{{-0.6, 0.6}, {-table, table}, {table, table}, {0.6, 0.6}}
	tones := [...]kit.RGB{color.Mix(cream, 0.55), color.Mix(cream, 0.24), color.Mix(shade, 0.42), color.Mix(shade, 0.22)}
	groove := body.Stamp(carving, 3)
	return kit.Group(
		body.Paint(kit.Flat(color)).Fade(color.Mix(cream, 0.16), -0.3, 0.4),
		kit.Repeat(len(tones), func(i int) kit.Part {
			return body.Stamp(facet, 2).TurnZ(90 * float32(i)).Paint(kit.Flat(tones[i]))
		}),
		body.Stamp(carving, 2).At(0.012, -0.035, 0).Paint(kit.Flat(color.Mix(cream, 0.6))),
		groove.Paint(kit.Flat(color.Mix(shade, 0.2))).Fade(color.Mix(shade, 0.5), -0.2, 0.25),
		body.Stamp(kit.Arc(v2{-0.34, 0.385}, 0.045, 0, 315, 7), 4).Paint(kit.Flat(0xFFFFFF)),
	)
}
