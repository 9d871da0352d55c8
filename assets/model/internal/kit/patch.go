package kit

// Patch fills an outline in the XY plane with triangles that face +Z and are no longer than fineness,
// so that Warp can wrap it over a curve: a marking, a drawn eye. The outline is as for Extrude.
func Patch(outline []Vec2, fineness float32) Part {
	outline = counterClockwise(outline)
	var pc piece
	for _, t := range triangulate(outline) {
		a, b, c := outline[t[0]], outline[t[1]], outline[t[2]]
		cuts := 1 + uint32(max(b.Sub(a).Len(), c.Sub(b).Len(), a.Sub(c).Len())/fineness)
		down, across := b.Sub(a).Mul(1/float32(cuts)), c.Sub(b).Mul(1/float32(cuts))
		for row := range cuts + 1 {
			for column := range row + 1 {
				i := pc.add(a.Add(down.Mul(float32(row))).Add(across.Mul(float32(column))).Vec3(0), Vec3{0, 0, 1})
				if column > 0 {
					pc.triangle(i-1, i, i-row-1)
				}
				if column > 0 && column < row {
					pc.triangle(i, i-row, i-row-1)
				}
			}
		}
	}
	return pc.part()
}
