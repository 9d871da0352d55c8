package castle

import "mergekeep/assets/model/internal/kit"

const lacquer, jade kit.RGB = 0xE0362E, 0x2A9C8A

// sweptEaves is a roof of six sides that sags between its ridge and its upturned corners.
func sweptEaves(radius, height float32, stage Stage) kit.Part {
	const corners = 6
	profile := []v2{{0, 0}, {0.97, 0}, {1, 0.14}, {0.72, 0.3}, {0.45, 0.56}, {0.2, 1}, {0, 1}}
	tiles := kit.LatheSides(corners, profile...).Faceted().Paint(kit.Gloss(sooty(jade, stage))).Stretch(radius, height, radius)
	hip := kit.Tube(0.035, 0.045, v3{0, height, radius * 0.2}, v3{0, height * 0.48, radius * 0.55}, v3{0, height * 0.2, radius * 0.95}, v3{0, height*0.2 + 0.13, radius + 0.07})
	return kit.Group(tiles, hip.Paint(gold).Ring(corners)).TurnY(30)
}

func pagodaRoof(radius, height float32, stage Stage) kit.Part {
	storey := kit.LatheSides(6, v2{radius * 0.6, 0}, v2{radius * 0.6, height * 0.75}).Faceted().TurnY(30).Paint(kit.Chalk(sooty(lacquer, stage)))
	return kit.Group(
		storey.At(0, -0.1, 0),
		sweptEaves(radius*1.28, height*0.3, stage).At(0, 0.06, 0),
		sweptEaves(radius*0.72+0.16, height*0.36, stage).At(0, height*0.64, 0),
	)
}

// tiledMerlon carries a little gabled coping.
func tiledMerlon(width float32) kit.Part {
	return kit.Extrude(kit.Symmetric(v2{0.18, -0.14}, v2{0.18, 0}, v2{0.32, 0.02}, v2{0, 0.2}), width*1.5, 0.025).TurnY(90)
}

func cherryTree(stage Stage) kit.Part {
	blossom := kit.RGB(0xFF86B8).Mix(0x8A6A3A, 0.22*float32(stage))
	return kit.Group(
		kit.Tube(0.09, 0.06, v3{}, v3{-0.06, 0.25, 0}, v3{0.02, 0.55, 0}).Paint(kit.Wood(0x7A4636)),
		kit.Fuse(kit.Ball(0.3).At(0, 0.8, 0), kit.Ball(0.22).At(0.26, 0.62, 0.06).Pair(), kit.Ball(0.2).At(0, 0.6, 0.2)).
			Paint(kit.Chalk(blossom)).Fade(blossom.Mix(0xFFFFFF, 0.6), 0.6, 1.1),
	)
}

func pagodaCrest(stage Stage) kit.Part {
	return kit.Group(kit.Box(0.9, 0.36, 0.44, 0.03).Paint(kit.Chalk(lacquer)).At(0, 0.16, 0), sweptEaves(0.62, 0.42, stage).Stretch(1.3, 1, 0.9).At(0, 0.32, 0))
}
