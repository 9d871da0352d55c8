package castle

import "mergekeep/assets/model/internal/kit"

// onion is a ribbed dome that swells from the origin and draws up to a point.
func onion(radius, height float32, paint kit.Paint) kit.Part {
	const ribs = 10
	profile := kit.Rounded(radius*0.5, v2{radius * 0.55, 0}, v2{radius * 1.12, height * 0.24}, v2{radius * 0.8, height * 0.56}, v2{radius * 0.2, height * 0.76}, v2{0.02, height})
	return kit.LatheSides(ribs*6, profile...).Warp(func(p v3) v3 {
		swell := 1 + 0.04*kit.Cos(ribs*bearing(p))
		return v3{p[0] * swell, p[1], p[2] * swell}
	}).Paint(paint)
}

func onionRoof(radius, height float32, stage Stage) kit.Part {
	const drum, greatTower = 0.16, 0.7
	paint := kit.Gloss(sooty(0x1CCFC4, stage))
	if radius > greatTower {
		paint = kit.Metal(sooty(0xFFC22E, stage))
	}
	return kit.Group(
		kit.Cylinder(radius*0.72, drum+0.12, 0.02).Paint(kit.Chalk(0xFFF6E0)).At(0, -0.1, 0),
		kit.Torus(radius*0.72, 0.05).Paint(gold).At(0, drum, 0),
		onion(radius*1.05, height-drum+0.28, paint).At(0, drum, 0),
	)
}

func steppedMerlon(width float32) kit.Part {
	return kit.Extrude(kit.Symmetric(v2{width * 0.7, -0.14}, v2{width * 0.7, 0.02}, v2{width * 0.4, 0.04}, v2{0, 0.3}), 0.34, 0.03)
}

func palm(stage Stage) kit.Part {
	frond := kit.Tube(0.09, 0.03, v3{}, v3{0.26, 0.12, 0}, v3{0.5, -0.1, 0}).Stretch(1, 1, 1.5).Paint(kit.Gloss(kit.RGB(0x3FC84A).Mix(0x8A6A3A, 0.25*float32(stage))))
	return kit.Group(
		kit.Tube(0.1, 0.06, v3{}, v3{0.1, 0.45, 0}, v3{0.04, 0.95, 0}).Paint(kit.Wood(0xB9783C)),
		frond.Ring(6).TurnX(12).At(0.04, 0.95, 0),
	)
}

func onionCrest(stage Stage) kit.Part { return onion(0.34, 0.8, kit.Metal(sooty(0xFFC22E, stage))) }
