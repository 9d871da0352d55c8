package monster

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
)

// Slipstream is the lines of wind behind a speeder. They trail towards +X from the origin.
func Slipstream() model.Mesh {
	gust := func(y, from, to float32) kit.Part { return kit.Tube(0.034, 0.008, xyz{from, y, 0}, xyz{to, y, 0}) }
	return kit.Group(gust(0.2, 0.14, 0.66), gust(0, 0.2, 0.92), gust(-0.2, 0, 0.56)).Paint(kit.Flat(white)).Mesh()
}
