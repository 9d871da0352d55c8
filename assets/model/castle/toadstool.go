package castle

import "mergekeep/assets/model/internal/kit"

// mushroomCap is spotted, and has its gills on the origin.
func mushroomCap(radius, height float32, color kit.RGB) kit.Part {
	dome := kit.Dome(radius, height)
	spots := [...]struct{ x, y, size float32 }{{-0.1, 0.3, 0.19}, {0.55, 0.42, 0.16}, {-0.66, 0.34, 0.14}, {0.14, 0.78, 0.14}, {-0.38, 0.72, 0.1}, {0.86, 0.14, 0.08}}
	return kit.Group(
		kit.Fuse(dome, kit.Torus(radius*0.9, radius*0.1)).Paint(kit.Gloss(color)),
		kit.Repeat(len(spots), func(i int) kit.Part {
			return dome.Stamp(kit.Arc(v2{spots[i].x * radius, spots[i].y * height}, spots[i].size*radius, 0, 330, 11), 1)
		}).Paint(kit.Chalk(0xFFF6E0)),
	)
}

func toadstoolRoof(radius, height float32, stage Stage) kit.Part {
	stalk := height * 0.42
	return kit.Group(
		kit.Cone(radius*0.7, radius*0.55, stalk+0.1, 0.02).Paint(kit.Chalk(0xFFF3D0)).At(0, -0.1, 0),
		mushroomCap(radius*1.2+0.16, height-stalk, sooty(0xF0342E, stage)).At(0, stalk, 0),
	)
}

func boulderMerlon(width float32) kit.Part {
	return kit.Ellipsoid(width*0.62, 0.22, 0.22).At(0, -0.04, 0)
}

func mushroom(color kit.RGB) kit.Part {
	return kit.Group(kit.Cone(0.11, 0.08, 0.36, 0.02).Paint(kit.Chalk(0xFFF3D0)), mushroomCap(0.3, 0.26, color).At(0, 0.33, 0))
}

func toadstools(stage Stage) kit.Part {
	return kit.Group(mushroom(sooty(0xFF9A1F, stage)).Scale(1.15), mushroom(sooty(0xB05CF0, stage)).Scale(0.65).TurnZ(-18).At(0.26, 0, 0.22))
}

func toadstoolCrest(stage Stage) kit.Part { return toadstools(stage).Scale(1.4) }
