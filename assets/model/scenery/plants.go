package scenery

import "mergekeep/assets/model/internal/kit"

// rosette fans leaves out from the ground, each tipped by lean degrees.
func rosette(leaves int, length, lean float32, green kit.RGB) kit.Part {
	blade := kit.Lathe(vec2{0, 0}, vec2{0.16, 0.25}, vec2{0.17, 0.45}, vec2{0.1, 0.75}, vec2{0, 1}).Stretch(length, length, length/2)
	return blade.TurnX(lean).Ring(leaves).Paint(kit.Matte(green))
}

// posy stands three blooms in a rosette.
func posy(blooms ...kit.Part) kit.Part {
	return kit.Group(
		kit.Fuse(rosette(7, 0.48, 58, leaf)),
		blooms[0].At(-0.24, 0.3, 0.1), blooms[1].At(0.02, 0.46, -0.06), blooms[2].Scale(0.85).At(0.25, 0.27, 0.16),
	)
}

func daisies() kit.Part {
	daisy := kit.Group(
		kit.Fuse(kit.Ellipsoid(0.075, 0.03, 0.09).At(0, 0, 0.11).Ring(5)).Paint(kit.Flat(0xFFFBF0)),
		kit.Ellipsoid(0.07, 0.06, 0.07).Paint(kit.Flat(0xFFC52E)).Decal(),
	).TurnX(40)
	return posy(daisy, daisy, daisy)
}

func tulips() kit.Part {
	tulip := func(color kit.RGB) kit.Part {
		return kit.Fuse(kit.Ellipsoid(0.08, 0.14, 0.08).TurnX(12).At(0, 0.04, 0.05).Ring(3)).Paint(kit.Gloss(color))
	}
	return posy(tulip(0xFF6F91), tulip(0xFFD23E), tulip(0xB98CFF))
}

func agave() kit.Part {
	return kit.Group(rosette(7, 0.7, 62, 0x3F9E80), rosette(4, 0.72, 26, 0x6CC79A).TurnY(30))
}

const cactus kit.RGB = 0x3FA65A

func cactusBloom() kit.Part {
	return kit.Fuse(kit.Ellipsoid(0.07, 0.05, 0.1).TurnX(-30).At(0, 0.04, 0.08).Ring(5)).Paint(kit.Matte(0xFF6FA5))
}

func saguaro() kit.Part {
	arm := kit.Tube(0.17, 0.19, vec3{0, 0, 0}, vec3{0.42, 0.04, 0}, vec3{0.6, 0.26, 0}, vec3{0.62, 0.6, 0})
	body := kit.Fuse(kit.Tube(0.25, 0.29, vec3{0, 0.1, 0}, vec3{0, 1.75, 0}), arm.At(0, 0.85, 0), arm.Stretch(-0.95, 0.85, 1).At(0, 0.6, 0))
	rib := kit.Tube(0.018, 0.02, vec3{0, 0.15, 0.245}, vec3{0, 1.75, 0.285}).Paint(kit.Matte(0x25794C)).Decal()
	return kit.Group(body.Paint(kit.Matte(cactus)).Fade(0x86D65E, 0.4, 2), rib.Ring(8).TurnY(20), cactusBloom().At(0.05, 2.02, 0))
}

func barrelCactus() kit.Part {
	barrel := kit.Fuse(kit.Ellipsoid(0.13, 0.28, 0.2).At(0, 0.24, 0.13).Ring(8)).Paint(kit.Matte(cactus)).Fade(0x9ADF63, 0.1, 0.5)
	return kit.Group(barrel, cactusBloom().At(0, 0.52, 0), barrel.Scale(0.6).At(0.42, 0, 0.16))
}

func tumbleweed() kit.Part {
	return kit.Repeat(7, func(i int) kit.Part {
		n := float32(i)
		return kit.Torus(0.36-0.025*n, 0.04).TurnX(90 + 47*n).TurnY(31 * n).TurnZ(77 * n).Paint(kit.Matte(kit.RGB(0xC99550).Mix(0xF0CE8A, n/6)))
	})
}

// butterfly is seen from above with its head up, and pale so that it takes a tint.
func butterfly() kit.Part {
	wing := kit.Fuse(kit.Ellipsoid(0.16, 0.19, 0.03).TurnZ(-30).At(0.17, 0.1, 0), kit.Ellipsoid(0.11, 0.13, 0.03).TurnZ(30).At(0.12, -0.12, 0))
	return kit.Group(wing.Paint(kit.Flat(0xFFFFFF)).Pair(), kit.Ellipsoid(0.035, 0.17, 0.06).Paint(kit.Flat(kit.Ink)))
}
