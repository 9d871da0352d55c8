package monster

import "mergekeep/assets/model/internal/kit"

const (
	golemSlate  = 0x6278B8
	golemCinder = 0x6E2C3C
	lava        = kit.RGB(0xFF7A1A)
)

var golem = design{Traits: Traits{Name: "golem", Color: golemSlate, Height: 1.7, Radius: 0.75}, armoured: golemBody}

// boulder is a roughly cut stone around the origin. Each seed gives another cut.
func boulder(x, y, z float32, color kit.RGB, seed float32) kit.Part {
	return kit.LatheSides(7, xy{0, -1}, xy{0.66, -0.9}, xy{1.04, -0.3}, xy{1, 0.42}, xy{0.6, 0.94}, xy{0, 1.02}).Warp(func(v xyz) xyz {
		return v.Mul(1 + 0.07*kit.Sin(seed*97+v[0]*210+v[1]*330+v[2]*150))
	}).TurnY(seed*37).Stretch(x, y, z).Faceted().Paint(kit.Matte(color))
}

// golemBody is a walking volcano: boulders held together by lava. Dead, it is rubble.
func golemBody(p Pose, rank Rank) kit.Part {
	const dark = 0x3B4175
	molten := kit.Flat(lava)
	if p.Act == Dead {
		return kit.Group(
			kit.Ellipsoid(0.72, 0.04, 0.55).Paint(molten).At(0, 0.03, 0.05),
			kit.Repeat(7, func(i int) kit.Part {
				size := 0.17 + 0.05*float32(i%3)
				return boulder(size*1.15, size, size, [...]kit.RGB{dark, golemSlate}[i%2], float32(i)).At(0, size*0.9, 0.5).TurnY(30 + 52*float32(i))
			}),
			boulder(0.42, 0.3, 0.36, dark, 1).At(0, 0.3, -0.05),
			golemHead(p).Scale(1.22).TurnZ(14).At(0, 0.8, 0.2),
		)
	}
	rock := dressed[kit.RGB](p, Changed, golemCinder, golemSlate)
	crest := rank.pauldron(0.25).At(0, 0.13, 0)
	if p.Outfit == Changed {
		crest = flame(p.wave(90)).Scale(0.55).TurnZ(24)
	} else if rank.Star < 2 {
		shard := kit.LatheSides(5, xy{0.06, 0}, xy{0.1, 0.36}, xy{0, 0.54}).Faceted().Paint(kit.Crystal(0xFF8A1E))
		crest = kit.Group(shard, shard.Scale(0.85).TurnZ(-32)).TurnX(10)
	}
	arms := both(func(side float32) kit.Part {
		shoulder := xyz{0.58, 1.06, -0.04}
		hand := p.reach(xyz{0.8, 0.36, 0.14 - 0.2*side*p.wave(0)}, xyz{0.58, 1.62, 0.14}, xyz{0.34, 0.27, 0.72}, xyz{0.92, 0.66, 0.2}, xyz{})
		link := func(share, size float32) kit.Part {
			return along(boulder(size, hand.Sub(shoulder).Len()*0.12, size, dark, share*9), shoulder.Add(hand.Sub(shoulder).Mul(share)), shoulder)
		}
		knuckles := kit.Repeat(3, func(i int) kit.Part {
			return boulder(0.085, 0.1, 0.085, 0xFFA82E, float32(i)).At(0.14*float32(i-1), -0.1, 0.19)
		})
		return kit.Group(
			kit.Tube(0.13, 0.15, shoulder, hand).Paint(molten).Fade(flameCore, 1, 0.2),
			put(dressed(p, Changed, kit.Ball(0.2).Paint(molten).Fade(flameCore, -0.1, 0.2), boulder(0.25, 0.22, 0.25, rock, 2)), shoulder),
			link(0.4, 0.19), link(0.64, 0.2),
			put(kit.Group(boulder(0.26, 0.25, 0.25, rock, 4).Fade(0xE8502A, 0.05, -0.3), knuckles), hand),
			put(crest.TurnZ(-30), shoulder),
		)
	})
	vent := kit.Group(
		kit.LatheSides(7, xy{0.26, 0}, xy{0.15, 0.36}, xy{0.1, 0.36}, xy{0, 0.3}).Faceted().Paint(kit.Matte(dark)),
		flame(p.wave(0)).TurnY(20).Scale(p.by(0.46+0.04*p.wave(90), 0.55, 0.7, 0.3, 0)).At(0, 0.29, 0),
	)
	heart := kit.Group(
		kit.LatheSides(6, xy{0.2, 0}, xy{0.18, 0.07}, xy{0, 0.07}).Faceted().Paint(kit.Matte(dark)).TurnX(90).At(0, 0, -0.05),
		kit.Gem(6, 0.135, 0.07).Paint(kit.Crystal(0xFFA81F)).At(0, 0, 0.03),
	)
	return kit.Group(
		leg{xyz{0.24, 0.45, 0}, 0.1, molten, boulder(0.2, 0.16, 0.24, rock, 5).At(0, 0.15, 0.03), 0.16, 0.13, 0, 180}.pair(p),
		boulder(0.35, 0.15, 0.28, dark, 6).At(0, 0.46, 0),
		kit.Ellipsoid(0.31, 0.12, 0.26).Paint(molten).At(0, 0.58, 0),
		dressed(p, Changed, moltenCore(), boulder(0.5, 0.33, 0.36, rock, 0)).At(0, 0.88, 0),
		heart.At(0, 0.71, 0.36),
		vent.TurnZ(-16).At(0.28, 1.08, -0.22), vent.Scale(0.85).TurnZ(22).At(-0.36, 1.1, -0.16),
		golemHead(p).Scale(1.22).At(0, 1.27, 0.22),
		arms,
	)
}

