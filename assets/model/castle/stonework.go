package castle

import (
	"math"

	"mergekeep/assets/model/internal/kit"
)

const (
	limestone, slate, soot kit.RGB = 0xFFF0D4, 0xB09CC0, 0x544670
	royalBlue              kit.RGB = 0x2F74F0
)

var (
	gold = kit.Metal(0xFFC22E)
	iron = kit.Metal(0x55548C)
	ink  = kit.Flat(kit.Ink)
)

// scatter is a fixed, even spread from 0 to 1, so that masonry is irregular but always the same.
func scatter(n int) float32 {
	x := uint32(n+1) * 2654435761
	x = (x ^ x>>15) * 2246822519
	return float32(x>>16) / (1 << 16)
}

// stone has a tone from 0, pale, to 1, dark; soot darkens it stage by stage.
func (s *style) stone(tone float32, stage Stage) kit.Paint {
	return kit.Chalk(s.pale.Mix(s.dark, tone).Mix(soot, 0.09*float32(stage)))
}

// standing reports whether stone number n of a battlement has lasted to this stage; each takes one in five.
func standing(n int, stage Stage) bool { return Stage(n*3%5) >= stage }

// crack is a forked split, one unit long, that runs down from (x, y).
func crack(face kit.Part, x, y, size float32) kit.Part {
	outline := []v2{
		{-0.06, 0}, {0.05, -0.24}, {-0.14, -0.45}, {-0.36, -0.66}, {-0.08, -0.52}, {0.03, -0.72}, {-0.03, -1},
		{0.11, -0.7}, {-0.01, -0.45}, {0.16, -0.24}, {0.08, 0},
	}
	for i, p := range outline {
		outline[i] = v2{x, y}.Add(p.Mul(size))
	}
	return face.Stamp(outline, 6).Paint(ink)
}

// arch is the outline of a round-topped opening whose sill lies on Y = 0.
func arch(halfWidth, height float32) []v2 {
	return append(kit.Arc(v2{0, height - halfWidth}, halfWidth, 0, 180, 10), v2{-halfWidth, 0}, v2{halfWidth, 0})
}

// window faces +Z. Its lamp goes out when the castle is ruined.
func (s *style) window(stage Stage) kit.Part {
	light := kit.Flat(s.lamp)
	if stage == Ruined {
		light = ink
	}
	return kit.Group(
		kit.Extrude(arch(0.17, 0.46), 0.14, 0.025).Paint(s.stone(0.9, stage)),
		kit.Extrude(arch(0.1, 0.35), 0.15, 0.005).At(0, 0.04, 0).Paint(light),
		kit.Box(0.4, 0.07, 0.2, 0.025).Paint(s.stone(0.1, stage)),
	)
}

// banner hangs from the origin; it is torn short once the castle is broken.
func (s *style) banner(stage Stage) kit.Part {
	outline := kit.Symmetric(v2{0, -0.72}, v2{0.24, -0.9}, v2{0.24, 0})
	if stage >= Broken {
		outline = []v2{{-0.24, -0.72}, {-0.1, -0.56}, {0, -0.68}, {0.12, -0.5}, {0.24, -0.58}, {0.24, 0}, {-0.24, 0}}
	}
	return kit.Group(
		kit.Extrude(outline, 0.08, 0.01).Paint(kit.Chalk(s.cloth)),
		kit.Emboss(kit.Star(5, 0.18, 0.09), 0.05).At(0, -0.3, 0.05).Paint(gold),
		kit.Tube(0.045, 0.045, v3{-0.28, 0, 0.03}, v3{0.28, 0, 0.03}).Paint(gold),
	)
}

// wall is a battlemented curtain wall, built of single stones.
func (s *style) wall(from, to v2, stage Stage, seed int) kit.Part {
	const courses, course, thickness, stoneLength = 3, 0.3, 0.5, 0.56
	run := to.Sub(from)
	count := int(run.Len()/stoneLength + 0.5)
	step := run.Len() / float32(count)
	block := kit.Box(step, course, thickness, 0.045)
	merlon := s.merlon(step * 0.6)
	return kit.Repeat(count*(courses+1), func(i int) kit.Part {
		row, column := i/count, i%count
		x, y := step*(float32(column)+0.25+0.5*float32(row%2)), course*(float32(row)+0.5)
		place := seed*31 + column
		switch {
		case row == courses && standing(place, stage):
			return merlon.At(x, y-0.01, 0).Paint(kit.Chalk(s.coping.Mix(soot, 0.09*float32(stage))))
		case row == courses, row == courses-1 && !standing(place, stage-1):
			return kit.Part{}
		}
		return block.At(x, y, 0).Paint(s.stone(0.7-0.25*float32(row)+0.3*scatter(i+seed), stage))
	}).TurnY(float32(math.Atan2(float64(-run[1]), float64(run[0]))*180/math.Pi)).At(from[0], 0, from[1])
}

