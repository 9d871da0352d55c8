package art

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// CastlePose is the castle's state at one instant.
type CastlePose struct {
	// Health runs from 0, ruined, to 1.
	Health float32
	// Portrait turns the castle to face the top of the screen.
	Portrait bool
	// Time, in seconds, drives its flags, flames and smoke.
	Time float32
	// Wash covers the castle by its alpha.
	Wash gfx.Color
}

// DrawCastle draws the castle behind the ground in front of its gate. Unit is the towers' unit.
func DrawCastle(c *paint.Canvas, gate gfx.Vec2, unit float32, _ CastlePose) {
	c.Rect(gfx.R(gate.X-2.4*unit, gate.Y-4*unit, 2.4*unit, 6*unit), paint.Lavender)
}
