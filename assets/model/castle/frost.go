package castle

import "mergekeep/assets/model/internal/kit"

// shard is a six-sided crystal that stands on the origin.
func shard(radius, height float32) kit.Part {
	return kit.LatheSides(6, v2{0, 0}, v2{radius * 0.8, 0}, v2{radius, height * 0.5}, v2{0, height}).Faceted()
}

func iceRoof(radius, height float32, stage Stage) kit.Part {
	const icicles = 11
	ice, violet := kit.Crystal(sooty(0x5FD8FF, stage)), kit.Crystal(sooty(0x9C9CFF, stage))
	return kit.Group(
		shard(radius*0.58, height+0.4).Paint(ice).At(0, -0.1, 0),
		shard(radius*0.3, height*0.72).Paint(violet).TurnX(20).At(0, -0.1, radius*0.5).Ring(5).TurnY(30),
		kit.Repeat(icicles, func(i int) kit.Part {
			return kit.Spike(0.07, 0.2+0.25*scatter(i)).TurnX(180).At(0, -eaves-0.04, radius+0.1).TurnY(360 * float32(i) / icicles)
		}).Paint(kit.Gloss(0xD8F6FF)),
	)
}

func iceMerlon(width float32) kit.Part { return shard(width*0.58, 0.58).At(0, -0.15, 0) }

func iceCluster(stage Stage) kit.Part {
	ice := kit.Crystal(sooty(0x5FD8FF, stage))
	return kit.Group(shard(0.17, 0.8).Paint(ice), shard(0.12, 0.48).TurnZ(-32).At(0.1, 0, 0.1).Paint(kit.Crystal(sooty(0x9C9CFF, stage))).Pair())
}

func snowflakeCrest(stage Stage) kit.Part {
	arm := kit.Group(kit.Tube(0.06, 0.05, v3{}, v3{0, 0, 0.5}), kit.Tube(0.045, 0.04, v3{0, 0, 0.26}, v3{0.14, 0, 0.4}).Pair())
	return kit.Group(
		kit.Fuse(arm.Ring(6)).TurnX(90).Paint(kit.Chalk(sooty(0xFFFFFF, stage))), kit.Gem(6, 0.16, 0.1).Paint(kit.Crystal(0xFF9BEA)).At(0, 0, 0.05),
	).TurnY(-20).At(0, 0.62, 0.1)
}
