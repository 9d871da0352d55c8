package treasure

import "mergekeep/assets/model/internal/kit"

// Emblem is the relief on a medal's face.
type Emblem uint8

// The emblems.
const (
	Skull Emblem = iota
	Chevrons
	Stopwatch
	Shield
	Swords
	Rainbow
	Cards
	Key
	Coins
	Star
	Cup
	Book

	Triplets
	Rook
	MendedHeart
	Gatehouse
	BrokenWand
	Hourglass
	Kettle
	Mallet
	Bonfire
	Skip
	Flask
	Chain
	Jewels
	Amphora
	Paw
	Cactus
	Snowflake
	CompassRose
	Helmet
	Axe
	Diadem
	Pennant
	Trumpet
	Sunrise
	Calendar
	Moon
	Pickaxe
	Spin
	Cairn
	Bolt
)

// Each emblem faces +Z and fits a circle of radius 1.
var emblems = [...]func(metal kit.Paint) kit.Part{
	Skull: func(kit.Paint) kit.Part {
		bone := kit.Fuse(kit.Ellipsoid(0.74, 0.66, 0.4).At(0, 0.12, 0), kit.Box(0.76, 0.6, 0.56, 0.16).At(0, -0.5, 0))
		horn := kit.Tube(0.2, 0.03, v3{0.5, 0.45, 0}, v3{0.86, 0.62, 0}, v3{0.84, 1.05, 0}).Paint(gold)
		holes := kit.Group(
			kit.Ellipsoid(0.22, 0.19, 0.08).TurnZ(20).At(0.3, 0.02, 0.33), kit.Box(0.05, 0.26, 0.05, 0.02).At(0.13, -0.66, 0.27),
		).Pair().Paint(hollow)
		return kit.Group(bone.Paint(ivory), horn.Pair(), holes.Decal())
	},
	Chevrons: func(metal kit.Paint) kit.Part {
		chevron := slab(metal, kit.Symmetric(v2{0, 0}, v2{0.7, -0.45}, v2{0.7, 0}, v2{0, 0.47})...)
		return kit.Repeat(2, func(i int) kit.Part { return chevron.At(0, 0.36-0.66*float32(i), 0) })
	},
	Stopwatch: func(metal kit.Paint) kit.Part {
		hands := kit.Group(kit.Tube(0.07, 0.05, v3{}, v3{0, 0.44, 0}), kit.Tube(0.07, 0.05, v3{}, v3{0.3, -0.16, 0})).Paint(hollow).At(0, 0, 0.1)
		return kit.Group(
			kit.Torus(0.72, 0.15).TurnX(90).Paint(metal), kit.Cylinder(0.7, 0.08, 0).TurnX(90).Paint(ivory), hands.Decal(),
			kit.Box(0.42, 0.24, 0.28, 0.08).Paint(metal).At(0, 1, 0),
		).At(0, -0.1, 0)
	},
	Shield: func(metal kit.Paint) kit.Part {
		return kit.Group(kit.Extrude(shield(1.5, 1.8), 0.26, 0.09).Paint(metal), jewel(4, 0.36, ruby, silver).At(0, 0.05, 0.12))
	},
	Swords: func(metal kit.Paint) kit.Part {
		sword := kit.Group(
			kit.Emboss(kit.Symmetric(v2{0.19, -0.5}, v2{0.21, 0.85}, v2{0, 1.18}), 0.16).Paint(silver),
			kit.Box(0.68, 0.18, 0.24, 0.07).Paint(metal).At(0, -0.52, 0), kit.Tube(0.09, 0.13, v3{0, -0.6, 0}, v3{0, -0.95, 0}).Paint(metal),
		)
		return kit.Group(sword.TurnZ(42), sword.TurnZ(-42).At(0, 0, 0.13))
	},
	Rainbow: func(kit.Paint) kit.Part {
		colors := []kit.RGB{0xFF4050, 0xFFD02E, 0x4FD84A, 0x3FB8FF}
		bows := kit.Repeat(len(colors), func(i int) kit.Part {
			var path []v3
			for _, p := range kit.Arc(v2{0, -0.32}, 0.88-0.2*float32(i), 0, 180, 6) {
				path = append(path, p.Vec3(0))
			}
			return kit.Tube(0.115, 0.115, path...).Paint(kit.Gloss(colors[i]))
		})
		cloud := kit.Fuse(kit.Ball(0.26).At(0.4, -0.42, 0.08), kit.Ball(0.28).At(0.72, -0.36, 0.08)).Paint(ivory)
		return kit.Group(bows, cloud.Pair())
	},
	Cards: func(metal kit.Paint) kit.Part {
		hand := kit.Repeat(3, func(i int) kit.Part {
			return kit.Box(0.92, 1.3, 0.12, 0.05).Paint(ivory).At(0, 0.75, 0.1*float32(i)).TurnZ([]float32{26, -26, 0}[i]).At(0, -0.72, 0)
		})
		return kit.Group(hand, kit.Emboss(kit.Star(5, 0.38, 0.18), 0.14).Paint(metal).At(0, 0.03, 0.26))
	},
	Key: func(metal kit.Paint) kit.Part {
		bit := kit.Box(0.42, 0.17, 0.2, 0.06)
		key := kit.Fuse(kit.Torus(0.33, 0.14).TurnX(90).At(0, 0.58, 0), kit.Tube(0.13, 0.13, v3{0, 0.2, 0}, v3{0, -0.92, 0}), bit.At(0.22, -0.82, 0), bit.At(0.18, -0.52, 0))
		return key.Paint(metal).TurnZ(35)
	},
	Coins: func(kit.Paint) kit.Part {
		return kit.Group(coin(0.52).At(0, 0.42, 0), coin(0.52).At(-0.44, -0.3, 0.08), coin(0.52).At(0.44, -0.3, 0.16))
	},
	Star: func(metal kit.Paint) kit.Part {
		return kit.Group(kit.Emboss(kit.Star(5, 1.15, 0.55), 0.4).Paint(metal).At(0, 0, -0.08), jewel(5, 0.24, diamond, metal).At(0, 0, 0.22))
	},
	Cup: func(metal kit.Paint) kit.Part {
		bowl := kit.Lathe(kit.Rounded(0.14, v2{0, -0.85}, v2{0.52, -0.85}, v2{0.44, -0.6}, v2{0.13, -0.52}, v2{0.13, -0.24}, v2{0.56, 0}, v2{0.62, 0.78}, v2{0, 0.78})...)
		ear := kit.Tube(0.08, 0.07, v3{0.55, 0.56, 0}, v3{0.9, 0.52, 0}, v3{0.8, 0.1, 0}, v3{0.45, -0.02, 0})
		return kit.Group(bowl.Stretch(1, 1, 0.55), ear.Pair()).Paint(metal)
	},
	Book: func(metal kit.Paint) kit.Part {
		leaf := func(paint kit.Paint, grow float32) kit.Part {
			return slab(paint, v2{0.01, -0.62 - grow}, v2{0.8 + grow, -0.46 - grow}, v2{0.8 + grow, 0.62 + grow}, v2{0.01, 0.46 + grow})
		}
		star := kit.Emboss(kit.Star(5, 0.28, 0.13), 0.1).Paint(metal).At(0.42, 0, 0.24)
		return kit.Group(leaf(metal, 0.13), leaf(ivory, 0).At(0, 0, 0.11), star).Pair()
	},

	Triplets: tripletsEmblem, Rook: rookEmblem, MendedHeart: mendedHeartEmblem, Gatehouse: gatehouseEmblem,
	BrokenWand: brokenWandEmblem, Hourglass: hourglassEmblem, Kettle: kettleEmblem, Mallet: malletEmblem,
	Bonfire: bonfireEmblem, Skip: skipEmblem, Flask: flaskEmblem, Chain: chainEmblem,
	Jewels: jewelsEmblem, Amphora: amphoraEmblem, Paw: pawEmblem, Cactus: cactusEmblem,
	Snowflake: snowflakeEmblem, CompassRose: compassRoseEmblem, Helmet: helmetEmblem, Axe: axeEmblem,
	Diadem: diademEmblem, Pennant: pennantEmblem, Trumpet: trumpetEmblem, Sunrise: sunriseEmblem,
	Calendar: calendarEmblem, Moon: moonEmblem, Pickaxe: pickaxeEmblem, Spin: spinEmblem,
	Cairn: cairnEmblem, Bolt: boltEmblem,
}

func slab(paint kit.Paint, outline ...v2) kit.Part {
	return kit.Extrude(kit.RoundedLoop(0.09, outline...), 0.26, 0.06).Paint(paint)
}
