package field

import (
	"math"

	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// shotStyle is how an attribute's shot flies.
type shotStyle struct {
	model shot.Piece
	size  float32
	// lob is its arc's height as a share of its flight's length, in this many hops.
	lob, hops float32
	// spin is in radians a second. Without it the model points along its path, turned by nose.
	spin, nose float32
	// trail is the length of the ribbon behind it, in model units, and hue the ribbon's colour.
	trail float32
	hue   uint32
}

var shotStyles = [kind.AttributeCount]shotStyle{
	kind.Plain: {model: shot.Dart, size: 0.72, lob: 0.04, hops: 1, trail: 1, hue: 0xFFFFFF},
	kind.Water: {model: shot.Drop, size: 0.64, lob: 0.06, hops: 1, trail: 1.2, hue: 0x7ADCFF},
	kind.Fire:  {model: shot.Flame, size: 0.6, nose: -fx.Tau / 4, trail: 1.3, hue: 0xFF8A2A},
	kind.Bomb:  {model: shot.Bomb, size: 0.52, lob: 0.11, hops: 1, spin: 7, trail: 1.1, hue: 0xF4ECFF},
	kind.Ball:  {model: shot.Ball, size: 0.6, lob: 0.07, hops: 3, spin: 14, trail: 0.7, hue: 0xE4FFA0},
	kind.Power: {model: shot.Bolt, size: 0.6, trail: 1.7, hue: 0xFFF07A},
	kind.Wall:  {model: shot.Brick, size: 0.68, lob: 0.1, hops: 1, spin: 6, trail: 0.9, hue: 0xFFE9C4},
	kind.Blood: {model: shot.Fang, size: 0.58, spin: 17, trail: 1.1, hue: 0xFF6C8E},
}

// flight is a shot's path as it stands now: its end follows the target.
type flight struct {
	*shotStyle
	from, to gfx.Vec2
	// rise is its length, up to a limit that keeps long lobs out of the sky.
	length, rise float32
}

func (f flight) at(t float32) gfx.Vec2 {
	hop := fx.Arch(fx.Fract(min(t, 0.999) * f.hops))
	return f.from.Lerp(f.to, t).Sub(gfx.V(0, hop*f.lob*f.rise))
}

func addShots(s *stage) {
	const mostShots, mostTrails = 260, 120
	if s.Game.Over {
		return
	}
	shots := s.Game.Shots[:min(len(s.Game.Shots), mostShots)]
	for i := range shots {
		addShot(s, &shots[i], i >= len(shots)-s.c.Particles(mostTrails))
	}
}

func addShot(s *stage, sh *defense.Shot, trailed bool) {
	target := &s.Game.Enemies[sh.TargetIndex]
	tower, now, goal := s.ToScreen(sh.By.Pos), s.between(sh.Prev, sh.Pos), s.between(target.Prev, target.Pos)
	gone, left := now.Sub(tower).Len(), goal.Sub(now).Len()
	t, goal := gone/max(gone+left, 1), s.jostled(target.EnemyTag, goal)
	f := flight{
		shotStyle: &shotStyles[sh.By.Attribute], length: gone + left, rise: min(gone+left, 7*s.Unit),
		from: s.muzzle(sh.By, tower, goal), to: s.hitPoint(target.EnemyTag, goal),
	}
	at, age := f.at(t), s.since(sh.Fired)
	size := f.size * (0.93 + 0.07*float32(sh.By.Star)) * fx.Lerp(0.5, 1, fx.Span(age, 0, 0.08))
	size *= s.closeUpScale()
	if sh.Crit {
		size *= 1.3
	}
	p := piece{model: f.model, at: at, size: size, angle: f.spin * age}
	if f.spin == 0 {
		p.angle, p.stretch = at.Sub(f.at(t-0.01)).Angle()+f.nose, 0.09*fx.Sin(age*24)
	}
	if trailed {
		s.brush.stain(tower.Lerp(goal, t), 0.3*size, 0, landscape.Shadow(s.Theme))
		addTrail(s, f.at(max(t-f.trail*s.Unit/max(f.length, 1), 0)), at, 1.9*size, gfx.Hex(f.hue))
	}
	s.brush.missile(p)
}

// addTrail stretches a ribbon from where a shot has been to where it is.
func addTrail(s *stage, tail, head gfx.Vec2, width float32, color gfx.Color) {
	along := head.Sub(tail)
	if size := float32(math.Sqrt(float64(along.Len() / s.Unit * width))); size > 0 {
		s.brush.missile(piece{model: shot.Trail, at: head, angle: along.Angle(), size: size, stretch: size/width - 1, tint: gfx.White.Fade(0.75), wash: color})
	}
}

// muzzle is where a tower's shot at a point of the ground leaves it.
func (in *instant) muzzle(t defense.TowerTag, ground, goal gfx.Vec2) gfx.Vec2 {
	return in.moved(ground, art.Muzzle(art.TowerOf(t), goal.Sub(ground).Angle()).Mul(in.towerScale))
}

func muzzleFlash(s *stage, m moment) {
	at, color := s.muzzle(m.Tower, m.at, s.ToScreen(m.Aim)), paint.AttributeColor(m.Tower.Attribute)
	dice := m.dice(0)
	switch m.Tower.Attribute {
	case kind.Bomb, kind.Wall:
		s.particles.cloud(m, at, 0, spray{count: 3, speed: 0.3, size: 0.2, color: paint.Cream})
	case kind.Water, kind.Blood:
		s.particles.droplets(m, at, spray{count: 3, speed: 4.5, size: 0.12, color: color})
	default:
		s.brush.starburst(starburst{at: at, radius: 0.36, angle: dice.Angle(), t: m.t * 1.4, spikes: 5, color: color})
	}
}
