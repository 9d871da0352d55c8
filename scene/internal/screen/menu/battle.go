package menu

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
)

// duel is a tower and the endless file of monsters that it holds off. Places are shares of the stage.
type duel struct {
	tower   art.Tower
	monster art.Monster
	// The tower stands at x, and the monsters fall at fallX, both on the lane at y.
	x, fallX, y float32
	// period is the seconds from one kill to the next, and offset how far into one the scene opens.
	period, offset float32
}

// From the back to the front.
var duels = [...]duel{
	{art.Tower{Attribute: kind.Bomb, Level: 12, Star: 3}, art.Monster{Level: 3, Star: 1}, 0.31, 0.6, 0.2, 3.9, 0.75},
	{art.Tower{Attribute: kind.Water, Level: 12, Star: 2}, art.Monster{Level: 2, Star: 1}, 0.43, 0.66, 0.52, 3.3, 0.35},
	{art.Tower{Attribute: kind.Fire, Level: 30, Star: 4}, art.Monster{Level: 1, Star: 1}, 0.3, 0.57, 0.9, 3, 0.85},
}

var boss = art.Monster{Level: 20, Star: 1, Boss: true}

const (
	shotsPerKill = 3
	shotFlight   = 0.4 // seconds
	deathSeconds = 0.5
	marchSpeed   = 0.85 // model units a second
)

// battle is the title's diorama at one instant.
type battle struct {
	*paint.Canvas
	stage gfx.Rect
	unit  float32
	time  float32
}

func newBattle(c *paint.Canvas, stage gfx.Rect, time float32) battle {
	return battle{c, stage, min(stage.H*0.39, stage.W*0.115), time}
}

func (b battle) gate() gfx.Vec2 { return b.stage.At(0.17, 0.45) }

// site lays a landscape around the stage.
func (b battle) site(theme profile.Theme) landscape.Site {
	return landscape.Site{Theme: theme, Area: b.Frame(), Field: b.stage, Gate: b.gate(), Unit: b.unit * 0.7}
}

// draw stands the castle, its towers and their enemies on the stage.
func (b battle) draw() {
	art.DrawCastle(b.Canvas, b.gate(), b.unit*0.7, art.CastlePose{Health: 1, Time: b.time})
	b.shadow(b.stage.At(0.89, 0.2), boss.Radius())
	art.DrawMonster(b.Canvas, boss, b.stage.At(0.89, 0.2), b.unit*0.85, art.MonsterPose{Time: b.time})
	for _, d := range duels {
		b.drawMonsters(d)
		b.drawTower(d)
	}
	for _, d := range duels {
		b.drawShot(d)
	}
}

func (b battle) shadow(feet gfx.Vec2, radius float32) {
	b.Shadow(feet, radius*b.unit, radius*b.unit*0.42, b.Ink().Fade(0.3))
}

// sinceKill and sinceHit are ages in seconds. Every third hit is a kill.
func (b battle) sinceKill(d duel) float32 { return fx.Fract(b.time/d.period+d.offset) * d.period }
func (b battle) sinceHit(d duel) float32 {
	return fx.Fract(b.sinceKill(d)/d.interval()) * d.interval()
}
func (d duel) interval() float32 { return d.period / shotsPerKill }

// feet is where the monster stands that has some seconds left to live.
func (b battle) feet(d duel, left float32) gfx.Vec2 {
	return b.stage.At(d.fallX, d.y).Add(gfx.V(max(left, 0)*marchSpeed*b.unit, 0))
}

func (b battle) drawMonsters(d duel) {
	sinceKill := b.sinceKill(d)
	if sinceKill < deathSeconds {
		art.DrawMonster(b.Canvas, d.monster, b.feet(d, 0), b.unit, art.MonsterPose{Death: sinceKill / deathSeconds, Time: b.time})
	}
	for left := d.period - sinceKill; b.feet(d, left).X < b.Size.X+b.unit; left += d.period {
		pose := art.MonsterPose{Stride: (100 - left) * marchSpeed, Time: b.time}
		if left < d.period-d.interval() {
			pose.Hurt = 1 - fx.Span(b.sinceHit(d), 0, 0.25)
		}
		b.shadow(b.feet(d, left), d.monster.Radius())
		art.DrawMonster(b.Canvas, d.monster, b.feet(d, left), b.unit, pose)
	}
}

// aim points a little towards the camera, which shows the faces.
const aim = 0.6

func (b battle) drawTower(d duel) {
	sinceShot := fx.Fract((b.sinceHit(d)+shotFlight)/d.interval()) * d.interval()
	b.shadow(b.stage.At(d.x, d.y), 0.8)
	art.DrawTower(b.Canvas, d.tower, b.stage.At(d.x, d.y), b.unit, art.TowerPose{
		Aim: aim, Time: b.time, Recoil: fx.Pulse(sinceShot, 0.04, 0.35), WindUp: fx.In(fx.Span(sinceShot, d.interval()-0.3, d.interval())),
	})
}

// drawShot draws the shot in flight, and the burst of the one before.
func (b battle) drawShot(d duel) {
	color, sinceHit := paint.AttributeColor(d.tower.Attribute), b.sinceHit(d)
	left := d.period - b.sinceKill(d)
	chest := gfx.V(0, -d.monster.Height()*b.unit/2)

	if flown := 1 - (d.interval()-sinceHit)/shotFlight; flown > 0 {
		from := b.stage.At(d.x, d.y).Add(art.Muzzle(d.tower, aim).Mul(b.unit))
		to := b.feet(d, left-(d.interval()-sinceHit)).Add(chest)
		over := from.Lerp(to, 0.5).Sub(gfx.V(0, b.unit*0.8))
		const beads = 7
		b.Glow(fx.Curve(from, over, to, flown), b.unit*0.7, b.unit*0.7, color)
		for i := range beads {
			share := float32(i+1) / beads
			style := paint.BoxStyle{Top: paint.Lighten(color).Fade(share)}
			if i == beads-1 {
				style = paint.BoxStyle{Top: paint.Cream, Bottom: color, Line: b.unit * 0.035}
			}
			b.Disc(fx.Curve(from, over, to, max(flown-0.3*(1-share), 0)), b.unit*0.19*share, style)
		}
	}

	const burstSeconds = 0.45
	if burst := sinceHit / burstSeconds; burst < 1 {
		at := b.feet(d, fx.Fract((left+sinceHit)/d.period+0.001)*d.period).Add(chest)
		reach := b.unit * fx.Out(burst)
		b.Shockwave(at, reach*0.8, reach*0.8, 0.3, color.Fade(1-burst))
		for i := range b.Particles(7) {
			dice := fx.Roll(uint64(d.tower.Attribute), i)
			b.Twinkle(at.Add(gfx.Polar(dice.Angle(), reach*dice.Between(0.5, 1.1))), b.unit*0.3*(1-burst), 0, paint.Lighten(color))
		}
	}
}
