package relic

import "mergekeep/assets/model/internal/kit"

// playBall is a ball with a star on its front and its back.
func playBall(radius float32, colour kit.RGB) kit.Part {
	ball := kit.Ball(radius)
	return kit.Group(ball.Paint(kit.Gloss(colour)), bothFaces(ball.Stamp(kit.Star(5, radius*0.72, radius*0.36), 1)).Paint(ivory))
}

func slingshot() kit.Part {
	band := kit.Gloss(0xFF4F8E)
	return kit.Group(
		kit.Fuse(
			horn(0.1, 0.09, []v3{{0, -0.66, 0}, {0, -0.1, 0}}),
			horn(0.09, 0.075, []v3{{0, -0.14, 0}, {0.28, 0.06, 0}, {0.38, 0.5, 0}}).Pair(),
		).Paint(wood),
		grip(4, 0.085).At(0, -0.56, 0).Paint(kit.Matte(0x2FB8A0)),
		kit.Group(grip(2, 0.066).At(0.365, 0.36, 0), rod(0.04, []v3{{0.36, 0.4, 0.04}, {0.1, 0.3, 0.2}})).Pair().Paint(band),
		playBall(0.19, 0x58D43A).At(0, 0.31, 0.24),
	).TurnY(16).TurnZ(-22)
}

func metronome() kit.Part {
	body := func(foot, top, height float32) []v2 { return kit.Symmetric(v2{foot, 0}, v2{top, height}) }
	return kit.Group(
		plate(0.08, 0.42, body(0.44, 0.15, 1)).Paint(kit.Gloss(0x1FB89A)),
		plate(0.04, 0.06, body(0.25, 0.085, 0.6)).At(0, 0.3, 0.2).Paint(ivory),
		row(4, v3{0, 0.11, 0}, kit.Box(0.12, 0.026, 0.02, 0.008).At(0, 0.46, 0.23)).Paint(kit.Flat(0x5A4690)).Decal(),
		star(0.18).At(0, 0.42, -0.21).Paint(gold),
		kit.Box(0.98, 0.16, 0.56, 0.05).At(0, 0.02, 0).Paint(oak), kit.Ball(0.07).At(0.36, -0.08, 0.18).Pair().Paint(gold),
		kit.Box(0.36, 0.08, 0.46, 0.03).At(0, 1, 0).Paint(oak), kit.Dome(0.11, 0.12).At(0, 1.03, 0).Paint(gold),
		kit.Group(rod(0.032, []v3{{0, 0, 0}, {0, 0.9, 0}}).Paint(steel), playBall(0.14, 0xF03A4C).At(0, 0.68, 0), disc(0.09, 0.1).Paint(gold)).TurnZ(-32).At(0, 0.24, 0.3),
		rod(0.03, []v3{{-0.3, 0.36, 0}, {-0.46, 0.36, 0}}).Paint(gold), row(2, v3{0, 0.14, 0}, ring(0.055, 0.03).At(-0.49, 0.29, 0)).Paint(gold),
	).TurnY(14)
}

func jesterHat() kit.Part {
	bell := kit.Group(kit.Ball(0.11).Paint(gold), bothFaces(kit.Ball(0.11).Stamp(oval(0, -0.055, 0.022, 0.05), 1)).Paint(ink))
	side := []v3{{0.15, 0.14, 0}, {0.3, 0.44, 0}, {0.54, 0.52, 0}, {0.66, 0.3, 0}}
	return kit.Group(
		horn(0.22, 0.04, []v3{{0, 0.16, -0.06}, {-0.03, 0.56, -0.08}, {0.03, 0.8, -0.02}, {0.14, 0.86, 0.06}}).Paint(kit.Gloss(0x3FD05A)),
		horn(0.23, 0.035, side).Paint(kit.Gloss(0xF03A6A)), horn(0.23, 0.035, side).Stretch(-1, 1, 1).Paint(kit.Gloss(0x8A4BF5)),
		bell.At(0.66, 0.2, 0).Pair(), bell.At(0.22, 0.84, 0.1),
		kit.Cone(0.39, 0.41, 0.22, 0.07).At(0, -0.12, 0).Stretch(1, 1, 0.8).Paint(ivory),
		kit.Repeat(8, func(i int) kit.Part {
			return kit.Gem(4, 0.095, 0.04).At(0, -0.01, 0.4).TurnY(45 * float32(i)).Paint(kit.Crystal([...]kit.RGB{ruby, amethyst}[i%2]))
		}).Stretch(1, 1, 0.8),
	).TurnZ(8)
}

func cometBall() kit.Part {
	tail := func(length, width, bend float32, colour kit.RGB) kit.Part {
		return kit.Drop(0.3, bend).Paint(kit.Chalk(0xC8FAFF)).Fade(colour, 0.2, 0.75).Stretch(width, length, width*0.55)
	}
	return kit.Group(
		kit.Group(
			kit.Fuse(tail(1.7, 1.5, 0, 0xB44BFF).At(0, -0.48, 0), tail(1.15, 0.7, 0.1, 0x2F8CFF).TurnZ(-6).At(0.24, -0.2, 0).Pair()),
			bothFaces(kit.Group(star(0.12).At(0.02, 0.6, 0.2), star(0.07).At(-0.03, 0.86, 0.12))).Paint(gold),
		).TurnZ(-45),
		kit.Ball(0.39).Paint(kit.Gloss(0xFF3D7A)),
		bothFaces(kit.Group(ring(0.33, 0.04).At(0, 0, 0.21), star(0.26).TurnZ(10).At(0, 0, 0.36))).Paint(gold),
		sparkle(0.14, 0xFFE95A).At(-0.22, 0.72, 0), sparkle(0.11, 0xFFE95A).At(0.74, -0.2, 0),
	)
}
