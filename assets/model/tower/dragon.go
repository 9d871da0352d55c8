package tower

import "mergekeep/assets/model/internal/kit"

const dragonOrange, dragonRed, dragonCream = 0xFF8228, 0xD82A2E, 0xFFE09A

// dragon is the fire tower: a hatchling with a furnace for a belly, whose horns, wings and crest keep growing.
func dragon(form int) kit.Part {
	scales := kit.Gloss(dragonOrange)
	body := kit.Ellipsoid(0.31, 0.32, 0.29).Taper(-0.5).At(0, 0.28, -0.04)
	foot := kit.Group(
		kit.Ellipsoid(0.13, 0.09, 0.17).Paint(scales),
		kit.Repeat(3, func(i int) kit.Part {
			return kit.Spike(0.04, 0.09).TurnX(105).At(0, -0.01, 0.14).TurnY(28 * float32(i-1))
		}).Paint(ivory),
	)
	return kit.Group(
		kit.Fuse(body, kit.Tube(0.17, 0.05, v3{0, 0.17, -0.15}, v3{0.36, 0.12, -0.34}, v3{0.56, 0.32, -0.24})).Paint(scales),
		furnace(form).TurnX(-6).At(0, 0.25, 0.225),
		kit.Repeat(3, func(i int) kit.Part {
			n := float32(i)
			return kit.Spike(0.08, 0.17).Stretch(0.6, 1, 1).At(0, 0.31, 0).TurnX(-48-30*n).At(0, 0.81, 0.02)
		}).Paint(kit.Gloss(dragonRed)),
		foot.TurnY(24).At(0.25, 0.08, 0.17).Pair(),
		kit.Tube(0.075, 0.07, v3{0.22, 0.38, 0.02}, v3{0.33, 0.3, 0.18}).Paint(scales).Pair(),
		kit.Emboss(kit.Symmetric(v2{0, -0.02}, v2{0.13, -0.04}, v2{0, 0.24}), 0.06).TurnZ(-14).At(0.56, 0.34, -0.24).Paint(kit.Gloss(dragonRed)),
		dragonHead(form).TurnX(-6).At(0, 0.81, 0.02),
		from(1, form, batWing(dragonRed, 0xFFD84A, 0xFF9A2E).Scale(grown(form, 0.4, 0.74)).TurnZ(8).TurnY(12).At(0.2, 0.42, -0.2).Pair()),
		from(finalForm, form, kit.Drop(0.34, -0.2).Paint(kit.Glow(0xFFE14A)).Fade(0xFF3D1E, 0.15, 0.9).Scale(0.3).At(0.72, 1.06, 0.05).Pair()),
		from(3, form, pauldron(0.13, iron, gold).At(0.28, 0.42, 0.04).Pair()),
	)
}

func dragonHead(form int) kit.Part {
	skull := kit.Ellipsoid(0.39, 0.33, 0.34)
	snout := kit.Ellipsoid(0.29, 0.135, 0.27).At(0, -0.11, 0.24)
	horn := kit.Tube(0.085, 0.018, v3{0, 0, 0}, v3{0.11, 0.13, -0.06}, v3{0.11, 0.32, -0.14}).Paint(ivory).Fade(0xFFC23A, 0.15, -0.05)
	if form >= 3 {
		horn = horn.Paint(gold)
	}
	frill := kit.Drop(0.3, -0.2).Stretch(1, 1, 0.45).Paint(kit.Gloss(dragonRed))
	jaw := kit.Group(
		kit.Ellipsoid(0.22, 0.075, 0.24).Paint(kit.Chalk(dragonCream)),
		kit.Ellipsoid(0.19, 0.05, 0.2).At(0, 0.05, 0).Paint(throat),
		kit.Ellipsoid(0.1, 0.04, 0.12).At(0, 0.075, 0.06).Paint(kit.Glow(0xFFB526)),
	)
	return kit.Group(
		kit.Fuse(skull, snout).Paint(kit.Gloss(0xFF9A2E)).Fade(0xFF5A1F, -0.1, 0.3),
		eye{at: v2{0.185, 0.105}, size: v2{0.11, 0.118}, color: 0x6BE83A, iris: 0.76, look: v2{-0.018, -0.008}, slit: 0.5, lid: 0.2, scowl: 0.55}.pair(skull),
		line(skull, 0.06, v2{0.07, 0.16}, v2{0.18, 0.24}, v2{0.29, 0.26}).Paint(kit.Matte(0xA81E1E)).Pair(),
		snout.Stamp(oval(0.09, -0.055, 0.03, 0.018), inkLayer).Paint(ink).Pair(),
		jaw.TurnX(24).At(0, -0.29, 0.21),
		kit.Spike(0.04, 0.11).TurnX(180).At(0.16, -0.17, 0.41).Paint(ivory).Pair(),
		horn.Scale(grown(form, 0.72, 1.3)).At(0.22, 0.22, -0.05).Pair(),
		frill.Scale(0.24).TurnZ(-76).At(0.33, -0.04, -0.04).Pair(),
		kit.Flame(-0.16).Scale(grown(form, 0.38, 0.56)).Stretch(1.15, 1, 1.15).At(0, 0.25, 0),
		from(2, form, frill.Scale(0.22).TurnZ(-112).At(0.3, -0.12, -0.04).Pair()),
		from(finalForm, form, horn.Scale(0.8).TurnZ(-38).At(0.31, 0.1, -0.08).Pair(), jewel(0.05, 0x35E0C8).TurnX(-42).At(0, 0.255, 0.235)),
	)
}

// furnace is a round grate with a fire behind it, facing +Z.
func furnace(form int) kit.Part {
	const radius = 0.14
	fire := kit.Dome(radius, 0.05).TurnX(90)
	bar := func(i int) kit.Part { return fire.Stamp(oval(0.062*float32(i-1), 0, 0.014, 0.25), inkLayer) }
	frame := iron
	if form >= 3 {
		frame = gold
	}
	return kit.Group(
		fire.Paint(kit.Glow(0xFFF08A)).Fade(0xFF7A1F, -0.08, radius),
		kit.Repeat(3, bar).Paint(ink),
		kit.Hoop(radius, 0.036).TurnX(90).At(0, 0, 0.01).Paint(frame),
	)
}
