package paint

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/kind"
)

// Colours that mean the same on every screen.
var (
	Gold      = gfx.Hex(0xFFD23E)
	GoldDeep  = gfx.Hex(0xFF9A1F)
	Cream     = gfx.Hex(0xFFF6DC)
	Lavender  = gfx.Hex(0xC9BFF2)
	Gain      = gfx.Hex(0x7CF05A)
	Loss      = gfx.Hex(0xFF5A5F)
	GemPink   = gfx.Hex(0xFF5FD2)
	TimeCyan  = gfx.Hex(0x6FE6FF)
	Panel     = gfx.Hex(0x453587)
	PanelDeep = gfx.Hex(0x2A1E5C)
)

var attributeColors = [kind.AttributeCount]gfx.Color{
	kind.Plain: gfx.Hex(0xA9B8D6), kind.Water: gfx.Hex(0x2FB6FF), kind.Fire: gfx.Hex(0xFF7424), kind.Bomb: gfx.Hex(0x8B6BFF),
	kind.Ball: gfx.Hex(0x5FDC4A), kind.Power: gfx.Hex(0xFFD12B), kind.Wall: gfx.Hex(0xD19A5E), kind.Blood: gfx.Hex(0xF02F5B),
}

// AttributeColor is an attribute's own colour.
func AttributeColor(a kind.Attribute) gfx.Color { return attributeColors[a] }

// Gold, emerald, amethyst, orange-ruby and blue-violet.
var starColors = [...]gfx.Color{gfx.Hex(0xFFD23E), gfx.Hex(0x35E08A), gfx.Hex(0xCF78FF), gfx.Hex(0xFF6B3D), gfx.Hex(0x7F8CFF)}

// StarColor is the badge colour for 1 to 5 stars.
func StarColor(star int) gfx.Color { return starColors[min(max(star, 1), len(starColors))-1] }
