package castle

import "mergekeep/assets/model/internal/kit"

// tower is a round tower with a battlement and a pointed roof, until the stage at which it falls.
type tower struct {
	*style
	at             v2
	radius, height float32
	falls          Stage
	// keep marks the great tower, which has a banner and more windows.
	keep bool
}

const course, eaves, poleLength = 0.28, 0.24, 0.55

func (t tower) roofHeight() float32 { return 0.35 + t.radius*1.35 }
func (t tower) poleTop() float32    { return t.height + eaves + t.roofHeight() + poleLength }
func (t tower) stump() float32      { return t.height * 0.66 }

func (t tower) build(stage Stage, seed int) kit.Part {
	height, top := t.height, kit.Group(t.battlement(stage, seed), t.top(stage).At(0, eaves, 0))
	if stage >= t.falls {
		height, top = t.stump(), t.brokenTop(stage, seed)
	}
	shaft := kit.Cylinder(t.radius, height, 0.01)
	parts := []kit.Part{
		shaft.Paint(t.stone(0.15, stage)),
		t.ring(t.radius+0.03, func(i int, brick kit.Part) kit.Part { return brick.Paint(t.stone(0.7+0.3*scatter(seed+i), stage)) }),
		t.facing(stage, height, seed),
		top.At(0, height, 0),
		t.window(stage).Scale(0.55+t.radius*0.6).At(0, height-0.45-t.radius*0.5, t.radius-0.04).TurnY(14),
	}
	if t.keep {
		parts = append(parts, t.banner(stage).Scale(0.9).At(0, height-0.2, t.radius+0.02).TurnY(-34))
	}
	if stage >= Cracked {
		over, side := 1+0.025/t.radius, float32(-1) // over the facing, and clear of the banner
		if t.keep {
			side = 1
		}
		parts = append(parts, crack(shaft.Stretch(over, 1, over), side*t.radius*0.45, height-0.15, 0.6+0.2*float32(stage)))
	}
	if stage >= t.falls-1 {
		parts = append(parts, t.rubble(stage, seed).At(0.1, 0, t.radius+0.22))
	}
	return kit.Group(parts...).At(t.at[0], 0, t.at[1])
}

// ring lays one course of stones on the origin; dress may paint, move or leave out each.
func (t tower) ring(radius float32, dress func(i int, brick kit.Part) kit.Part) kit.Part {
	const stoneLength = 0.4
	count := int(6.28 * t.radius / stoneLength)
	brick := kit.Plank(6.28*(radius-0.04)/float32(count), course, 0.18, 0.04, 2).Wrap(radius-0.04).At(0, course/2, 0)
	return kit.Repeat(count, func(i int) kit.Part { return dress(i, brick.TurnY(360*float32(i)/float32(count))) })
}

// facing is the stonework of the shaft's front: some stones stand proud, and the rest differ only in tone.
func (t tower) facing(stage Stage, height float32, seed int) kit.Part {
	const perCourse, stoneLength, facingCourse = 5, 0.36, 0.22
	brick := kit.Plank(stoneLength-0.04, facingCourse-0.04, 0.06, 0.025, 3).Wrap(t.radius - 0.012)
	return kit.Repeat(perCourse*int((height-course)/facingCourse), func(i int) kit.Part {
		row, roll := i/perCourse, scatter(seed*97+i)
		if roll > 0.5 {
			return kit.Part{}
		}
		along := float32(i%perCourse-perCourse/2) + 0.5*float32(row%2) - 0.25
		laid := brick.TurnY(along*stoneLength/t.radius*57).At(0, course+facingCourse*(float32(row)+0.5), 0).Paint(t.stone(0.3+roll, stage))
		if roll > 0.14 {
			return laid.Decal()
		}
		return laid
	})
}

func (t tower) battlement(stage Stage, seed int) kit.Part {
	out := t.radius + 0.14
	count := int(out * 13)
	merlon := kit.Plank(0.27, 0.24, 0.15, 0.035, 2).Wrap(out-0.06).At(0, 0.22, 0)
	return kit.Group(
		kit.Lathe(kit.Rounded(0.04, v2{t.radius, -0.2}, v2{out, -0.06}, v2{out, 0.14}, v2{0, 0.14})...).Paint(t.stone(0.45, stage)),
		kit.Repeat(count, func(i int) kit.Part {
			if !standing(seed*17+i, stage) {
				return kit.Part{}
			}
			return merlon.TurnY(360 * float32(i) / float32(count))
		}).Paint(t.stone(0, stage)),
	)
}

// top is the style's roof under a gilded finial and a flagpole.
func (t tower) top(stage Stage) kit.Part {
	height := t.roofHeight()
	return kit.Group(
		t.roof(t.radius, height, stage),
		kit.Ball(0.09).At(0, height, 0).Paint(gold),
		kit.Tube(0.025, 0.025, v3{0, height, 0}, v3{0, height + poleLength + 0.04, 0}).Paint(gold),
	)
}

// tiledRoof is three skirts of blue tiles.
func tiledRoof(radius, height float32, stage Stage) kit.Part {
	const skirts = 3
	return kit.Repeat(skirts, func(i int) kit.Part {
		up := float32(i) / skirts
		hem := radius * (0.98 - 0.92*up)
		return skirt(hem, max(hem-radius*0.42, 0.02), height/skirts+0.04).At(0, height*up, 0).Paint(kit.Gloss(sooty(royalBlue.Mix(0x5FC4FF, up), stage)))
	})
}

// skirt is one row of round-ended tiles, from a hem up to a narrower waist.
func skirt(hem, waist, height float32) kit.Part {
	const tileWidth, sidesPerTile, drop = 0.3, 6, 0.1
	tiles := max(int(6.28*hem/tileWidth), 5)
	return kit.LatheSides(tiles*sidesPerTile, v2{hem, 0}, v2{waist, height}, v2{0, height}).Warp(func(p v3) v3 {
		across := kit.Sin(bearing(p) * float32(tiles) / 2)
		hang := drop * across * across * (2 - across*across) * (1 - p[1]/height)
		flare := 1 + hang*0.7/hem
		return v3{p[0] * flare, p[1] - hang, p[2] * flare}
	})
}

// brokenTop is a jagged rim, highest at the back, around a black hollow and a charred rafter.
func (t tower) brokenTop(stage Stage, seed int) kit.Part {
	return kit.Group(
		kit.Cylinder(t.radius-0.05, 0.03, 0.01).Paint(kit.Matte(0x2E2148)),
		kit.Repeat(3, func(row int) kit.Part {
			count := float32(int(6.28 * t.radius / 0.4))
			return t.ring(t.radius, func(i int, brick kit.Part) kit.Part {
				rise := 1.3 - 1.2*kit.Cos(360*float32(i)/count-30) + scatter(seed*13+i)
				if float32(row)+0.6 > rise {
					return kit.Part{}
				}
				return brick.Paint(t.stone(scatter(seed+i+row*5)*0.6, stage))
			}).TurnY(18*float32(row)).At(0, course*float32(row)-0.12, 0)
		}).Fade(soot, -0.2, 1.3),
		kit.Box(t.radius*2, 0.12, 0.12, 0.02).TurnZ(52).At(t.radius*0.5, t.radius*0.5, 0).Paint(kit.Wood(0x6B3F2E)),
	)
}
