package field

import (
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// missile is how an attribute's shot flies.
type missile struct {
	model shot.Piece
	size  float32
	// lob is its arc's height as a share of its flight's length, in this many hops.
	lob, hops float32
	// spin is in radians a second. Without it the model points along its path, turned by nose.
	spin, nose float32
	// beads is how many drops or puffs it leaves behind, and streak the length of its trail of light.
	beads  int
	streak float32
}

var missiles = [kind.AttributeCount]missile{
	kind.Plain: {model: shot.Dart, size: 0.95, lob: 0.07, hops: 1, streak: 0.8},
	kind.Water: {model: shot.Drop, size: 0.95, lob: 0.1, hops: 1, beads: 3},
	kind.Fire:  {model: shot.Flame, size: 0.9, nose: -fx.Tau / 4, beads: 3},
	kind.Bomb:  {model: shot.Bomb, size: 0.8, lob: 0.27, hops: 1, spin: 7},
	kind.Ball:  {model: shot.Ball, size: 0.85, lob: 0.11, hops: 3, spin: 14},
	kind.Power: {model: shot.Bolt, size: 0.85, streak: 1.4},
	kind.Wall:  {model: shot.Brick, size: 1.05, lob: 0.2, hops: 1, spin: 6},
	kind.Blood: {model: shot.Fang, size: 0.85, spin: 17, beads: 2},
}

// flight is a shot's path as it stands now: its end follows the target.
type flight struct {
	*missile
	from, to gfx.Vec2
	// rise is its length, up to a limit that keeps long lobs out of the sky.
	length, rise float32
}

func (f flight) at(t float32) gfx.Vec2 {
	hop := fx.Arch(fx.Fract(min(t, 0.999) * f.hops))
	return f.from.Lerp(f.to, t).Sub(gfx.V(0, hop*f.lob*f.rise))
}

func (s *stage) castShots() {
	const mostShots, mostTrails = 260, 70
	if s.Game.Over {
		return
	}
	shots := s.Game.Shots[:min(len(s.Game.Shots), mostShots)]
	for i := range shots {
		s.castShot(&shots[i], i >= len(shots)-s.c.Particles(mostTrails))
	}
}

func (s *stage) castShot(sh *defense.Shot, trailed bool) {
	target := &s.Game.Enemies[sh.TargetIndex]
	tower, now, goal := s.ToScreen(sh.By.Pos), s.between(sh.Prev, sh.Pos), s.between(target.Prev, target.Pos)
	gone, left := now.Sub(tower).Len(), goal.Sub(now).Len()
	t, goal := gone/max(gone+left, 1), s.jostled(target.EnemyTag, goal)
	f := flight{
		missile: &missiles[sh.By.Attribute], length: gone + left, rise: min(gone+left, 7*s.Unit),
		from: s.muzzle(sh.By, tower, goal), to: s.chest(target.EnemyTag, goal),
	}
	perUnit := s.Unit / max(f.length, 1)
	at, age, color := f.at(t), s.since(sh.Fired), paint.AttributeColor(sh.By.Attribute)
	size := f.size * (0.93 + 0.07*float32(sh.By.Star)) * fx.Lerp(0.5, 1, fx.Span(age, 0, 0.08))
	if sh.Crit {
		size *= 1.3
	}
	p := piece{model: f.model, at: at, size: size, angle: f.spin * age}
	if f.spin == 0 {
		p.angle, p.stretch = at.Sub(f.at(t-0.01)).Angle()+f.nose, 0.09*fx.Sin(age*24)
	}
	s.piece(p)
	if !trailed {
		return
	}
	s.stain(tower.Lerp(goal, t), 0.17*size, 0, landscape.Shadow(s.Theme).Fade(0.7))
	if f.streak > 0 {
		s.light(light{shape: streakLight, at: f.at(max(t-0.2*perUnit, 0)), tail: f.at(max(t-(0.2+f.streak)*perUnit, 0)), radius: 0.14 * size, color: color.Fade(0.8)})
	}
	for i := range f.beads {
		behind := (float32(i) + fx.Fract(age*7)) / float32(f.beads)
		if back := t - (0.25+0.75*behind)*perUnit; back > 0 {
			wander := gfx.V(0, 0.07*fx.Sin(age*9-behind*8))
			s.smoke = append(s.smoke, puff{at: s.moved(f.at(back), wander), radius: 0.13 * size * (1 - behind), color: color.Mix(paint.Cream, 0.35), shade: color})
		}
	}
	if f.model == shot.Bomb {
		s.light(light{shape: twinkleLight, at: s.moved(at, gfx.Polar(p.angle-1.35, 0.45*size)), radius: 0.26, angle: age * 9, color: paint.GoldDeep})
	}
}

// muzzle is where a tower's shot at a point of the ground leaves it.
func (s *stage) muzzle(t defense.TowerTag, ground, goal gfx.Vec2) gfx.Vec2 {
	return s.moved(ground, art.Muzzle(towerOf(t), goal.Sub(ground).Angle()))
}

func (s *stage) muzzleFlash(m moment) {
	at, color := s.muzzle(m.Tower, m.at, s.ToScreen(m.Aim)), paint.AttributeColor(m.Tower.Attribute)
	dice := m.dice(0)
	switch m.Tower.Attribute {
	case kind.Bomb, kind.Wall:
		s.cloud(m, at, 0, spray{count: 3, speed: 0.3, size: 0.2, color: paint.Cream})
	case kind.Water, kind.Blood:
		s.droplets(m, at, spray{count: 3, speed: 4.5, size: 0.12, color: color})
	default:
		s.pow(pow{at: at, radius: 0.36, angle: dice.Angle(), t: m.t * 1.4, spikes: 5, color: color})
	}
}
