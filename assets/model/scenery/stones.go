package scenery

import "mergekeep/assets/model/internal/kit"

// rock is a faceted lump of radius about 1, with a cap of moss, sand or snow.
func rock(stone, cover kit.RGB) kit.Part {
	lump := kit.Group(
		kit.LatheSides(6, vec2{0, 0}, vec2{0.9, 0}, vec2{1, 0.4}, vec2{0.78, 0.92}).Paint(kit.Matte(stone)),
		kit.LatheSides(6, vec2{0.78, 0.92}, vec2{0.45, 1.16}, vec2{0, 1.22}).Paint(kit.Matte(cover)),
	)
	return kit.Fuse(lump).Warp(func(v vec3) vec3 { return vec3{v[0] + 0.12*v[1], v[1] * (1 - 0.16*v[0] + 0.08*v[2]), v[2] * 0.85} }).Faceted()
}

func boulders(stone, cover kit.RGB) kit.Part {
	return kit.Group(
		rock(stone, cover).Scale(0.48).TurnY(14),
		rock(stone, cover).Scale(0.26).TurnY(130).At(0.56, 0, 0.2),
		rock(stone, stone).Scale(0.15).TurnY(70).At(-0.46, 0, 0.34),
	)
}

func butte() kit.Part {
	strata := [...]struct {
		radius, height float32
		color          kit.RGB
	}{{1, 0.5, 0xC4623C}, {0.8, 0.32, 0xE89858}, {0.68, 0.6, 0xD2703F}, {0.6, 0.25, 0xF0B070}, {0.74, 0.36, 0xDE8449}}
	var layers []kit.Part
	var y float32
	for i, s := range strata {
		slab := kit.LatheSides(7, vec2{0, 0}, vec2{s.radius, 0}, vec2{s.radius * 0.94, s.height * 0.8}, vec2{s.radius * 0.8, s.height}, vec2{0, s.height})
		layers = append(layers, slab.Faceted().TurnY(23*float32(i)).At(0.04*float32(i%2), y, 0).Paint(kit.Matte(s.color)))
		y += s.height
	}
	return kit.Group(kit.Group(layers...), rock(0xD2703F, 0xF0B070).Scale(0.38).At(0.9, 0, 0.55))
}

func ribs() kit.Part {
	rib := kit.Tube(0.07, 0.035, vec3{0, 0, 0.26}, vec3{0, 0.26, 0.32}, vec3{0.03, 0.5, 0.14})
	return kit.Repeat(4, func(i int) kit.Part {
		return kit.Group(rib, rib.Stretch(1, 1, -1)).Scale(1.15-0.15*float32(i)).At(0.3*float32(i)-0.45, 0, 0)
	}).TurnY(-35).Paint(kit.Matte(0xFFF3DA))
}

func iceCrystals() kit.Part {
	shard := kit.LatheSides(5, vec2{0, 0}, vec2{0.13, 0}, vec2{0.19, 0.6}, vec2{0, 0.88}).Faceted().Paint(kit.Crystal(0x58C4F5)).Fade(0xD2F6FF, 0.2, 0.9)
	return kit.Group(
		shard.TurnZ(-6), shard.Scale(0.68).TurnZ(32).At(-0.14, 0, 0.08), shard.Scale(0.55).TurnZ(-38).At(0.16, 0, 0.12),
		kit.Dome(0.4, 0.12).Paint(kit.Matte(snow)),
	)
}
