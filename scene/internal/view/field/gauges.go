package field

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
)

// gauge is a health bar.
type gauge struct {
	at           gfx.Vec2
	width, share float32
}

func (cr *crowd) drawGauges() {
	const height, line = 0.17, 0.036
	for _, g := range cr.gauges {
		if cr.bossBody.Contains(g.at) {
			continue
		}
		area := gfx.Centered(g.at, g.width*cr.Unit, height*cr.Unit)
		color := paint.Loss.Mix(paint.Gold, fx.Span(g.share, 0.2, 0.45)).Mix(paint.Gain, fx.Span(g.share, 0.5, 0.7))
		cr.c.Quad(cr.c.Passes.Gauge, gfx.Texture{}, gfx.BlendAlpha, gfx.Quad{
			Place: area.Transform(), Size: gfx.V(area.W, area.H),
			Color: color, Color2: paint.Panel, Color3: cr.c.Ink(), Params: [4]float32{max(g.share, 0.06), line * cr.Unit},
		})
	}
}

// showsHealth reports whether an enemy has a health bar. Every hurt one has, except in a swarm that is large or on a road:
// there only a few do, or the bars would hide the bodies.
func (cr *crowd) showsHealth(e *defense.Enemy) bool {
	oneIn := defense.ID(5)
	if e.OnRoad {
		oneIn = 15
	}
	return e.HP < e.MaxHP && (!e.Swarm || e.ID%oneIn == 0 || len(cr.Game.Enemies) < dense && !e.OnRoad)
}
