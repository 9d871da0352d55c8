package field

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/defense"
)

// bodyOf is about the area that an enemy's head and trunk cover.
func (in *instant) bodyOf(e *defense.Enemy) gfx.Rect {
	m, ground := monsterOf(e.EnemyTag), in.groundOf(e)
	width, height := 2*m.Radius()*in.Unit, m.Height()*in.Unit
	return gfx.R(ground.X-width/2, ground.Y-height, width, height)
}

// hitPoint is where blows land on an enemy: on a boss, well below its face.
func (in *instant) hitPoint(e defense.EnemyTag, ground gfx.Vec2) gfx.Vec2 {
	share := float32(0.45)
	if e.Kind == defense.Boss {
		share = 0.22
	}
	return in.above(ground, monsterOf(e).Height()*share)
}

// jostled spreads enemies out as they reach the gate, where the rules put them all on one spot.
func (l Layout) jostled(e defense.EnemyTag, ground gfx.Vec2) gfx.Vec2 {
	const from, to, wide, deep = 6, 1.2, 1.15, 0.9
	dice := fx.Roll(uint64(e.ID), 0)
	aside, back := dice.Between(-wide, wide), dice.Between(0, deep)
	if e.Kind == defense.Boss {
		ground, aside, back = l.wellInside(ground), 0, deep
	}
	offset := gfx.V(back, aside*0.8)
	if l.Portrait {
		offset = gfx.V(aside*1.3, -back*0.7)
	}
	return l.moved(ground, offset.Mul(fx.InOut(fx.Span(ground.Sub(l.Gate()).Len()/l.Unit, from, to))))
}

// wellInside draws a boss further in than it is while it is near its edge, so that all of it is seen.
func (l Layout) wellInside(ground gfx.Vec2) gfx.Vec2 {
	const reach, underBar, over = 1.8, 3.2, 8
	if l.Portrait {
		return l.moved(ground, gfx.V(0, underBar*fx.Span((ground.Y-l.Field.Y)/l.Unit, over, 0)))
	}
	return l.moved(ground, gfx.V(-reach*fx.Span((l.Field.X+l.Field.W-ground.X)/l.Unit, over, 0), 0))
}

// BossAt is where a boss at a point of the field is drawn.
func (l Layout) BossAt(p defense.Point) gfx.Vec2 {
	return l.jostled(defense.EnemyTag{Kind: defense.Boss}, l.ToScreen(p))
}

// groundOf is where an enemy's feet are drawn.
func (in *instant) groundOf(e *defense.Enemy) gfx.Vec2 {
	return in.jostled(e.EnemyTag, in.between(e.Prev, e.Pos))
}
