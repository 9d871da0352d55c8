package castle

import "mergekeep/assets/model/internal/kit"

const crimson, bone kit.RGB = 0xE0283C, 0xFFF0D2

func hornedRoof(radius, height float32, stage Stage) kit.Part {
	const scales = 4
	horn := kit.Tube(radius*0.2, 0.02, v3{radius * 0.7, 0, 0}, v3{radius * 1.3, height * 0.25, 0}, v3{radius * 1.26, height * 0.68, 0})
	return kit.Group(
		kit.Repeat(scales, func(i int) kit.Part {
			up := float32(i) / scales
			hem := radius * (1 - up) * (1 - 0.3*up)
			return skirt(hem, max(hem-radius*0.34, 0.02), height/scales+0.05).At(0, height*up, 0).Paint(kit.Gloss(sooty(crimson.Mix(0xFFA02E, up), stage)))
		}),
		horn.Paint(kit.Gloss(sooty(bone, stage))).Pair(),
		kit.Hoop(radius+0.15, 0.045).Paint(kit.Flat(0xFF8A1F)).At(0, -eaves+0.02, 0),
	)
}

func spikeMerlon(width float32) kit.Part {
	return kit.LatheSides(4, v2{width * 0.75, 0}, v2{width * 0.5, 0.2}, v2{0, 0.56}).Faceted().At(0, -0.15, 0)
}

func dragonEgg(stage Stage) kit.Part {
	egg := kit.Ellipsoid(0.22, 0.3, 0.22).Paint(kit.Gloss(sooty(0xFF6A2E, stage))).Fade(0xFFE05A, -0.1, 0.3)
	return kit.Group(kit.Dome(0.4, 0.18).Paint(gold), egg.TurnZ(-10).At(0, 0.36, 0))
}

// dragonCrest is a young dragon that sits on the gate with its wings spread.
func dragonCrest(stage Stage) kit.Part {
	hide, belly := kit.Gloss(sooty(crimson, stage)), kit.Gloss(0xFFC85A)
	wing := kit.Group(
		kit.Extrude([]v2{{0, 0}, {0.3, -0.04}, {0.42, 0.12}, {0.62, 0.06}, {0.7, 0.28}, {0.92, 0.3}, {0.5, 0.74}, {0, 0.3}}, 0.06, 0.015).Paint(kit.Chalk(sooty(0xFF9A3A, stage))),
		kit.Tube(0.06, 0.03, v3{0, 0.28, 0}, v3{0.46, 0.74, 0}, v3{0.92, 0.32, 0}).Paint(hide),
	).At(0.16, 0.4, -0.16)
	face := kit.Group(
		kit.Ellipsoid(0.085, 0.1, 0.05).Paint(kit.Flat(0xFFF05A)).At(0.14, 0.08, 0.22), kit.Ellipsoid(0.03, 0.07, 0.03).Paint(ink).At(0.14, 0.08, 0.26).Decal(),
		kit.Tube(0.08, 0.015, v3{0.15, 0.18, -0.05}, v3{0.27, 0.36, -0.1}, v3{0.22, 0.55, -0.16}).Paint(kit.Gloss(bone)),
	)
	head := kit.Group(kit.Fuse(kit.Ball(0.28), kit.Ellipsoid(0.2, 0.13, 0.26).At(0, -0.1, 0.26)).Paint(hide), face.Pair())
	return kit.Group(
		kit.Ellipsoid(0.32, 0.46, 0.3).Paint(hide).At(0, 0.4, 0), kit.Ellipsoid(0.22, 0.34, 0.2).Paint(belly).At(0, 0.4, 0.14),
		kit.Ellipsoid(0.12, 0.1, 0.2).Paint(hide).At(0.24, 0.3, 0.3).Pair(), wing.Pair(), head.TurnX(-10).At(0, 1, 0.12),
	).Scale(1.15).At(0, 0.05, 0.1)
}
