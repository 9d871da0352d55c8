package tower

import "mergekeep/assets/model/internal/kit"

// starColors are gold, emerald, amethyst, orange-ruby and blue-violet.
var starColors = [...]kit.RGB{0xFFD23E, 0x35E08A, 0xCF78FF, 0xFF6B3D, 0x7F8CFF}

// masonry is each form's stone; the first form is of wood.
var masonry = [Forms]kit.RGB{1: 0xB9B3CF, 2: 0xA6A9CF, 3: 0x7C78B4, 4: 0xF4EEFF}

// base is a tub, then a turret that gains battlements, buttresses and at last spires.
func base(livery kit.RGB, form, star int) kit.Part {
	star = min(max(star, 1), len(starColors))
	radius, deck := grown(form, 0.54, 0.64), Deck(form)
	rim := steel
	if star > 1 {
		rim = kit.Metal(starColors[star-1])
	} else if form == finalForm {
		rim = gold
	}
	return kit.Group(
		walls(form, radius, deck-0.1),
		kit.Lathe(kit.Rounded(0.035, v2{radius - 0.1, deck - 0.11}, v2{radius + 0.05, deck - 0.11},
			v2{radius + 0.05, deck + 0.015}, v2{radius - 0.07, deck + 0.015}, v2{radius - 0.07, deck - 0.02})...).Paint(rim),
		kit.Lathe(v2{radius - 0.05, deck}, v2{0, deck}).Paint(kit.Matte(livery.Mix(kit.Ink, 0.3))),
		from(2, form, merlons(form, radius, deck)),
		from(3, form, buttress(livery, form, deck).At(0, 0, radius+0.02).TurnY(72).Pair()),
		starRibbon(livery, star, radius+0.05).At(0, deck*0.44, 0),
	)
}

func walls(form int, radius, height float32) kit.Part {
	const staves, bricks, courses = 14, 10, 2
	if form == 0 {
		stave := kit.Box(height, 0.245, 0.1, 0.025)
		return kit.Group(
			kit.Repeat(staves, func(i int) kit.Part {
				return stave.Cut(i).TurnZ(90).At(0, height/2, radius-0.05).TurnY(360 * float32(i) / staves)
			}).Paint(timber),
			kit.Hoop(radius, 0.04).At(0, 0.045, 0).Paint(iron),
		)
	}
	const footing = 0.08
	stone, course := masonry[form], (height-footing)/courses
	brick := kit.Plank(6.28*(radius-0.05)/bricks, course, 0.12, 0.028, 2).Wrap(radius-0.05)
	foot := kit.Matte(stone.Mix(0x3A2C78, 0.35))
	if form == finalForm {
		foot = gold
	}
	return kit.Group(
		kit.Cone(radius+0.09, radius+0.06, footing+0.01, 0.025).Paint(foot),
		kit.Repeat(bricks*courses, func(i int) kit.Part {
			row := float32(i / bricks)
			return brick.TurnY(360*(float32(i)+row/2)/bricks).At(0, footing+course*(row+0.5), 0).
				Paint(kit.Matte(stone.Mix(0x6A5FA8, 0.12*float32(i*7%3))))
		}),
	)
}

// merlons leave the front open, where the head's feet and weapon are.
func merlons(form int, radius, deck float32) kit.Part {
	merlon := kit.Plank(0.2, 0.2, 0.15, 0.03, 2).Wrap(radius).At(0, deck+0.02, 0).Paint(kit.Matte(masonry[form]))
	first := 0
	if form >= 3 { // a buttress stands there
		first = 1
	}
	return kit.Repeat(3-first, func(i int) kit.Part { return merlon.TurnY(72 + 43*float32(first+i)).Pair() })
}

func buttress(livery kit.RGB, form int, deck float32) kit.Part {
	top := kit.Gem(4, 0.1, 0.1).TurnX(90).At(0, deck+0.16, 0).Paint(kit.Crystal(livery.Mix(0xFFFFFF, 0.25)))
	if form == finalForm {
		top = kit.Group(
			kit.Spike(0.15, 0.24).At(0, deck+0.04, 0).Paint(kit.Gloss(livery)),
			kit.Ball(0.04).At(0, deck+0.29, 0).Paint(gold),
		)
	}
	return kit.Group(
		kit.Cone(0.15, 0.115, deck, 0.03).Paint(kit.Matte(masonry[form].Mix(0xFFFFFF, 0.2))),
		kit.Cylinder(0.145, 0.08, 0.03).At(0, deck-0.03, 0).Paint(gold),
		top,
	)
}

// starRibbon carries one star for each of the tower's, the middle one largest and foremost.
func starRibbon(livery kit.RGB, stars int, radius float32) kit.Part {
	const spacing = 0.225
	length := spacing*float32(stars) + 0.2
	star := kit.Emboss(kit.Star(5, 0.15, 0.082), 0.06).Paint(kit.Crystal(starColors[stars-1].Mix(0xFFFFFF, 0.1)))
	return kit.Group(
		kit.Plank(length, 0.2, 0.05, 0.02, 2+2*stars).Wrap(radius-0.02).Paint(kit.Matte(livery.Mix(kit.Ink, 0.45))),
		kit.Repeat(stars, func(i int) kit.Part {
			along := float32(i) - float32(stars-1)/2
			aside := max(along, -along)
			return star.Scale(1.12-0.12*aside).TurnX(-12).At(0, 0, radius+0.05-0.008*aside).TurnY(along * spacing / radius * 53)
		}),
	)
}

