package castle

import "mergekeep/assets/model/internal/kit"

const gateHalfWidth, gateHeight = 0.46, 1.15

// gatehouse has the middle of its outer face on the origin, and faces +Z.
func (s *style) gatehouse(stage Stage) kit.Part {
	const width, height, depth, archStones, merlons = 1.7, 1.75, 0.8, 7, 4
	front := kit.Box(width, height, depth, 0.04).At(0, height/2, -depth/2)
	shield := kit.Extrude(kit.RoundedLoop(0.05, kit.Symmetric(v2{0, -0.28}, v2{0.23, -0.1}, v2{0.23, 0.22})...), 0.1, 0.02)
	parts := []kit.Part{
		front.Paint(s.stone(0, stage)),
		front.Stamp(arch(gateHalfWidth+0.05, gateHeight+0.05), 1).Paint(ink),
		s.door(stage),
		kit.Repeat(archStones, func(i int) kit.Part {
			return kit.Box(0.25, 0.2, 0.2, 0.035).Taper(1.4).At(0, gateHalfWidth+0.1, 0.03).TurnZ(float32(i-archStones/2)*27).
				At(0, gateHeight-gateHalfWidth, 0).Paint(s.stone(0.55+0.3*float32(i%2), stage))
		}),
		kit.Repeat(2, func(i int) kit.Part {
			return kit.Box(0.22, 0.32, 0.2, 0.035).At(gateHalfWidth+0.1, 0.16+0.32*float32(i), 0.03).Paint(s.stone(0.55+0.3*float32(i), stage))
		}).Pair(),
		kit.Box(width, 0.16, depth+0.2, 0.04).At(0, height, -depth/2).Paint(s.stone(0.45, stage)),
		kit.Repeat(merlons, func(i int) kit.Part {
			if !standing(i+3, stage) {
				return kit.Part{}
			}
			return kit.Box(0.25, 0.26, 0.18, 0.04).At(0.38*(float32(i)-1.5), height+0.2, 0)
		}).Paint(s.stone(0, stage)),
		kit.Group(
			shield.Paint(gold), shield.Scale(0.76).At(0, 0, 0.03).Paint(kit.Gloss(s.cloth)),
			kit.Emboss(kit.Star(5, 0.14, 0.07), 0.04).At(0, 0.01, 0.075).Paint(gold),
		).TurnZ(12*float32(max(stage-1, 0))).At(0, 1.58, 0.16),
		kit.Box(1.2, 0.08, 0.42, 0.03).At(0, 0.03, 0.22).Paint(s.stone(0.6, stage)),
	}
	if s.crest != nil && stage < Ruined {
		parts = append(parts, s.crest(stage).At(0, height+0.08, -depth/2))
	}
	if stage >= Cracked {
		parts = append(parts, crack(front, 0.42, 1.7, 0.5))
	}
	return kit.Group(parts...)
}

// door is a gate of planks and iron straps, which loses its planks one by one.
func (s *style) door(stage Stage) kit.Part {
	const planks, plankWidth = 5, 2 * gateHalfWidth / 5
	left := [Stages][planks]float32{
		Whole:   {1, 1, 1, 1, 1},
		Cracked: {1, 1, 1, 0.8, 1},
		Broken:  {1, 0.5, 1, 0.62, 1},
		Ruined:  {0.9, 0.3, 0.16, 0.36, 0.6},
	}[stage]
	strap := kit.Group(
		kit.Box(2*gateHalfWidth, 0.1, 0.05, 0.02).Paint(iron),
		kit.Dome(0.035, 0.03).TurnX(90).At(0.18, 0, 0.025).Paint(gold).Pair(),
	)
	upper := strap.TurnZ(-7*float32(stage)).At(0, 0.72, 0.07)
	if stage == Ruined {
		upper = kit.Part{}
	}
	return kit.Group(
		kit.Repeat(planks, func(i int) kit.Part {
			x := plankWidth * float32(i-planks/2)
			length := (gateHeight + 0.03 - x*x) * left[i]
			return kit.Box(length, plankWidth, 0.07, 0.02).Cut(i).TurnZ(90).At(x, length/2, 0.03)
		}).Paint(kit.Wood(s.timber)),
		strap.At(0, 0.26, 0.07), upper,
	)
}
