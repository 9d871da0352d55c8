package treasure

import (
	"mergekeep/assets/model/internal/kit"
	"mergekeep/sim/kind"
)

// mimic is a chest that is alive, with its lid for an upper jaw. It gains ears, then horns and bat's wings, then a crown.
func mimic(tier kind.Tier) design {
	const top = 0.82
	hide := tierColors[tier]
	skin, gums := kit.Gloss(hide), kit.Gloss(hide.Mix(0x3A1850, 0.55))
	eyeball := kit.Ellipsoid(0.32, 0.35, 0.28)
	eye := kit.Group(
		eyeball.Paint(kit.Flat(0xFFFFFF)),
		eyeball.Stamp(kit.Arc(v2{-0.06, -0.03}, 0.17, 0, 340, 17), 1).Paint(hollow),
		eyeball.Stamp(kit.Arc(v2{-0.1, 0.04}, 0.055, 0, 330, 11), 2).Paint(kit.Flat(0xFFFFFF)),
		kit.Tube(0.1, 0.07, v3{-0.28, 0.26, 0.16}, v3{0.02, 0.38, 0.14}, v3{0.32, 0.36, 0.04}).Paint(gums),
	).At(0.44, roofBase+0.52, 0.62)
	tooth := kit.Extrude(kit.RoundedLoop(0.06, v2{-0.14, 0}, v2{0, -0.34}, v2{0.14, 0}), 0.13, 0.045).Paint(ivory)
	upper := kit.Repeat(3, func(i int) kit.Part {
		return tooth.Scale(0.85+0.2*float32(i)).At(0.15+0.33*float32(i), MouthHeight+0.13, front+0.12)
	})
	tusk := tooth.TurnZ(172).Scale(1.3).At(1.06, MouthHeight-0.14, front+0.14)
	tongue := kit.Tube(0.13, 0.15, v3{0, MouthHeight - 0.08, front - 0.05}, v3{0.02, MouthHeight - 0.3, front + 0.1}, v3{0.08, 0.55, front + 0.06}, v3{0.1, 0.42, front + 0.2}).
		Stretch(2.3, 1, 1).Paint(kit.Gloss(0xFF7C9E))
	leaf := kit.RoundedLoop(0.14, kit.Symmetric(v2{0.2, 0}, v2{0.28, 0.3}, v2{0, 0.8})...)
	ear := kit.Group(kit.Extrude(leaf, 0.14, 0.05).Paint(skin), kit.Extrude(leaf, 0.1, 0.02).Scale(0.6).Paint(kit.Gloss(0xFF9BB8)).At(0, 0.14, 0.05).Decal()).
		TurnZ(-58).At(MouthWidth/2-0.05, roofBase+0.42, 0.2)
	horn := kit.Tube(0.2, 0.03, v3{}, v3{0.22, 0.3, 0}, v3{0.12, 0.72, 0}).Paint(ivory).At(0.7, roofBase+top-0.1, 0.05)
	batWing := kit.Extrude([]v2{{0, 0}, {0.3, -0.2}, {0.44, 0.02}, {0.7, -0.1}, {0.76, 0.16}, {1, 0.2}, {0.56, 0.66}, {0, 0.3}}, 0.09, 0.025).Paint(gums).At(MouthWidth/2, 0.62, -0.2)
	paw := kit.Group(
		kit.Ellipsoid(0.3, 0.2, 0.34).Paint(skin).At(0, 0.18, 0.1),
		kit.Repeat(3, func(i int) kit.Part {
			return kit.Spike(0.08, 0.2).TurnX(100).Paint(ivory).At(0.15*float32(i-1), 0.12, 0.37)
		}),
	)
	return design{
		wood: hide.Mix(0x5A2A30, 0.25), lidWood: hide, trim: gilded(tier, gums), studs: ivory, taper: 0.16, roof: roof{at: barrel(top, 0.9), planks: 6, steps: 18}, foot: paw,
		body: kit.Group(tongue, tusk.Pair(), from(kind.Epic, tier, batWing.Pair())),
		lid: kit.Group(
			eye.Pair(), upper.Pair(), from(kind.Rare, tier, ear.Pair()), from(kind.Epic, tier, horn.Pair()),
			from(kind.Legendary, tier, crown().Scale(0.5).TurnZ(-8).At(0, roofBase+top, 0)),
		),
	}
}
