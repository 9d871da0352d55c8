package reveal

import (
	cards "mergekeep/scene/internal/card"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
)

// panel is the info panel of an honour. Its strings are text keys.
type panel struct {
	// headingBlank, if set, fills the blank in the heading.
	heading, headingBlank string
	// A panel has either a sentence about the honour, or figures.
	about   string
	figures []figure
}

// figure is one line of an info panel.
type figure struct {
	icon, label string
	from, to    int64
	// format writes a value, and formatGain the step between two, with its sign.
	format, formatGain func(int64) string
}

const plateHeight, rowHeight, rowGap, panelPadding = 104, 72, 10, 40

func (p *panel) words(c *paint.Canvas) (heading, about string) {
	if p.about != "" {
		about = c.T(p.about)
	}
	if p.headingBlank != "" {
		return c.T(p.heading, c.T(p.headingBlank)), about
	}
	return c.T(p.heading), about
}

// draw springs the panel in beside the subject.
func (p *panel) draw(f *frame) {
	arrived := fx.Span(f.revealing, 0.1, figuresRoll+0.12)
	if arrived <= 0 {
		return
	}
	heading, about := p.words(f.Canvas)
	const aboutSize = 44
	room := f.layout.panel
	inside := room.W - 2*panelPadding
	content := max(float32(len(p.figures))*(rowHeight+rowGap)-rowGap, f.ParagraphHeight(about, inside-40, aboutSize)+60)
	area := gfx.Centered(room.Center().Add(gfx.V(0, plateHeight/4)), room.W, plateHeight/4+content+2*panelPadding)
	f.PushScale(room.Center(), fx.Lerp(0.6, 1, fx.Back(arrived)), fx.Span(arrived, 0, 0.3)*(1-f.collecting))
	cards.Plaque(f.Canvas, area, f.finalTier)
	f.Nameplate(gfx.Centered(area.At(0.5, 0), room.W*0.76, plateHeight), heading, f.colors.Main)
	row := gfx.R(area.X+panelPadding, area.Y+plateHeight/4+panelPadding, inside, rowHeight)
	if about != "" {
		row.H = content
		f.Well(row, 20)
		f.PushScale(row.Center(), 1+0.08*fx.Wobble((f.revealing-gainsPop)/(1-gainsPop), 1.25), 1)
		f.Paragraph(about, gfx.R(row.X+20, row.Y+30, row.W-40, 0), paint.TextStyle{Size: aboutSize, Align: paint.Center, Color: paint.Cream})
		f.Pop()
	}
	for _, line := range p.figures {
		line.draw(f, row)
		row.Y += rowHeight + rowGap
	}
	f.Pop()
}

// draw rolls the figure up from its old value, and pops out the gain.
func (line figure) draw(f *frame, row gfx.Rect) {
	f.Well(row, 20)
	middle := row.Center().Y
	f.Text(line.icon, gfx.V(row.X+18, middle), paint.TextStyle{Size: 42, Color: f.colors.Light, Lower: f.colors.Main})
	f.Text(f.T(line.label), gfx.V(row.X+74, middle), paint.TextStyle{Size: 36, Color: paint.Lavender, MaxWidth: row.W * 0.3})
	rolled := fx.InOut(fx.Span(f.revealing, figuresRoll, gainsPop))
	f.Text(line.format(between(line.from, line.to, rolled)), gfx.V(row.At(0.67, 0).X, middle), paint.TextStyle{Size: 48, Align: paint.Right, MaxWidth: row.W * 0.24})
	if pop := fx.Span(f.revealing, gainsPop, 1); line.to > line.from && pop > 0 {
		at := gfx.V(row.At(0.7, 0).X, middle)
		f.PushScale(at, fx.Spring(pop), 1)
		f.Text(glyph.Up+" "+line.formatGain(line.to-line.from), at, paint.TextStyle{Size: 38, Color: paint.Gain, MaxWidth: row.W * 0.28})
		f.Pop()
	}
}
