package studio

import (
	"fmt"
	"math"
	"slices"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
)

const framesPerSecond = 60

var speeds = [...]struct {
	rate  float32
	label string
}{{1, "1x"}, {0.5, "0.5x"}, {0.25, "0.25x"}, {0.1, "0.1x"}}

// clock is the playhead.
type clock struct {
	time                       float32
	speed                      int // an index into speeds
	paused, looping, scrubbing bool
}

func length(spans []reveal.Span) float32 { return spans[len(spans)-1].End }

// beat is the span that the playhead is in.
func (k *clock) beat(spans []reveal.Span) reveal.Span {
	if i := slices.IndexFunc(spans, func(s reveal.Span) bool { return k.time < s.End }); i >= 0 {
		return spans[i]
	}
	return spans[len(spans)-1]
}

// advance goes round the whole scene, or round the beat that it is in.
func (k *clock) advance(elapsed float32, spans []reveal.Span) {
	k.time = min(k.time, length(spans))
	if k.paused || k.scrubbing {
		return
	}
	lap := reveal.Span{End: length(spans)}
	if k.looping {
		lap = k.beat(spans)
	}
	if k.time += min(elapsed, screen.LongestFrame) * speeds[k.speed].rate; k.time >= lap.End {
		k.time = lap.Start
	}
}

// seek goes to a whole frame.
func (k *clock) seek(time float32, spans []reveal.Span) {
	k.time = min(max(float32(math.Round(float64(time*framesPerSecond))/framesPerSecond), 0), length(spans))
}

// carry goes to the same share of the same beat in another scene, or to its start if it has no such beat.
func (k *clock) carry(from, to []reveal.Span) {
	was := k.beat(from)
	switch i := slices.IndexFunc(to, func(s reveal.Span) bool { return s.Name == was.Name }); {
	case i < 0:
		k.time = 0
	case to[i] != was:
		k.seek(fx.Lerp(to[i].Start, to[i].End, fx.Span(k.time, was.Start, was.End)), to)
	}
}

func (k *clock) step(frames float32, spans []reveal.Span) {
	k.paused = true
	k.seek(k.time+frames/framesPerSecond, spans)
}

func (s *Screen) drawTransport(l layout) {
	c, k, spans := s.ctx, &s.clock, s.stage.spans
	button := func(i int, name string, b ui.Button) bool {
		b.Size, b.Tip = 26, c.T("studio."+name+"_tip")
		return c.Button(ui.Named(name), ui.Cell(l.transport, 5, 1, 6, i), b)
	}
	if button(0, "frame_back", ui.Button{Label: "-1", Color: ui.Blue}) {
		k.step(-1, spans)
	}
	play := ui.Button{Label: glyph.Pause, Color: ui.Green}
	if k.paused {
		play.Label = glyph.Play
	}
	if button(1, "play", play) || c.KeyPressed(gfx.KeySpace) {
		k.paused = !k.paused
	}
	if button(2, "frame_on", ui.Button{Label: "+1", Color: ui.Blue}) {
		k.step(1, spans)
	}
	if button(3, "loop", ui.Button{Label: c.T("studio.loop"), Color: lit(k.looping)}) || c.KeyPressed('L') {
		k.looping = !k.looping
	}
	if button(4, "speed", ui.Button{Label: speeds[k.speed].label, Color: lit(k.speed > 0)}) || c.KeyPressed('F') {
		k.speed = (k.speed + 1) % len(speeds)
	}
	for _, e := range c.Input.Keys { // repeats too
		switch {
		case e.Released:
		case e.Key == gfx.KeyLeft:
			k.step(-1, spans)
		case e.Key == gfx.KeyRight:
			k.step(1, spans)
		case e.Key == gfx.KeyHome:
			k.time = 0
		}
	}
	s.drawTrack(l.track)
}

var beatColors = [...]gfx.Color{ui.Violet, ui.Blue, paint.GemPink, ui.Red, paint.GoldDeep, ui.Green}

func (s *Screen) drawTrack(area gfx.Rect) {
	const padding, clockWidth = 7, 84
	c, k, spans := s.ctx, &s.clock, s.stage.spans
	c.Well(area, 18)
	c.Text(fmt.Sprintf("%.2f", k.time), ui.CutRight(&area, clockWidth, 0).Center(), paint.TextStyle{Size: 26, Color: paint.Gold, Align: paint.Center})
	track := area.Inset(padding)
	cells := s.beatCells(track, spans)
	touch := c.Region(ui.Named("track"), track)
	if k.scrubbing = touch.Held; touch.Held {
		var time float32
		for i, span := range spans {
			time += (span.End - span.Start) * fx.Span(c.Cursor.X, cells[i].X, cells[i].X+cells[i].W)
		}
		k.seek(time, spans)
	}
	now, head := k.beat(spans), gfx.V(track.X, area.Y)
	for i, span := range spans {
		cell, color := cells[i], beatColors[i%len(beatColors)]
		head.X += cell.W * fx.Span(k.time, span.Start, span.End)
		if span != now {
			color = color.Mix(paint.PanelDeep, 0.45)
		}
		c.Box(cell, paint.BoxStyle{Top: color, Bottom: paint.Deepen(color), Radius: 10, Line: 2.5, Gloss: 0.15})
		if name := c.T("studio.beat_" + span.Name); c.TextWidth(name, c.LeastText())*0.7 < cell.W-4 {
			c.Text(name, cell.Center(), paint.TextStyle{Size: beatText, Align: paint.Center, MaxWidth: cell.W - 8})
		} else if touch.Hovered && cell.Contains(c.Cursor) {
			c.Tooltip(ui.Named("track"), cell, name)
		}
	}
	pointer := paint.TextStyle{Size: 26, Color: paint.Cream, Align: paint.Center} // a pair, which leaves the name between them clear
	c.Text(glyph.Down, head.Add(gfx.V(0, padding)), pointer)
	c.Text(glyph.Up, head.Add(gfx.V(0, area.H-padding)), pointer)
}

const beatText = 22

// beatCells gives each beat room for its name, and shares the rest of the track out by their lengths.
func (s *Screen) beatCells(track gfx.Rect, spans []reveal.Span) []gfx.Rect {
	const padding = 12
	cells := make([]gfx.Rect, len(spans))
	var names float32
	for i, span := range spans {
		cells[i].W = s.ctx.TextWidth(s.ctx.T("studio.beat_"+span.Name), max(beatText, s.ctx.LeastText())) + padding
		names += cells[i].W
	}
	squeeze, perSecond := min(track.W/names, 1), max(track.W-names, 0)/length(spans)
	for i, span := range spans {
		cells[i] = ui.CutLeft(&track, cells[i].W*squeeze+(span.End-span.Start)*perSecond, 0)
	}
	return cells
}
