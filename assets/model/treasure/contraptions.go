package treasure

import (
	"mergekeep/assets/model/internal/kit"
	"mergekeep/sim/kind"
)

// sailor is a roped sea chest with an anchor. It gains a helm, then tentacles, then a sail.
func sailor(tier kind.Tier) design {
	const top, twists = 0.68, 13
	r := roof{at: barrel(top, 0.9), planks: 6, steps: 18}
	hemp := kit.Matte(0xF2D49A)
	rope := kit.Repeat(twists, func(i int) kit.Part {
		t := (float32(i) + 0.5) / twists
		return r.on(kit.Ellipsoid(0.085, 0.15, 0.085).TurnZ(28).At(0.58, 0, 0), t-0.004, t+0.004, 0.05)
	}).Paint(hemp)
	anchor := kit.Fuse(
		kit.Tube(0.07, 0.07, v3{0, 0.26, 0}, v3{0, -0.42, 0}), kit.Torus(0.11, 0.05).TurnX(90).At(0, 0.38, 0), kit.Tube(0.055, 0.055, v3{-0.22, 0.14, 0}, v3{0.22, 0.14, 0}),
		kit.Group(kit.Tube(0.075, 0.06, v3{0, -0.44, 0}, v3{0.26, -0.36, 0}, v3{0.38, -0.16, 0}), kit.Spike(0.12, 0.2).TurnZ(-16).At(0.38, -0.18, 0)).Pair(),
	).Paint([...]kit.Paint{silver, silver, gold, gold}[tier]).At(0, 0.7, front+0.04)
	helm := kit.Group(
		kit.Torus(0.32, 0.075).TurnX(90).Paint(gold), wheel(6, kit.Tube(0.05, 0.07, v3{}, v3{0, 0.5, 0}).Paint(ivory)), jewel(6, 0.13, tierJewels[tier], gold),
	).TurnX(-14).At(0, roofBase+0.36, front+0.06)
	starfish := kit.Emboss(kit.RoundedLoop(0.06, kit.Star(5, 0.3, 0.13)...), 0.12).Paint(kit.Gloss(0xFF7A4A)).TurnZ(20).At(0.72, 0.56, MouthDepth/2)
	tentacle := kit.Tube(0.24, 0.05, v3{0, 0.2, 0}, v3{0.42, 0.6, 0.1}, v3{0.3, 1.3, 0.2}, v3{0.56, 1.85, 0.2}, v3{0.8, 1.66, 0.2}, v3{0.66, 1.5, 0.2}).
		Paint(kit.Gloss(0xF0508C)).Fade(0xFFB0C8, 0.6, 1.9).At(MouthWidth/2, 0, 0.1)
	sail := kit.Group(
		kit.Tube(0.05, 0.04, v3{}, v3{0, 1.05, 0}).Paint(handleWood), kit.Ball(0.08).Paint(gold).At(0, 1.08, 0),
		kit.Plank(0.7, 1.25, 0.05, 0.02, 8).Wrap(0.45).TurnZ(90).Taper(-0.45).At(0, 0.58, -0.27).Paint(kit.Chalk(0xFFF8EE)),
		kit.Emboss(kit.Star(5, 0.22, 0.1), 0.06).Paint(redLacquer).At(0, 0.58, 0.2),
	).At(0, roofBase+top, -0.1)
	return design{
		wood: tierColors[tier].Mix(0x3A2440, 0.25), lidWood: tierColors[tier], trim: gilded(tier, bronze), studs: ivory, taper: -0.07, roof: r, foot: ballFoot(iron),
		body: kit.Group(anchor, starfish, from(kind.Epic, tier, tentacle.Pair())),
		lid:  kit.Group(rope.Pair(), from(kind.Rare, tier, helm), from(kind.Legendary, tier, sail)),
	}
}

// gear faces +Z.
func gear(teeth int, radius float32, paint kit.Paint) kit.Part {
	var outline []v2
	for i := range teeth {
		at, half := 360*float32(i)/float32(teeth), 90/float32(teeth)
		outline = append(outline, kit.Arc(v2{}, radius, at-0.75*half, at+0.75*half, 1)...)
		outline = append(outline, kit.Arc(v2{}, radius*0.76, at+1.2*half, at+2.8*half, 1)...)
	}
	return kit.Group(kit.Extrude(outline, 0.13, 0.02).Paint(paint), rivet(radius*0.3, iron).At(0, 0, 0.06))
}

// clockwork is an enamelled machine with a clock and a winding key. It gains gears, then chimneys, then brass wings.
func clockwork(tier kind.Tier) design {
	const eave, ridge, top = MouthDepth / 2, 0.42, 0.6
	r := roof{planks: 6, steps: 3, at: gabled(v2{eave, 0}, v2{ridge, top}, v2{-ridge, top}, v2{-eave, 0})}
	copper := kit.Metal(0xF08A50)
	key := kit.Fuse(kit.Tube(0.09, 0.09, v3{}, v3{0, 0.5, 0}), kit.Torus(0.2, 0.085).TurnX(90).At(0.27, 0.56, 0).Pair()).Paint(gold).Scale(1+0.08*float32(tier)).At(0, roofBase+top, 0)
	chimney := kit.Group(
		kit.Lathe(kit.Rounded(0.03, v2{0, 0}, v2{0.15, 0}, v2{0.15, 0.42}, v2{0.24, 0.54}, v2{0.24, 0.64}, v2{0, 0.64})...).Paint(copper),
		kit.Fuse(kit.Ball(0.16).At(0.04, 0.84, 0), kit.Ball(0.12).At(0.2, 0.96, 0)).Paint(kit.Chalk(0xFFFFFF)),
	).TurnZ(-10).At(0.86, roofBase+top-0.04, -0.1)
	big := gear(10, 0.62, gold).TurnY(70).At(MouthWidth/2+0.2, 0.8, 0)
	works := kit.Group(gear(8, 0.3, gold).At(-0.55, 0.62, 0), gear(6, 0.22, silver).At(-0.1, 0.5, 0), gear(8, 0.28, copper).At(0.58, 0.6, 0)).At(0, 0, MouthDepth/2+0.05)
	clock := kit.Group(gear(12, 0.56, gold).At(0, 0, -0.04), emblems[Stopwatch](copper).Scale(0.48).At(0, 0.05, 0.08)).At(0, MouthHeight+0.16, front+0.1)
	return design{
		wood: tierColors[tier].Mix(0x2A2050, 0.3), lidWood: tierColors[tier], finish: kit.Metal, trim: gilded(tier, copper), studs: gold, roof: r,
		foot: gear(8, 0.24, iron).At(0, 0.22, 0.2),
		body: kit.Group(works, from(kind.Rare, tier, big.Pair()), from(kind.Legendary, tier, sideWings(gold, copper).At(0, 0.25, -0.2))),
		lid:  kit.Group(clock, key, from(kind.Epic, tier, chimney.Pair())),
	}
}