// moltenCore is the golem's trunk once its armour is off: lava, with a few cinders afloat on it.
func moltenCore() kit.Part {
	return kit.Group(
		kit.Ellipsoid(0.44, 0.33, 0.33).Paint(kit.Flat(flameTip)).Fade(flameCore, -0.3, 0.3),
		kit.Repeat(7, func(i int) kit.Part {
			return boulder(0.11, 0.09, 0.05, golemCinder, float32(i)).At(0, 0.16*float32(i%2)-0.1, 0.31).TurnY(40 + 47*float32(i))
		}).Stretch(1.3, 1, 1),
	)
}

// golemHead is a slab with a furnace behind its eyes and its jaw.
func golemHead(p Pose) kit.Part {
	stone := dressed[kit.RGB](p, Changed, 0xB0483C, 0x8A9FD4)
	eyes := eye{width: 0.09, height: 0.08, droop: 0.3, slant: 0.45, ball: 0xFF8A1E, iris: 0xFFF04A, pupil: 0.7, hollow: true}
	if p.Act == Dead {
		eyes.ball = 0x2A1850
	}
	drop := p.by(0.015*p.wave(0), -0.02, 0.07, 0.04, 0.04)
	tooth := kit.Box(0.075, 0.11, 0.06, 0.015).Taper(-5).Paint(kit.Matte(0xFFF3D6))
	return kit.Group(
		egg(xyz{0.27, 0.22, 0.22}, kit.Matte(stone), eyes.pair(p, 0.12, 0.03)),
		boulder(0.25, 0.11, 0.21, stone, 7).At(0, 0.17, -0.02),
		kit.Box(0.26, 0.085, 0.16, 0.025).Paint(kit.Matte(0x3B4175)).TurnZ(p.by(20, 26, 28, -12, -18)).TurnY(14).At(0.125, 0.135, 0.13).Pair(),
		kit.Ellipsoid(0.21, 0.09, 0.17).Paint(kit.Flat(0x5A1030)).Fade(0xFFA81F, 0.02, -0.08).At(0, -0.12, 0.07),
		kit.Group(kit.Box(0.5, 0.12, 0.34, 0.04).Paint(kit.Matte(stone)), tooth.Scale(1.25).At(0.18, 0.1, 0.12).Pair(), tooth.At(0.058, 0.07, 0.13).Pair()).At(0, -0.23-drop, 0.1),
	)
}
