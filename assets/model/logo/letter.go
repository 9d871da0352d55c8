// Package logo models the game's name, letter by letter, and the ribbon that titles are written on.
package logo

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
)

// The name's two words. The first is cast in gold, and the second built of stone.
const (
	Gold  = "MERGE"
	Stone = "KEEP"
)

type outline = []kit.Vec2

// letters are drawn from the bottom left corner, one unit high.
var letters = map[byte]outline{
	'M': {{0, 0}, {0.33, 0}, {0.33, 0.44}, {0.55, 0.12}, {0.77, 0.44}, {0.77, 0}, {1.1, 0}, {1.07, 1}, {0.75, 1}, {0.55, 0.63}, {0.35, 1}, {0.03, 1}},
	'E': {{0, 0}, {0.72, 0}, {0.72, 0.28}, {0.34, 0.28}, {0.34, 0.37}, {0.62, 0.37}, {0.62, 0.63}, {0.34, 0.63}, {0.34, 0.72}, {0.7, 0.72}, {0.72, 1}, {0, 1}},
	'R': join(outline{{0, 0}, {0.33, 0}, {0.33, 0.32}, {0.48, 0}, {0.87, 0}, {0.64, 0.38}}, kit.Arc(kit.Vec2{0.48, 0.67}, 0.33, -35, 90, 10), outline{{0, 1}}),
	'G': join(
		outline{{0.9, 0.04}, {0.9, 0.58}, {0.5, 0.58}, {0.5, 0.36}, {0.6, 0.36}, {0.6, 0.27}},
		kit.Arc(kit.Vec2{0.52, 0.5}, 0.21, 255, 95, 10), outline{{0.78, 0.68}, {0.86, 0.96}}, kit.Arc(kit.Vec2{0.52, 0.5}, 0.52, 85, 280, 18),
	),
	'K': {{0, 0}, {0.34, 0}, {0.34, 0.33}, {0.53, 0}, {0.93, 0}, {0.6, 0.52}, {0.9, 1}, {0.52, 1}, {0.34, 0.68}, {0.34, 1}, {0, 1}},
	'P': join(outline{{0, 0}, {0.34, 0}, {0.34, 0.27}}, kit.Arc(kit.Vec2{0.47, 0.635}, 0.365, -85, 90, 14), outline{{0, 1}}),
}

func join(parts ...outline) (all outline) {
	for _, part := range parts {
		all = append(all, part...)
	}
	return all
}

// Width is a letter's width. Each is one unit high.
func Width(letter byte) (width float32) {
	for _, p := range letters[letter] {
		width = max(width, p[0])
	}
	return width
}

const (
	faceDepth = 0.2
	front     = faceDepth / 2
)

// Letter is a letter of Gold or, if stone is set, of Stone, centred on the origin.
func Letter(letter byte, stone bool) model.Mesh {
	shape := kit.RoundedLoop(0.05, letters[letter]...)
	face, body := kit.Extrude(shape, faceDepth, 0.045), kit.Extrude(shape, 0.5, 0.03).At(0, 0, -0.28)
	if stone {
		face = face.Paint(kit.Gloss(0x58C4FF)).Fade(0xF4FCFF, 0.05, 0.8)
		body = body.Paint(kit.Matte(0x4A56D8))
	} else {
		face = face.Paint(kit.Gloss(0xFF9A14)).Fade(0xFFF06A, 0.05, 0.75)
		body = body.Paint(kit.Matte(0xD8501C))
	}
	return kit.Group(face, body, ornament(letter, stone)).At(-Width(letter)/2, -0.5, 0).Mesh()
}

// ornament stands in for a letter's hole, and crowns the stone ones with battlements.
func ornament(letter byte, stone bool) kit.Part {
	var hole kit.Part
	switch letter {
	case 'R':
		hole = kit.Gem(6, 0.15, 0.14).Paint(kit.Crystal(0xFF3FA8)).At(0.43, 0.66, front+0.02)
	case 'P':
		window := join(outline{{-0.1, -0.14}, {0.1, -0.14}}, kit.Arc(kit.Vec2{0, 0.05}, 0.1, 0, 180, 6))
		hole = kit.Extrude(window, 0.04, 0.005).Paint(kit.Flat(kit.Ink)).At(0.44, 0.63, front)
	}
	if !stone {
		return hole
	}
	merlon := kit.Box(0.19, 0.19, 0.4, 0.035).Paint(kit.Gloss(0xF4FCFF)).At(0, 1.06, -0.1)
	places := map[byte][]float32{'K': {0.1, 0.76}, 'E': {0.1, 0.36, 0.62}, 'P': {0.1, 0.38}}[letter]
	return kit.Group(hole, kit.Repeat(len(places), func(i int) kit.Part { return merlon.At(places[i], 0, 0) }))
}
