package treasure

import "mergekeep/assets/model/internal/kit"

// front is the plane on which a chest's lock is mounted.
const front = MouthDepth/2 + 0.07

// woodsman is the Common chest: an oak barrel top bound in iron, with a padlock and a sprig of leaves.
func woodsman() design {
	const green = 0x4CBF45
	r := roof{at: barrel(0.72, 1), planks: 6, steps: 18}
	leaf := kit.Extrude(kit.RoundedLoop(0.12, kit.Symmetric(v2{0, 0}, v2{0.17, 0.2}, v2{0, 0.52})...), 0.07, 0.03).Paint(kit.Gloss(0x8BE83F))
	sprig := kit.Group(
		kit.Tube(0.045, 0.03, v3{0, -0.1, 0}, v3{0.03, 0.1, 0}, v3{0, 0.2, 0}).Paint(kit.Gloss(0x4FA82E)),
		leaf.TurnZ(-52).At(0, 0.17, 0), leaf.Scale(0.75).TurnZ(56).At(0, 0.15, 0),
	).At(0.5, roofBase+0.72, 0.06)
	plate := kit.Group(
		kit.Extrude(shield(0.68, 0.74), 0.16, 0.05).Paint(bronze), keyhole(0.085).At(0, -0.06, 0.08),
	).At(0, MouthHeight-0.36, front+0.02)
	return design{
		wood: 0xBF6E30, lidWood: green, trim: iron, studs: bronze, taper: 0.11, roof: r,
		foot: kit.Box(0.42, 0.22, 0.42, 0.07).Paint(kit.Wood(0x8A4A22)).At(0, 0.11, 0),
		body: plate, lid: kit.Group(sprig, hasp(0.42, bronze, jewel(6, 0.125, emerald, iron))),
	}
}

// keep is the Rare chest: a little fortress in blue and silver, with battlements and corner turrets.
func keep() design {
	const eave, ridge, top = MouthDepth / 2, 0.4, 0.66
	r := roof{planks: 6, steps: 3, at: gabled(v2{eave, 0}, v2{ridge, top}, v2{-ridge, top}, v2{-eave, 0})}
	turret := kit.Group(
		kit.Lathe(kit.Rounded(0.03, v2{0, 0}, v2{0.2, 0}, v2{0.2, 0.3}, v2{0.26, 0.36}, v2{0.26, 0.46}, v2{0, 0.46})...).Paint(silver),
		kit.Box(0.08, 0.16, 0.06, 0.03).Paint(hollow).At(0, 0.17, 0.18).Decal(),
		kit.Cone(0.32, 0, 0.56, 0.04).Paint(kit.Gloss(0x2C8CFF)).At(0, 0.45, 0),
		kit.Ball(0.07).Paint(gold).At(0, 1.0, 0),
	).At(MouthWidth/2-0.07, roofBase+0.04, MouthDepth/2-0.07)
	merlons := kit.Repeat(4, func(i int) kit.Part {
		return kit.Box(0.26, 0.26, 0.2, 0.04).At(0.44*(float32(i)-1.5), 0.14, 0)
	})
	battlement := kit.Fuse(merlons, kit.Box(MouthWidth-0.4, 0.14, 0.2, 0.04).At(0, 0.04, 0)).Paint(silver).At(0, roofBase+top, ridge-0.05)
	crest := kit.Group(
		kit.Extrude(shield(0.9, 1.02), 0.16, 0.05).Paint(gold),
		kit.Extrude(shield(0.68, 0.78), 0.06, 0.02).Paint(kit.Gloss(0x1B48B8)).At(0, 0, 0.07),
		jewel(4, 0.23, sapphire, silver).At(0, 0.02, 0.09),
	).At(0, MouthHeight+0.04, front+0.1)
	return design{
		wood: 0x2148B8, lidWood: 0x2A68E0, trim: silver, studs: gold, taper: -0.02, roof: r,
		foot: kit.Cone(0.3, 0.22, 0.24, 0.05).Paint(silver),
		body: lockPlate(0.44, silver), lid: kit.Group(turret.Pair().Ring(2), battlement.Ring(2), crest),
	}
}

