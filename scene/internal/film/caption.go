package film

import (
	"strings"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/field"
	"mergekeep/scene/internal/view/moment"
	"mergekeep/sim"
	"mergekeep/sim/highlight"
)

// caption names a moment over live play, from a tick on. The zero caption shows nothing.
type caption struct {
	moment highlight.Moment
	tick   sim.Tick
	// opener stands in for a reel's first card. It starts whole, since the first frame is the video's thumbnail.
	opener bool
}

// captions are for the highlights between two ticks that the game does not announce, or that happen on the bench.
func (s *Source) captions(from, to sim.Tick) (all []caption) {
	for _, m := range s.Moments {
		switch m.Kind {
		case highlight.LuckySummon, highlight.BigMerge, highlight.FiveStars, highlight.MultiKill, highlight.NearDeath, highlight.Escape,
			highlight.RelicChain, highlight.SpellSave:
			if m.Peak >= from && m.Peak <= to {
				all = append(all, caption{moment: m, tick: m.Peak})
			}
		default:
		}
	}
	return all
}

func (w caption) seconds() float32 {
	if w.opener {
		return 1.9
	}
	return 2.6
}

// presence runs from 0 to 1 and back over a caption's life.
func (w caption) presence(age float32) float32 {
	const fade = 0.2
	switch {
	case w.moment.Kind == "":
		return 0
	case w.opener:
		return fx.Span(age, w.seconds(), w.seconds()-fade)
	}
	return fx.Span(age, 0, fade) * fx.Span(age, w.seconds(), w.seconds()-fade)
}

// captionAt gives the latest caption that is showing, and its age.
func (f *Film) captionAt(b battle, now float64) (showing caption, age float32) {
	for _, w := range b.captions {
		if since := float32(now - f.clock(w.tick)); since >= 0 && since < w.seconds() && w.tick >= showing.tick {
			showing, age = w, since
		}
	}
	return showing, age
}

// captionStrip is along the top of the picture, where the figures make way.
func captionStrip(c *paint.Canvas) gfx.Rect {
	area := titleArea(c)
	area.H = min(132, area.W*0.14)
	return area
}

func (p *Projector) drawCaption(w caption, age float32) {
	presence := w.presence(age)
	if presence == 0 {
		return
	}
	c, m, strip := &p.ctx, w.moment, captionStrip(p.ctx.Canvas)
	if w.opener {
		age++
	} else if m.IsTower() && !m.Tower.OnField {
		p.drawBenched(m, age, presence)
	}
	words, size, icon := moment.Teaser(m, c.T), strip.H*0.54, strip.H*1.2
	width := min(c.TextWidth(words, size), strip.W-icon-size)
	band := gfx.Centered(strip.Center(), width+icon+size, strip.H*0.92)
	c.PushScale(strip.Center(), fx.Lerp(0.7, 1, fx.Out(fx.Span(age, 0, 0.25))), presence)
	c.Box(band, paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: 24, Line: 5, Bevel: 4})
	c.Box(band.Inset(11), paint.BoxStyle{Top: paint.Panel, Bottom: paint.PanelDeep, Radius: 14, Line: 2.5, Inset: 6})
	moment.TeaserIcon(c.Canvas, m, gfx.Centered(band.At(0, 0.42).Add(gfx.V(icon*0.56, 0)), icon, icon))
	p.slam(words, band.Center().Add(gfx.V(icon/2-size*0.1, -2)), size, width, age)
	c.Pop()
}

// drawBenched holds up a tower that is on the bench, which a film does not show.
func (p *Projector) drawBenched(m highlight.Moment, age, presence float32) {
	c, area := p.ctx.Canvas, titleArea(p.ctx.Canvas)
	middle, side := area.At(0.5, 0.58), min(area.W, area.H)*0.56
	field.Glory(c, c.Frame(), middle, side*0.85, age*0.25, presence)
	c.PushScale(middle, fx.Spring(age/0.6), presence)
	picture := gfx.Centered(middle, side, side)
	moment.Icon(c, m, picture)
	p.drawStars(m, picture.At(0.5, 0.96), side*0.18)
	c.Pop()
}

// drawStars shows a tower's stars, if the moment is a tower's.
func (p *Projector) drawStars(m highlight.Moment, at gfx.Vec2, size float32) {
	p.ctx.Text(strings.Repeat(glyph.Star, m.Tower.Star), at, paint.TextStyle{Size: size, Color: paint.Cream, Lower: paint.StarColor(m.Tower.Star), Align: paint.Center})
}
