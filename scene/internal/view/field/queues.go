package field

import (
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
)

// queues holds a frame's drawing by shader. They keep their room from frame to frame.
type queues struct {
	stains, smoke       []puff
	pows                []pow
	pieces, missiles    []piece
	floorLights, lights []light
	gauges              []gauge
	labels              []label
	actors              []actor
	monsters            []monsterActor
	towers              []towerActor
	nudges              []towerNudge
}

func (q *queues) empty() {
	*q = queues{
		q.stains[:0], q.smoke[:0], q.pows[:0], q.pieces[:0], q.missiles[:0], q.floorLights[:0], q.lights[:0],
		q.gauges[:0], q.labels[:0], q.actors[:0], q.monsters[:0], q.towers[:0], q.nudges[:0],
	}
}

// puff is a ball of smoke or liquid, or a stain on the ground.
type puff struct {
	at           gfx.Vec2
	radius       float32
	color, shade gfx.Color
	// flat squashes it, lumps roughens its edge, turn sets them apart and eaten wears it away; all run from 0 to 1.
	flat, lumps, turn, eaten float32
	// line is the width of a darker rim, in model units.
	line float32
}

func (s *stage) stain(at gfx.Vec2, radius, lumps float32, color gfx.Color) {
	s.stains = append(s.stains, puff{at: at, radius: radius, color: color, shade: color, flat: 1 - groundSlant, lumps: lumps, turn: 0.4})
}

func (s *stage) drawPuffs(puffs []puff) {
	for i := range puffs {
		p := &puffs[i]
		quad := paint.UnitDisc(gfx.Place(p.at, 0, p.radius*s.Unit, p.radius*s.Unit*(1-p.flat)), p.color, [4]float32{p.lumps, p.turn, p.eaten})
		quad.Color2, quad.Color3 = p.shade, p.shade
		if p.line > 0 {
			quad.Color3, quad.Params[3] = p.shade.Mix(s.c.Ink(), 0.4), p.line/max(p.radius, p.line)
		}
		s.c.Quad(s.c.Passes.Puff, gfx.Texture{}, gfx.BlendAlpha, quad)
	}
}

// pow is the spiky star of a blow, which springs open and burns out from the middle as t runs to 1.
type pow struct {
	at               gfx.Vec2
	radius, angle, t float32
	spikes           int
	color            gfx.Color
}

func (s *stage) pow(p pow) {
	if p.t < 1 {
		s.pows = append(s.pows, p)
	}
}

func (s *stage) drawPows() {
	const depth = 0.58
	for _, p := range s.pows {
		radius := p.radius * s.Unit * fx.Lerp(0.45, 1, fx.Out(p.t))
		color := p.color.Mix(paint.Cream, 0.3+0.6*s.c.Comfort.Flashes)
		quad := paint.UnitDisc(gfx.Place(p.at, p.angle, radius, radius), color, [4]float32{float32(p.spikes), depth, 0.9 * fx.Span(p.t, 0.3, 1)})
		quad.Color2 = p.color
		s.c.Quad(s.c.Passes.Pow, gfx.Texture{}, gfx.BlendAlpha, quad)
	}
}

// piece is a baked shot, mark or scrap. A zero tint leaves its colours, and wash covers them and its outline.
type piece struct {
	model shot.Piece
	at    gfx.Vec2
	// stretch makes it longer and thinner.
	size, angle, stretch float32
	tint, wash           gfx.Color
}

func (s *stage) piece(p piece) { s.pieces = append(s.pieces, p) }

func (s *stage) drawPieces(pieces []piece) {
	for i := range pieces {
		p := &pieces[i]
		if s.sprites[p.model].Bounds.W == 0 {
			s.sprites[p.model] = s.c.Bake(toon.Key{Name: "shot", Variant: [3]int16{int16(p.model)}}, s.Unit*1.2, pieceFigure)
		}
		tint, size := p.tint, p.size*s.Unit
		if tint == (gfx.Color{}) {
			tint = gfx.White
		}
		s.c.Sprite(s.sprites[p.model], gfx.Place(p.at, p.angle, size*(1+p.stretch), size/(1+p.stretch)), tint, p.wash)
	}
}

func pieceFigure(key toon.Key) toon.Figure {
	model := shot.Piece(key.Variant[0])
	figure := toon.Figure{Mesh: shot.Build(model), Line: 0.036}
	switch model {
	case shot.Barricade:
		figure.Pitch = 24
	case shot.Trail:
		figure.Line = 0.01
	case shot.Trophy:
		figure.Line = 0.08
	case shot.Flame, shot.Smoke:
		figure.Line = 0.022
	}
	return figure
}

// gauge is a health bar.
type gauge struct {
	at           gfx.Vec2
	width, share float32
}

func (s *stage) drawGauges() {
	const height, line = 0.17, 0.036
	for _, g := range s.gauges {
		if s.bossBody.Contains(g.at) {
			continue
		}
		area := gfx.Centered(g.at, g.width*s.Unit, height*s.Unit)
		color := paint.Loss.Mix(paint.Gold, fx.Span(g.share, 0.2, 0.45)).Mix(paint.Gain, fx.Span(g.share, 0.5, 0.7))
		s.c.Quad(s.c.Passes.Gauge, gfx.Texture{}, gfx.BlendAlpha, gfx.Quad{
			Place: area.Transform(), Size: gfx.V(area.W, area.H),
			Color: color, Color2: paint.Panel, Color3: s.c.Ink(), Params: [4]float32{max(g.share, 0.06), line * s.Unit},
		})
	}
}
