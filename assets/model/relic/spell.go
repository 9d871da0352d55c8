package relic

import "mergekeep/assets/model/internal/kit"

func barrage() kit.Part {
	shell := kit.Group(
		turned(0.12, []v2{{0, -0.42}, {0.17, -0.3}, {0.2, 0}, {0.1, 0.26}, {0, 0.26}}).Paint(red).Fade(0xFF7A3A, -0.3, 0.3),
		kit.Hoop(0.175, 0.036).At(0, -0.14, 0).Paint(ivory),
		plate(0.03, 0.05, []v2{{0.06, 0.3}, {0.14, 0.06}, {0.26, 0.2}, {0.26, 0.38}}).Ring(4).Paint(steel),
		kit.Flame(0).Scale(0.46).At(0, 0.24, 0),
	)
	return kit.Group(shell.Scale(1.15).At(0, -0.2, 0.12), shell.Scale(0.76).At(0.47, 0.08, -0.1).Pair()).TurnZ(-34)
}

func frost() kit.Part {
	spar := func(length, width float32) kit.Part {
		return kit.Emboss(kit.Symmetric(v2{width * 0.6, -length / 2}, v2{width, length * 0.3}, v2{0, length / 2}), width).At(0, length/2, 0)
	}
	arm := kit.Fuse(spar(0.68, 0.095), spar(0.24, 0.06).TurnZ(-48).At(0, 0.34, 0).Pair()).Paint(kit.Crystal(0x4FC4FF)).Fade(0xE8FCFF, 0.15, 0.6)
	return kit.Group(around(6, arm), bothFaces(kit.Gem(6, 0.2, 0.09).At(0, 0, 0.04)).Paint(kit.Crystal(0x2F9CFF))).TurnZ(8)
}

func repair() kit.Part {
	stone := kit.Chalk(0xD9CFF0)
	cross := kit.Symmetric(v2{0.11, -0.33}, v2{0.11, -0.11}, v2{0.33, -0.11}, v2{0.33, 0.11}, v2{0.11, 0.11}, v2{0.11, 0.33})
	block := kit.Box(0.37, 0.25, 0.4, 0.04)
	return kit.Group(
		row(2, v3{0, 0.5, 0}, block.At(0.185, -0.46, 0).Pair()).Paint(stone), block.Stretch(1.9, 1, 0.95).At(0, -0.21, 0).Paint(kit.Chalk(0xB9ADE0)),
		kit.Box(0.92, 0.2, 0.5, 0.05).At(0, 0.25, 0).Paint(kit.Gloss(0x3F8CF0)),
		row(3, v3{0.345, 0, 0}, kit.Box(0.23, 0.24, 0.48, 0.04).At(-0.345, 0.45, 0)).Paint(stone),
		plate(0.06, 0.16, cross).Scale(1.1).At(0.3, -0.24, 0.3).Paint(kit.Gloss(0x1FC84F)).Fade(0x8FF55A, -0.5, 0.1),
	).TurnY(-12)
}
