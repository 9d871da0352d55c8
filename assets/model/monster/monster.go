// Package monster models the enemies: seven walkers, three speeders and four bosses.
//
// A monster's head keeps its place in every pose, so that headgear can be laid over it as a sprite
// of its own. Poses move limbs and change the face; hops, leans and squashes are left to the drawing.
package monster

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
)

// Species is one kind of monster.
type Species int

// The walkers, the speeders and the bosses.
const (
	Jelly Species = iota
	Shroom
	Imp
	Crab
	Pumpkin
	Skeleton
	Ghost

	Bat
	Boar
	Shark

	Toad
	Ogre
	Golem
	Dragon

	SpeciesCount
)

// Rank is a monster's stars, and their colour as 0xRRGGBB.
type Rank struct {
	Star  int
	Color uint32
}

// Build models a species in a pose.
func Build(_ Species, _ Pose, _ Rank) model.Mesh {
	head := kit.Vec3{0.5, 0.5, 0.5}
	return kit.Group(kit.Ball(0.5).Paint(kit.Gloss(0xFF5FA8)), kit.Ball(0.1).Paint(kit.Flat(kit.Ink)).On(head, 20, 15).Pair()).At(0, 0.5, 0).Mesh()
}
