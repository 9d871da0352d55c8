package treasure

import (
	"mergekeep/assets/model/internal/kit"
	"mergekeep/sim/kind"
)

// gift is a wrapped present. Its bow gains loops, then a tag, bells and wings.
func gift(tier kind.Tier) design {
	const top = 0.34
	paper := tierColors[tier]
	satin := kit.Gloss([...]kit.RGB{0xFF4A5A, 0xFFD23E, 0xFF8FD8, 0xFFF0D2}[tier])
	r := flatRoof(top)
	loop := kit.Tube(0.08, 0.1, v3{}, v3{0.4, 0.48, 0}, v3{0.82, 0.42, 0}, v3{0.66, 0.08, 0}, v3{0.1, 0, 0}).Stretch(1, 1, 2.6).Paint(satin)
	bow := kit.Group(
		loop.Pair(), kit.Ellipsoid(0.22, 0.22, 0.3).Paint(satin).At(0, 0.08, 0.04),
		from(kind.Rare, tier, loop.Scale(0.8).TurnZ(42).At(0, 0.05, -0.25).Pair()),
		from(kind.Epic, tier, jewel(6, 0.15, diamond, gold).At(0, 0.1, 0.3)),
		from(kind.Legendary, tier, kit.Emboss(kit.Star(5, 0.42, 0.2), 0.2).Paint(gold).At(0, 0.85, 0.05)),
	).Scale(1+0.05*float32(tier)).At(0, roofBase+top+0.14, 0)
	bell := kit.Group(
		kit.Lathe(kit.Rounded(0.08, v2{0, -0.42}, v2{0.25, -0.42}, v2{0.15, -0.28}, v2{0.13, 0}, v2{0, 0})...), kit.Ball(0.07).At(0, -0.46, 0),
	).Paint(gold).TurnZ(24).At(0.08, MouthHeight+0.05, front+0.22)
	tag := kit.Group(
		kit.Extrude(kit.RoundedLoop(0.05, kit.Symmetric(v2{0.2, -0.6}, v2{0.2, -0.16}, v2{0, 0})...), 0.06, 0.02).Paint(ivory),
		kit.Emboss(kit.Star(5, 0.15, 0.07), 0.05).Paint(satin).At(0, -0.37, 0.03),
	).TurnZ(32).At(0.3, MouthHeight-0.12, front+0.06)
	dots := kit.Repeat(6, func(i int) kit.Part {
		return rivet(0.085, ivory).Stretch(1, 1, 0.4).At(0.42+0.3*float32(i%2), 0.42+0.105*float32(i), MouthDepth/2).Decal()
	})
	sash := kit.Box(0.44, MouthHeight-footHeight, 0.1, 0.03).Paint(satin).At(0, (MouthHeight+footHeight)/2, front-0.02)
	return design{
		wood: paper, lidWood: paper.Mix(0xFFFFFF, 0.15), finish: kit.Gloss, trim: gilded(tier, ivory), studs: satin, roof: r, foot: ballFoot(satin),
		body: kit.Group(sash, dots.Pair(), from(kind.Rare, tier, tag), from(kind.Legendary, tier, sideWings(ivory, gold))),
		lid: kit.Group(
			r.arch(r.steps, 0, 0.44, -0.1, 0.09, 0.03).Paint(satin), kit.Box(0.44, 0.24, 0.1, 0.03).Paint(satin).At(0, roofBase-0.04, front-0.01),
			bow, from(kind.Epic, tier, bell.Pair()),
		),
	}
}

// cake is an iced sponge with a candle for each tier, which grows berries, a second storey and wafer wings.
func cake(tier kind.Tier) design {
	const top = 0.3
	icing, cream, berry := tierColors[tier].Mix(0xFFFFFF, 0.2), kit.Chalk(0xFFF8EE), kit.Gloss(0xF0284A)
	swirl := kit.Group(
		kit.Lathe(kit.Rounded(0.06, v2{0, 0}, v2{0.21, 0}, v2{0.21, 0.11}, v2{0.12, 0.14}, v2{0.14, 0.22}, v2{0, 0.36})...).Paint(cream),
		from(kind.Rare, tier, kit.Ball(0.115).Paint(berry).At(0, 0.33, 0)),
	)
	swirls := kit.Repeat(4, func(i int) kit.Part { return swirl.At(0.66*(float32(i)-1.5), 0, MouthDepth/2-0.14) }).Ring(2)
	var storey float32
	if tier >= kind.Epic {
		storey = 0.4
	}
	upper := kit.Group(kit.Cylinder(0.5, 0.4, 0.06).Paint(kit.Gloss(icing)), kit.Torus(0.48, 0.07).Paint(cream).At(0, 0.38, 0)).Stretch(1.5, 1, 0.9)
	candle := kit.Group(
		kit.Cylinder(0.075, 0.5, 0.02).Paint(ivory), kit.Repeat(2, func(i int) kit.Part { return kit.Hoop(0.066, 0.03).TurnZ(20).At(0, 0.16+0.18*float32(i), 0) }).Paint(berry).Decal(),
		kit.Flame(0.1).Scale(0.42).At(0, 0.5, 0),
	)
	candles := kit.Repeat(int(tier)+1, func(i int) kit.Part { return candle.At(0.36*(float32(i)-float32(tier)/2), storey, 0) })
	drips := kit.Repeat(7, func(i int) kit.Part {
		x := 0.28 * float32(i-3)
		return kit.Tube(0.13, 0.1, v3{x, MouthHeight - 0.14, 0}, v3{x, MouthHeight - 0.34 - 0.13*kit.Sin(float32(i)*140), 0})
	})
	heart := kit.Extrude(kit.Symmetric(append(append([]v2{{0, -0.3}}, kit.Arc(v2{0.15, 0.08}, 0.16, -35, 150, 7)...), v2{0, 0.14})...), 0.14, 0.04)
	return design{
		wood: 0xF5BE6E, lidWood: icing, finish: kit.Chalk, trim: gilded(tier, kit.Gloss(0x8A4A30)), studs: ivory, roof: flatRoof(top), foot: ballFoot(kit.Gloss(0x7A4028)),
		body: kit.Group(kit.Fuse(drips).Stretch(1, 1, 0.7).At(0, 0, MouthDepth/2).Paint(kit.Gloss(icing)), from(kind.Legendary, tier, sideWings(cream, gold))),
		lid: kit.Group(
			kit.Group(swirls, from(kind.Epic, tier, upper), candles).At(0, roofBase+top+0.03, 0),
			heart.Paint(kit.Gloss(0xFF8FB8)).Scale(1+0.12*float32(tier)).At(0, MouthHeight+0.16, front+0.08),
		),
	}
}
