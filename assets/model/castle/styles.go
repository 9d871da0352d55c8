package castle

import (
	"math"

	"mergekeep/assets/model/internal/kit"
)

// Style is the manner in which a castle is built. Every style keeps a Plan's footprint and its flagpoles.
type Style uint8

// The styles.
const (
	Plain Style = iota
	Toadstool
	Oasis
	Pagoda
	Frost
	Dragon
	Styles = iota
)

// style is what sets one Style apart.
type style struct {
	pale, dark kit.RGB // the two ends of the stones' tones
	coping     kit.RGB // of the walls' merlons
	ground     kit.RGB
	cloth      kit.RGB // of the banner and the gate's shield
	lamp       kit.RGB
	timber     kit.RGB
	tiles      [2]kit.RGB // of the cottage, from its eaves to its ridge
	// roof stands on the origin, and covers a tower of a radius up to the foot of its flagpole at a height.
	roof func(radius, height float32, stage Stage) kit.Part
	// merlon is one tooth of a wall's battlement, centred on the origin.
	merlon func(width float32) kit.Part
	// plant stands on the origin, and is about half a unit wide.
	plant func(stage Stage) kit.Part
	// crest, unless it is nil, stands on top of the gatehouse until the castle is ruined.
	crest func(stage Stage) kit.Part
}

var styles = [Styles]*style{
	Plain: {
		pale: limestone, dark: slate, coping: limestone, ground: 0xD9B98A, cloth: 0xF0384E, lamp: 0xFFD84A, timber: 0xF09A44, tiles: [2]kit.RGB{0xF0583A, 0xFF9A4A},
		roof: tiledRoof, merlon: squareMerlon, plant: shrub,
	},
	Toadstool: {
		pale: 0xFFF3D0, dark: 0x86B060, coping: 0x7CC84A, ground: 0x8FC25A, cloth: 0x3FA84A, lamp: 0xFFD84A, timber: 0xB9783C, tiles: [2]kit.RGB{0x3F9E46, 0x9ADB4E},
		roof: toadstoolRoof, merlon: boulderMerlon, plant: toadstools, crest: toadstoolCrest,
	},
	Oasis: {
		pale: 0xFFE2A0, dark: 0xE08E52, coping: 0xFFF0C8, ground: 0xF2CF8C, cloth: 0x14B8B0, lamp: 0x8FF5FF, timber: 0x22A8B8, tiles: [2]kit.RGB{0x14A8B0, 0x6FF0DC},
		roof: onionRoof, merlon: steppedMerlon, plant: palm, crest: onionCrest,
	},
	Pagoda: {
		pale: 0xFFF8EE, dark: 0xE8765E, coping: jade, ground: 0xCFC6C8, cloth: 0xE02A3C, lamp: 0xFFB43A, timber: 0xE0362E, tiles: [2]kit.RGB{0x1E7F78, 0x46BFA0},
		roof: pagodaRoof, merlon: tiledMerlon, plant: cherryTree, crest: pagodaCrest,
	},
	Frost: {
		pale: 0xF0FCFF, dark: 0x62AEF0, coping: 0x9CE6FF, ground: 0xD4E8FA, cloth: 0x5A50E8, lamp: 0xFF9BEA, timber: 0x7C8CF0, tiles: [2]kit.RGB{0xBFE2FF, 0xFFFFFF},
		roof: iceRoof, merlon: iceMerlon, plant: iceCluster, crest: snowflakeCrest,
	},
	Dragon: {
		pale: 0x8C7CAE, dark: 0x40345E, coping: bone, ground: 0x6C5470, cloth: 0xE0283C, lamp: 0xFF8A1F, timber: 0xB8323A, tiles: [2]kit.RGB{0xB81E36, 0xFF6A2E},
		roof: hornedRoof, merlon: spikeMerlon, plant: dragonEgg, crest: dragonCrest,
	},
}

// sooty darkens a roof's colour stage by stage.
func sooty(c kit.RGB, stage Stage) kit.RGB { return c.Mix(soot, 0.14*float32(stage)) }

// bearing is the angle of a point around the Y axis, in degrees from +Z.
func bearing(p v3) float32 {
	return float32(math.Atan2(float64(p[0]), float64(p[2])) * 180 / math.Pi)
}

func squareMerlon(width float32) kit.Part { return kit.Box(width, 0.28, 0.4, 0.045) }
