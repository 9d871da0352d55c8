// Package reaction models the moment at which two attributes meet, as a small scene that stands on the origin.
package reaction

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/internal/kit"
)

type xyz = kit.Vec3

var builders = map[string]func() kit.Part{"steam": steam, "shatter": shatter, "wildfire": wildfire, "bounce": bounce}

// Mesh is the reaction with a name: "steam", "shatter", "wildfire" or "bounce". It is about two units wide and tall.
func Mesh(name string) model.Mesh { return builders[name]().Mesh() }

var water = kit.Gloss(0x2FB0FF)

// drop is a drop of water that stands on the origin.
func drop(radius float32) kit.Part {
	profile := append(kit.Arc(kit.Vec2{0, 1}, 1, -90, 30, 10), kit.Vec2{0.38, 2.25}, kit.Vec2{0, 3})
	return kit.Lathe(profile...).Paint(water).Fade(0xA8E8FF, 0.6, 3).Scale(radius)
}

// splash is a puddle with a crown of drops that fly outwards.
func splash(radius float32) kit.Part {
	return kit.Group(
		kit.Cylinder(0.95, 0.1, 0.04).Paint(water),
		kit.Torus(0.62, 0.11).Paint(kit.Gloss(0x8FDDFF)).At(0, 0.12, 0),
		drop(0.15).TurnX(215).At(0, 0.68, 0.95).Ring(7),
	).Scale(radius)
}

// flame is one tongue of fire, a unit tall, with a bright heart on both sides.
func flame() kit.Part {
	tongue := func(radius, height float32) kit.Part {
		profile := append(kit.Arc(kit.Vec2{0, radius}, radius, -90, 20, 8), kit.Vec2{radius * 0.45, height * 0.68}, kit.Vec2{0, height})
		return kit.Lathe(profile...).Warp(func(p xyz) xyz { return xyz{p[0] + 0.07*kit.Sin(420*p[1]/height)*p[1], p[1], p[2]} })
	}
	outer := kit.Fuse(tongue(0.28, 1), tongue(0.15, 0.62).TurnZ(-24).At(0.1, 0.06, 0), tongue(0.14, 0.5).TurnZ(28).At(-0.1, 0.06, 0))
	return kit.Group(
		outer.Stretch(1, 1, 0.7).Paint(kit.Chalk(0xFFA21F)).Fade(0xFF3D24, 0.2, 0.85),
		tongue(0.16, 0.54).Stretch(1, 1, 1.45).At(0, 0.07, 0).Paint(kit.Flat(0xFFE866)).Decal(),
	)
}

func puff(size float32) kit.Part {
	return kit.Fuse(
		kit.Ball(0.5), kit.Ball(0.36).At(-0.5, -0.1, 0.05), kit.Ball(0.38).At(0.5, -0.08, 0), kit.Ball(0.33).At(0.1, -0.16, 0.4), kit.Ball(0.33).At(-0.1, -0.14, -0.4),
	).Paint(kit.Chalk(0xCFE4FF)).Fade(0xFFFFFF, -0.4, 0.2).Scale(size)
}

func steam() kit.Part {
	wisp := kit.Tube(0.04, 0.1, xyz{0.3, 0.5, 0}, xyz{0.5, 0.75, 0}, xyz{0.36, 1, 0}, xyz{0.5, 1.3, 0}).Paint(kit.Chalk(0xEAF4FF))
	return kit.Group(
		splash(0.85), flame().Scale(1.15).At(0, 0.08, 0), wisp.Pair(),
		puff(0.92).At(0, 1.65, 0), puff(0.34).At(-0.88, 1.12, 0.1), puff(0.28).At(0.9, 1.02, -0.1),
	)
}

