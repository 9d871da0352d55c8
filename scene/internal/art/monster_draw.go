package art

import (
	"mergekeep/assets/model/monster"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
)

// MonsterPose is everything that moves a monster at one instant.
type MonsterPose struct {
	// Stride is the distance walked so far in model units, plus any offset. It drives the walk cycle.
	Stride float32
	// Portrait turns the monster to walk down the screen instead of to the left.
	Portrait bool
	// Strike is 0 between blows, and runs to 1 through one.
	Strike float32
	// Hurt is 1 at a hit, and falls to 0.
	Hurt float32
	// Death is 0 in life, and runs to 1, at which the monster is gone.
	Death float32
	// Time is in seconds.
	Time float32
	// Tint multiplies the colours, unless it is zero. Wash covers them by its alpha.
	Tint, Wash gfx.Color
}

// DrawMonster draws a monster, without its shadow. Unit is the length of one model unit.
func DrawMonster(c *paint.Canvas, m Monster, feet gfx.Vec2, unit float32, pose MonsterPose) {
	if pose.Tint == (gfx.Color{}) {
		pose.Tint = gfx.White
	}
	unit *= m.Height()
	c.Sprite(c.Bake(toon.Key{Name: "monster"}, unit, monsterFigure), gfx.Place(feet, 0, unit, unit), pose.Tint.Fade(1-pose.Death), pose.Wash)
}

// MonsterIcon fits a monster's picture into an area.
func MonsterIcon(c *paint.Canvas, m Monster, area gfx.Rect) {
	DrawMonster(c, m, area.At(0.5, 1), area.H/m.Height(), MonsterPose{})
}

// MonsterSheet fills the frame with every species.
func MonsterSheet(c *paint.Canvas) { MonsterIcon(c, Monster{}, c.Frame()) }

func monsterFigure(toon.Key) toon.Figure {
	return toon.Figure{Mesh: monster.Build(monster.Jelly, monster.Pose{}, monster.Rank{}), Yaw: -35, Pitch: Pitch}
}
