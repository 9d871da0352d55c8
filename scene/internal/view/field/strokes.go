package field

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// stroke is one straight piece of a tongue or a bolt, with round ends. Its width is in model units.
type stroke struct {
	from, to         gfx.Vec2
	width            float32
	edge, fill, core gfx.Color
}

func (b *brush) stroke(s stroke) {
	if s.width > 0 {
		b.strokes = append(b.strokes, s)
	}
}

// drawStrokes draws every edge before any fill, so that strokes which meet look like one line.
func (b *brush) drawStrokes() {
	const line = 0.08
	for pass := range 3 {
		for _, s := range b.strokes {
			width, color := [...]float32{s.width + line, s.width, s.width * 0.42}[pass], [...]gfx.Color{s.edge, s.fill, s.core}[pass]
			b.c.Line(s.from, s.to, width*b.Unit, paint.BoxStyle{Top: color})
		}
	}
}

// bolt strikes from one point to another along a jagged line with a white core, and thins as its moment ends.
func (ps *particles) bolt(m moment, from, to gfx.Vec2, color gfx.Color) {
	dice, along := m.dice(900), to.Sub(from)
	joints := min(2+int(along.Len()/ps.Unit*1.6), 12)
	aside := gfx.V(-along.Y, along.X).Mul(ps.Unit / max(along.Len(), 1))
	last := from
	for i := range joints {
		t := float32(i+1) / float32(joints)
		next := from.Lerp(to, t).Add(aside.Mul(float32(i%2*2-1) * dice.Between(0.08, 0.34) * min(1, 3*fx.Arch(t))))
		ps.brush.stroke(stroke{last, next, 0.15 * shrink(m.t) * ps.closeUpScale(), color.Mix(ps.c.Ink(), 0.55), color, gfx.White})
		last = next
	}
}

// dots marks an arc between two points with beads that drift along it. Its height is in model units.
func (b *brush) dots(from, to gfx.Vec2, height float32, color gfx.Color) {
	const gap, most = 0.42, 80
	count := min(int(to.Sub(from).Len()/b.Unit/gap)+1, most)
	for i := range count {
		t := (float32(i) + fx.Fract(b.wall*2)) / float32(count)
		b.groundPuff(puff{at: b.lobbed(from, to, height, t), radius: 0.115 * min(1, 6*fx.Arch(t)), color: color, shade: color, line: 0.035})
	}
}