// fiend is the Epic chest: a pointed vault with horns, fangs, claws and a crest of crystals.
func fiend() design {
	const top = 0.98
	dark := kit.Metal(0x4A4080)
	r := roof{planks: 6, steps: 18, at: func(t float32) v2 {
		side := 1 - 2*t
		rise := 1 - max(side, -side)
		return v2{MouthDepth / 2 * side * (1 + 0.85*rise), top * rise * (1.25 - 0.25*rise)}
	}}
	horn := kit.Group(
		kit.Tube(0.25, 0.04, v3{0.14, 0.01, 0}, v3{0.42, 0.12, 0.05}, v3{0.62, 0.55, 0.1}, v3{0.42, 1.02, 0.14}).Paint(ivory).Fade(0xFF9BE0, 0.35, 1.1),
		kit.Torus(0.25, 0.065).Paint(gold).TurnZ(-84).At(0.13, 0.01, 0),
	).At(MouthWidth/2-0.02, roofBase+0.38, 0)
	shard := func(size, x, lean float32) kit.Part {
		return kit.LatheSides(6, v2{0, 0}, v2{0.17, 0}, v2{0.25, 0.55}, v2{0.06, 0.82}, v2{0, 0.82}).Faceted().Paint(amethyst).
			Scale(size).TurnY(x*70).TurnZ(lean).At(x, roofBase+top-0.05, 0)
	}
	fang := kit.Extrude(kit.RoundedLoop(0.05, v2{-0.12, 0}, v2{0, -0.38}, v2{0.12, 0}), 0.12, 0.045).Paint(ivory)
	fangs := kit.Group(fang.At(0.8, 0, 0), fang.Scale(0.7).At(0.56, 0, 0)).At(0, MouthHeight+0.1, front+0.05).Pair()
	eye := kit.Group(
		kit.Extrude(kit.RoundedLoop(0.14, kit.Star(4, 0.68, 0.35)...), 0.22, 0.05).Paint(gold), jewel(8, 0.24, amethyst, dark).At(0, 0, 0.11),
	).At(0, MouthHeight+0.14, front+0.07)
	claw := kit.Tube(0.12, 0.04, v3{0, 0.2, 0.05}, v3{0, 0.17, 0.24}, v3{0, 0.03, 0.38}).Paint(ivory)
	paw := kit.Group(kit.Ellipsoid(0.25, 0.18, 0.25).Paint(dark).At(0, 0.18, 0), kit.Repeat(3, func(i int) kit.Part { return claw.TurnY(45 * float32(i)) }))
	return design{
		wood: 0x7B35CC, lidWood: 0x9A45EE, trim: dark, studs: gold, taper: 0.16, roof: r, foot: paw,
		body: lockPlate(0.4, gold),
		lid:  kit.Group(horn.Pair(), fangs, eye, shard(0.85, 0, 0), shard(0.58, 0.33, -28).Pair()),
	}
}

// royal is the Legendary chest: a swelling dome of gold and crimson, crowned and winged.
func royal() design {
	const top = 0.8
	r := roof{at: barrel(top, 0.82), planks: 6, steps: 24, bands: []float32{0}}
	sun := kit.Group(
		kit.Extrude(kit.RoundedLoop(0.09, kit.Star(12, 0.7, 0.45)...), 0.16, 0.035).Paint(deepGold),
		kit.Torus(0.38, 0.07).TurnX(90).Paint(gold).At(0, 0, 0.09),
		jewel(8, 0.28, diamond, gold).At(0, 0, 0.1),
	).At(0, MouthHeight+0.06, front+0.09)
	panels := r.on(jewel(4, 0.115, diamond, gold).At(0.56, 0, 0).Pair(), 1.0/6, 2.0/6, 0.01)
	scroll := kit.Tube(0.07, 0.035, v3{0.26, 0.02, 0}, v3{0.5, -0.1, 0}, v3{0.72, 0, 0}, v3{0.66, 0.16, 0}, v3{0.54, 0.09, 0}).Paint(gold)
	wings := wing(kit.Gloss(0xFFF4E0), gold).Scale(1.15).TurnY(4).At(MouthWidth/2+0.2, MouthHeight-0.1, -0.1).Pair()
	return design{
		wood: 0xC81D45, lidWood: 0xE82A50, trim: gold, studs: kit.Gloss(0xFFF4E0), taper: 0.13, roof: r,
		foot: kit.Group(kit.Ball(0.2).Paint(gold).At(0.04, 0.17, 0.04), kit.Torus(0.17, 0.055).Paint(deepGold).At(0.04, 0.05, 0.04)),
		body: kit.Group(wings, lockPlate(0.4, gold), scroll.TurnX(6).At(0, 0.62, MouthDepth/2-0.05).Pair()),
		lid:  kit.Group(sun, panels, crown().Scale(0.52).At(0, roofBase+top+0.02, 0)),
	}
}

// hasp is a tongue that hangs from the lid over the lock, with an ornament on it.
func hasp(width float32, paint kit.Paint, ornament kit.Part) kit.Part {
	tongue := kit.Extrude(kit.RoundedLoop(0.13, kit.Symmetric(v2{width / 2, -0.26}, v2{width / 2, 0.24})...), 0.2, 0.05).Paint(paint)
	return kit.Group(tongue, ornament.At(0, 0, 0.1)).At(0, MouthHeight+0.08, front+0.08)
}

// lockPlate is the keyhole's plate, low on the box where a large crest on the lid leaves it in sight.
func lockPlate(width float32, paint kit.Paint) kit.Part {
	plate := kit.Extrude(kit.RoundedLoop(0.09, kit.Symmetric(v2{0, -0.46}, v2{width / 2, -0.3}, v2{width / 2, 0.4})...), 0.2, 0.04).Paint(paint)
	return kit.Group(plate, keyhole(0.055).At(0, -0.18, 0.1)).At(0, MouthHeight-0.52, MouthDepth/2-0.02)
}

func keyhole(radius float32) kit.Part {
	slot := kit.Extrude(kit.Symmetric(v2{radius * 0.8, -radius * 2.4}, v2{radius * 0.35, 0}), 0.02, 0.002)
	return kit.Group(kit.Ellipsoid(radius, radius, 0.012), slot).Paint(hollow).Decal()
}
