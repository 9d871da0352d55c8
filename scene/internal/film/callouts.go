package film

import (
	"strings"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/moment"
	"mergekeep/sim/highlight"
)

// drawCallouts names the highlights that the field does not announce, or that happen on the bench.
func (p *Projector) drawCallouts(sight gfx.Rect, b battle, now float64) {
	const life = 2.6
	at, scale := sight.At(0.5, 1).Sub(gfx.V(0, 140)), float32(1.4)
	if p.ctx.Portrait() {
		at, scale = sight.At(0.5, 1).Sub(gfx.V(0, 76)), 1
	}
	for _, m := range p.film.source.Moments {
		switch m.Kind {
		case highlight.LuckySummon, highlight.BigMerge, highlight.FiveStars, highlight.MultiKill, highlight.NearDeath:
			if age := float32(now - p.film.clock(m.Peak)); m.Peak >= b.from && age >= 0 && age < life {
				p.ctx.Push(gfx.Place(at.Mul(1-scale), 0, scale, scale), 1-fx.Span(age, life-0.3, life))
				p.drawCallout(m, at, age)
				p.ctx.Pop()
			}
		default:
		}
	}
}

// drawEscapes names an escape at the top of the well, where the stack stood.
func (p *Projector) drawEscapes(shaft gfx.Rect, b battle, now float64) {
	const life = 2.4
	for _, m := range p.film.source.Moments {
		if age := float32(now - p.film.clock(m.Peak)); m.Kind == highlight.Escape && m.Peak >= b.from && age >= 0 && age < life {
			p.ctx.Push(gfx.Identity(), 1-fx.Span(age, life-0.3, life))
			p.slam(moment.Title(m, p.ctx.T), shaft.At(0.5, 0.11), shaft.W*0.16, shaft.W*1.4, age)
			p.ctx.Pop()
		}
	}
}

func (p *Projector) drawCallout(m highlight.Moment, at gfx.Vec2, age float32) {
	const width, height, icon = 560, 96, 210
	c := &p.ctx
	c.PushScale(at, fx.Spring(age/0.6), 1)
	picture := gfx.Centered(at.Add(gfx.V(-width/2+20, -34)), icon, icon)
	band := gfx.Centered(at.Add(gfx.V(60, 0)), width, height)
	colors := c.Look.Tier(moment.Tier(m))
	c.Box(band, paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: 24, Line: 5, Bevel: 4})
	c.Box(band.Inset(11), paint.BoxStyle{Top: paint.Panel, Bottom: paint.PanelDeep, Radius: 14, Line: 2.5, Inset: 6})
	c.Sunburst(picture.Inset(-70), colors.Light)
	moment.Icon(c.Canvas, m, picture)
	p.drawStars(m, picture.At(0.5, 0.96), 44)
	p.slam(moment.Title(m, c.T), band.Center().Add(gfx.V(34, -2)), 50, width-130, age-0.1)
	c.Pop()
}

// drawStars shows a tower's stars, if the moment is a tower's.
func (p *Projector) drawStars(m highlight.Moment, at gfx.Vec2, size float32) {
	p.ctx.Text(strings.Repeat(glyph.Star, m.Tower.Star), at, paint.TextStyle{Size: size, Color: paint.Cream, Lower: paint.StarColor(m.Tower.Star), Align: paint.Center})
}
