package treasure

import "mergekeep/assets/model/internal/kit"

const (
	wallHeight = MouthHeight - footHeight
	hingeY     = MouthHeight + lidGap/2
	hingeZ     = -MouthDepth/2 - 0.13
	hingeX     = 0.62
)

func (d design) wholeBody() kit.Part {
	box := kit.Group(d.walls(), d.posts(), d.rim(footHeight), d.handle().Pair())
	narrowing := 1 - d.taper*wallHeight
	feet := d.foot.At(MouthWidth/2*narrowing-0.06, 0, MouthDepth/2*narrowing-0.06).Pair().Ring(2)
	return kit.Group(d.tapered(box), d.rim(MouthHeight-rimHeight), feet, d.hingeLeaf().Pair(), d.body)
}

// tapered narrows a part of the box towards its foot.
func (d design) tapered(p kit.Part) kit.Part {
	return p.At(0, -MouthHeight, 0).Taper(d.taper).At(0, MouthHeight, 0)
}

func (d design) walls() kit.Part {
	const rows, tuck = 3, 0.12 // the planks run a little way under the rims
	const width = (wallHeight - 2*tuck) / rows
	wall := func(length, out float32, first int) kit.Part {
		return kit.Repeat(rows, func(i int) kit.Part {
			return d.plank(length-0.1, width, d.wood, first+i).At(0, footHeight+tuck+width*(float32(i)+0.5), out-plankThick/2)
		})
	}
	floor := kit.Box(MouthWidth-0.1, plankThick, MouthDepth-0.1, 0.02).Paint(d.board(d.wood)).At(0, footHeight+plankThick/2+0.02, 0)
	return kit.Group(
		wall(MouthWidth, MouthDepth/2, 0), wall(MouthDepth, MouthWidth/2, 3).TurnY(90),
		wall(MouthWidth, MouthDepth/2, 6).TurnY(180), wall(MouthDepth, MouthWidth/2, 9).TurnY(270), floor,
	)
}

func (d design) posts() kit.Part {
	const side, x, z = 0.29, MouthWidth/2 - 0.09, MouthDepth/2 - 0.09
	post := kit.Box(side, wallHeight-0.1, side, 0.05).Paint(d.trim).At(x, footHeight+wallHeight/2, z)
	studs := kit.Repeat(2, func(i int) kit.Part {
		y, stud := footHeight+wallHeight*(0.36+0.28*float32(i)), rivet(0.056, d.studs)
		return kit.Group(stud.At(x, y, z+side/2), stud.TurnY(90).At(x+side/2, y, z))
	})
	return kit.Group(post, studs).Pair().Ring(2)
}

// handle is a ring that hangs from a boss on the right side.
func (d design) handle() kit.Part {
	plate := kit.Cylinder(0.17, 0.06, 0.025).TurnX(90).Paint(d.trim)
	boss := kit.Ball(0.095).Paint(d.studs).At(0, 0, 0.1)
	ring := kit.Torus(0.2, 0.05).Paint(d.trim).TurnX(90).At(0, -0.18, 0).TurnX(-16).At(0, 0, 0.11)
	return kit.Group(plate, boss, ring).TurnY(90).At(MouthWidth/2, footHeight+wallHeight*0.64, 0)
}

// hingeLeaf is the box's half of the right hinge: two knuckles on a strap.
func (d design) hingeLeaf() kit.Part {
	strap := kit.Extrude(kit.RoundedLoop(0.05, kit.Symmetric(v2{0, -0.56}, v2{0.17, -0.38}, v2{0.17, 0})...), 0.07, 0.025).Paint(d.trim)
	studded := kit.Group(strap, rivet(0.05, d.studs).At(0, -0.33, 0.035)).TurnX(6).TurnY(180).At(0, 0, 0.04)
	return kit.Group(d.knuckle().At(0.14, 0, 0).Pair(), studded).At(hingeX, hingeY, hingeZ)
}

func (d design) knuckle() kit.Part {
	return kit.Cylinder(0.095, 0.13, 0.03).At(0, -0.065, 0).TurnZ(90).Paint(d.trim)
}

func (d design) bodyLining() kit.Part {
	const height, thick, sunk = wallHeight - 0.16, 0.04, 0.055
	long := kit.Box(MouthWidth-2*plankThick, height, thick, 0.01).At(0, 0, MouthDepth/2-sunk)
	short := kit.Box(thick, height, MouthDepth-2*plankThick, 0.01).At(MouthWidth/2-sunk, 0, 0)
	return d.tapered(kit.Group(long, short).Ring(2).At(0, footHeight+wallHeight/2, 0))
}
