package tower

import "mergekeep/assets/model/internal/kit"

const frogGreen, frogCream = 0x74E640, 0xF4FFB8

// frog is the ball tower: a winking juggler who keeps ever more in the air.
func frog(form int) kit.Part {
	skin := kit.Gloss(frogGreen)
	body := kit.Ellipsoid(0.29, 0.27, 0.26).At(0, 0.25, -0.02)
	toes := kit.Repeat(3, func(i int) kit.Part {
		return kit.Tube(0.035, 0.048, v3{0, 0, 0}, v3{0, 0, 0.13}).TurnY(40 * float32(i-1))
	})
	arm := kit.Fuse(
		kit.Tube(0.06, 0.048, v3{0.2, 0.35, 0.04}, v3{0.48, 0.33, 0.1}, v3{0.59, 0.52, 0.1}),
		toes.TurnX(-90).TurnZ(-20).At(0.59, 0.52, 0.1),
	)
	return kit.Group(
		body.Paint(skin), body.Stamp(oval(0, 0.2, 0.18, 0.2), markingLayer).Paint(kit.Chalk(frogCream)),
		kit.Fuse(kit.Ellipsoid(0.13, 0.16, 0.2).TurnZ(-25).At(0.3, 0.16, 0.02), toes.TurnY(25).At(0.28, 0.045, 0.2)).Paint(kit.Gloss(0x3DBE45)).Pair(),
		arm.Paint(skin).Pair(),
		frogHead(form).TurnZ(-6).At(0, 0.63, 0.03),
		juggled(form),
		from(1, form, ruff(form).At(0, 0.39, 0)),
		from(3, form, cape(0.5, 0.53, 0x9A4FF0).At(0, 0, -0.08)),
	)
}

func frogHead(form int) kit.Part {
	skull := kit.Ellipsoid(0.45, 0.26, 0.34)
	bump := kit.Ball(0.18).At(0.22, 0.22, 0.11)
	wink := bump.Stretch(-1, 1, 1)
	rim, inside := mouth(skull, 0, -0.03, 0.27, 0.13, 0.06)
	return kit.Group(
		kit.Fuse(skull, bump, wink).Paint(kit.Gloss(frogGreen)),
		skull.Stamp(smile(0, -0.03, 0.47, 0.3, 0.06), markingLayer).Paint(kit.Chalk(frogCream)),
		eye{at: v2{0.22, 0.25}, size: v2{0.115, 0.115}, color: 0xFFA51F, iris: 0.7, look: v2{-0.015, 0.01}}.on(bump),
		line(wink, 0.052, v2{-0.33, 0.21}, v2{-0.22, 0.35}, v2{-0.11, 0.21}),
		skull.Stamp(oval(0.045, 0.06, 0.013, 0.016), inkLayer).Paint(ink).Pair(),
		blush(skull, 0.35, 0.05, 0xFF9A86),
		rim, inside, inside.Stamp(oval(0.03, -0.17, 0.15, 0.07), 1).Paint(tongue),
		from(2, form, jesterCap(form).Scale(grown(form, 0.72, 0.92)).At(0, 0.24, -0.1)),
	)
}

func jesterCap(form int) kit.Part {
	peak := kit.Tube(0.15, 0.035, v3{0.05, 0.06, 0}, v3{0.2, 0.32, 0}, v3{0.4, 0.3, 0})
	bell := kit.Ball(0.06).Paint(gold)
	return kit.Group(
		peak.Paint(kit.Gloss(0x9A4FF0)), peak.Stretch(-1, 1, 1).Paint(kit.Gloss(0xFF4F7A)),
		bell.At(0.44, 0.25, 0).Pair(),
		from(finalForm, form, crown(0.15, 0xFF4F7A).At(0, 0.1, 0.12)),
	)
}

func ruff(form int) kit.Part {
	cloth := kit.Gloss(0xFFFFFF)
	if form >= 3 {
		cloth = kit.Gloss(0xFFD23E)
	}
	return kit.Ellipsoid(0.09, 0.06, 0.12).TurnX(24).At(0, 0, 0.25).Ring(9).Paint(cloth)
}

// juggled is the arch of balls from hand to hand.
func juggled(form int) kit.Part {
	colors := [...]kit.RGB{0xFF4A5A, 0xFFD12B, 0x2FB6FF, 0xFF7FD0, 0xFF8A24}
	count := [Forms]int{3, 3, 3, 5, 5}[form]
	ball := kit.Ball(0.22).Scale(grown(form, 0.57, 0.64)) // built large, to be round
	return kit.Repeat(count, func(i int) kit.Part {
		angle := 180 * float32(i) / float32(count-1)
		return kit.Group(ball.Paint(kit.Gloss(colors[i])), ball.Stamp(kit.Star(5, 0.09, 0.045), markingLayer).Paint(kit.Gloss(0xFFFFFF))).
			TurnZ(angle).At(kit.Cos(angle)*(0.65+0.24*kit.Sin(angle)), 0.78+kit.Sin(angle)*[Forms]float32{0.42, 0.45, 0.6, 0.64, 0.68}[form], 0.1)
	})
}
