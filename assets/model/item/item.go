// Package item models the six kinds of equipment.
package item

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
	"mergekeep/sim/kind"
)

// Mesh is an item, posed for display and about one unit across.
func Mesh(kind.Item) model.Mesh { return kit.Cylinder(0.4, 1, 0.1).Paint(kit.Metal(0xFFC83A)).Mesh() }