// rubble is a few fallen stones around the origin.
func (s *style) rubble(stage Stage, seed int) kit.Part {
	return kit.Repeat(3, func(i int) kit.Part {
		roll := scatter(seed*7 + i)
		return kit.Box(0.32, 0.2, 0.22, 0.04).Scale(1-0.2*float32(i)).TurnZ(50*roll-25).TurnY(180*roll).
			At(0.26*float32(i)-0.26, 0.09, 0.3*roll).Paint(s.stone(roll, stage))
	})
}

func shrub(stage Stage) kit.Part {
	leaves := kit.RGB(0x3FB54A).Mix(0x8A6A3A, 0.25*float32(stage))
	return kit.Fuse(kit.Ball(0.25).At(0, 0.2, 0), kit.Ball(0.18).At(0.22, 0.12, 0.08).Pair()).
		Paint(kit.Matte(leaves)).Fade(leaves.Mix(0xE8FF7A, 0.45), 0.15, 0.45)
}

// cottage has its gable towards +Z. Its roof loses a row of tiles at each of the last two stages.
func (s *style) cottage(stage Stage) kit.Part {
	const rows = 3
	gable := kit.Extrude(kit.Symmetric(v2{0.5, 0}, v2{0.5, 0.75}, v2{0, 1.22}), 1.3, 0.02)
	slope := func(lost Stage) kit.Part {
		return kit.Repeat(rows-int(lost), func(i int) kit.Part {
			tiles := sooty(s.tiles[0].Mix(s.tiles[1], float32(i)/rows), stage)
			return kit.Box(0.34, 0.09, 1.5, 0.035).TurnZ(-36).At(0.52-0.21*float32(i), 0.82+0.21*float32(i), 0).Paint(kit.Chalk(tiles))
		})
	}
	return kit.Group(
		gable.Paint(s.stone(0, stage)).Fade(soot, 1.6-0.35*float32(stage), 2-0.3*float32(stage)),
		slope(max(stage-1, 0)), slope(0).Stretch(-1, 1, 1),
		kit.Box(1.06, 0.08, 1.34, 0.02).At(0, 0.62, 0).Paint(kit.Wood(0x9A5A30)),
		s.window(stage).Scale(0.7).At(0, 0.7, 0.63),
		kit.Extrude(arch(0.17, 0.5), 0.1, 0.02).At(0.12, 0, 0.63).Paint(kit.Wood(0xC9793A)),
		kit.Box(0.09, 0.62, 0.09, 0.02).At(0.47, 0.31, 0.62).Paint(kit.Wood(0x9A5A30)).Pair(),
	)
}

// yard is the paved ground inside an outline.
func (s *style) yard(outline []v2, stage Stage) kit.Part {
	const columns, rows, flagstone = 22, 26, 0.55
	sand := s.ground.Mix(soot, 0.12*float32(stage))
	slab := kit.Extrude(kit.RoundedLoop(0.7, outline...), 0.14, 0.04)
	return kit.Group(
		slab.Paint(kit.Chalk(sand)),
		kit.Repeat(columns*rows, func(i int) kit.Part {
			if scatter(i) > 0.45 {
				return kit.Part{}
			}
			row := i / columns
			at := v2{float32(i%columns-columns/2) + 0.5*float32(row%2), float32(row - rows/2)}.Mul(flagstone)
			return slab.Stamp(kit.Arc(at, flagstone*0.44, 0, 315, 7), 3).Paint(kit.Chalk(sand.Mix(s.pale, 0.15+scatter(i)*0.6)))
		}),
	).TurnX(-90).Stretch(1, 1, -1).At(0, -0.06, 0)
}