func shatter() kit.Part {
	clay := [...]kit.RGB{0xE08A4E, 0xC96B42, 0xEBA868}
	brick := func(i int) kit.Part { return kit.Box(0.46, 0.26, 0.34, 0.05).Paint(kit.Matte(clay[i%len(clay)])) }
	// Each half of the wall leans away from the blow.
	half := kit.Group(
		brick(0).At(-0.48, 0.13, 0), brick(1).At(0, 0.13, 0), brick(2).At(-0.26, 0.4, 0), brick(1).Stretch(0.5, 1, 1).At(0.1, 0.4, 0), brick(0).At(-0.02, 0.67, 0),
	).At(-0.23, 0, 0).TurnZ(-14).At(0.98, 0, 0)
	flying := kit.Repeat(6, func(i int) kit.Part {
		n := float32(i)
		return brick(i).Scale(0.8-0.14*float32(i%3)).TurnX(50*n).TurnY(35*n).At(0, 1.15+0.2*float32(i%2), 0.3*kit.Cos(150*n)).TurnZ([...]float32{-52, -36, -22, 24, 38, 54}[i]).At(0, 0.35, 0)
	})
	zigzag := []kit.Vec2{{0, 0}, {0.46, 0.95}, {0.14, 0.9}, {0.42, 1.7}, {-0.12, 1.7}, {-0.34, 0.62}, {0, 0.68}}
	return kit.Group(
		half.Pair(), flying,
		kit.Emboss(kit.Star(8, 0.62, 0.3), 0.12).Paint(kit.Flat(0xFFF6C8)).At(0, 0.6, -0.12),
		kit.Extrude(zigzag, 0.24, 0.06).Paint(kit.Chalk(0xFFE14A)).Fade(0xFFA81F, 0.3, 1.7).At(0, 0.3, 0.16),
	)
}

func wildfire() kit.Part {
	bomb := kit.Group(
		kit.Ball(0.56).Paint(kit.Gloss(0x54478F)),
		kit.Cylinder(0.19, 0.18, 0.04).At(0, 0.5, 0).Paint(kit.Metal(0xFFC53E)),
		kit.Tube(0.05, 0.05, xyz{0, 0.65, 0}, xyz{0.03, 0.8, 0}, xyz{0.16, 0.9, 0}).Paint(kit.Matte(0xF5E2B0)),
		kit.Emboss(kit.Star(6, 0.24, 0.11), 0.1).Paint(kit.Flat(0xFFE866)).At(0.24, 0.96, 0),
	)
	const flames = 7
	ring := kit.Repeat(flames, func(i int) kit.Part {
		around := 360 * float32(i) / flames
		return flame().Scale(0.95-0.3*kit.Cos(around)).TurnY(-around).TurnX(14).At(0, 0.04, 0.74).TurnY(around)
	})
	return kit.Group(kit.Cylinder(0.95, 0.08, 0.03).Paint(kit.Matte(0x7A2E3A)), bomb.TurnZ(-14).At(0, 1, 0), ring)
}

func bounce() kit.Part {
	const lime = 0xA4F03C
	hop := func(from, to, height float32, dots int) kit.Part {
		return kit.Repeat(dots, func(i int) kit.Part {
			t := float32(i+1) / float32(dots+1)
			return kit.Ball(0.05+0.04*t).Paint(kit.Chalk(0xE6FFB0)).At(from+(to-from)*t, 0.35+4*height*t*(1-t), 0)
		})
	}
	ball := kit.Group(kit.Ball(0.42).Paint(kit.Gloss(lime)), kit.Torus(0.36, 0.085).TurnZ(25).TurnX(25).Paint(kit.Flat(0xFFFFFF)).Decal())
	return kit.Group(
		splash(0.36).At(-0.76, 0, -0.1), splash(0.5).At(0.02, 0, 0.36), splash(0.36).At(0.78, 0, -0.1),
		drop(0.11).At(-0.76, 0.05, -0.1), drop(0.16).At(0.02, 0.05, 0.36), drop(0.11).At(0.78, 0.05, -0.1),
		hop(-0.8, -0.04, 0.85, 6),
		kit.Tube(0.02, 0.2, xyz{0.04, 0.6, 0.2}, xyz{0.14, 1.05, 0.12}, xyz{0.36, 1.45, 0}).Paint(kit.Chalk(0xE6FFB0)),
		ball.At(0.48, 1.58, 0),
	)
}
