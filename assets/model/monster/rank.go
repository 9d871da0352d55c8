package monster

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
)

// Rank is a monster's stars, from 1 to 4, and their colour as 0xRRGGBB.
type Rank struct {
	Star  int
	Color uint32
}

func (r Rank) enamel() kit.Paint { return kit.Gloss(kit.RGB(r.Color)) }

// Helmet is the headgear of two stars or more: spiked, then horned, then crowned. Its rim is on the origin.
func (r Rank) Helmet() model.Mesh {
	badge := kit.Emboss(kit.Star(5, 0.13, 0.065), 0.05).Paint(kit.Gloss(0xFFE45C)).TurnX(-14).At(0, 0.11, 0.31)
	skull := func(trim kit.Paint) kit.Part {
		return kit.Group(kit.Dome(0.29, 0.28).Paint(r.enamel()), kit.Torus(0.285, 0.048).Paint(trim), badge)
	}
	switch r.Star {
	case 2:
		return kit.Group(skull(steel), spike(0.085, 0.2, steel).At(0, 0.26, 0)).Mesh()
	case 3:
		return kit.Group(
			skull(steel),
			horn(0.1, ivory, xyz{0.24, 0.13, 0}, xyz{0.43, 0.22, 0.03}, xyz{0.45, 0.48, 0.06}).Pair(),
			spike(0.07, 0.14, steel).At(0, 0.27, 0),
		).Mesh()
	}
	return kit.Group(
		skull(gold),
		horn(0.11, kit.Gloss(0x4A2A66), xyz{0.24, 0.1, 0}, xyz{0.48, 0.16, 0}, xyz{0.55, 0.38, 0.03}, xyz{0.46, 0.6, 0.05}).Fade(kit.RGB(r.Color), 0.15, 0.5).Pair(),
		flame(0.6).TurnX(-90).TurnY(90).Scale(0.58).At(0, 0.2, 0),
		crown(0.2, 0.22).At(0, 0.2, 0),
	).Mesh()
}

// crown stands on the origin.
func crown(radius, height float32) kit.Part {
	point := kit.Group(
		kit.Extrude([]xy{{-radius * 0.56, 0}, {radius * 0.56, 0}, {0, height * 0.75}}, radius*0.16, 0.006),
		kit.Ball(radius*0.16).At(0, height*0.72, 0),
	)
	return kit.Fuse(
		kit.Cone(radius*0.92, radius, height*0.4, 0.015),
		point.TurnX(14).At(0, height*0.3, radius*0.86).Ring(5),
	).Paint(gold)
}

// pauldron is a boss's shoulder plate, with a spike for each star after the first. One star has none.
func (r Rank) pauldron(radius float32) kit.Part {
	if r.Star < 2 {
		return kit.Part{}
	}
	spikes := r.Star - 1
	return kit.Group(
		kit.Dome(radius, radius*0.8).Paint(r.enamel()),
		kit.Torus(radius, radius*0.15).Paint(gold),
		kit.Repeat(spikes, func(i int) kit.Part {
			return spike(radius*0.26, radius*0.85, steel).At(0, radius*0.75, 0).TurnZ(38 * (float32(i) - float32(spikes-1)/2))
		}),
	)
}
