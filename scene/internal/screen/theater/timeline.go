package theater

import (
	"math"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim"
)

var timelineID = ui.Named("timeline")

// track is the part of the timeline that stands for the run, from its first tick to its last.
func (s *Screen) track() gfx.Rect {
	t := s.layout.timeline
	return gfx.R(t.X+18, t.Y+7, t.W-36, t.H-14)
}

func (s *Screen) playhead() gfx.Vec2 { return s.track().At(s.outline.share(s.player.Tick()), 0.5) }

func (s *Screen) drawTimeline(area gfx.Rect) {
	c, track := s.ctx, s.track()
	pointed := sim.Tick(math.Round(float64(fx.Span(c.Cursor.X, track.X, track.X+track.W)) * float64(s.outline.length)))
	touch := c.Region(timelineID, area)
	if s.scrubbing = touch.Held; s.scrubbing && pointed != s.player.Tick() {
		s.seek(pointed)
	}
	c.Well(area, 20)
	s.drawCrowd(track)
	s.drawWaves(track)
	s.drawBosses(track)
	s.drawChests(track)
	s.drawMoments(track)
	s.drawPlayhead(area)
	if touch.Hovered || touch.Held {
		s.drawPointer(gfx.V(track.At(s.outline.share(pointed), 0).X, area.Y), paint.GameClock(pointed))
	}
}

// drawCrowd is a bar for each part of the run, as high as its crowd, and red if the castle was struck.
func (s *Screen) drawCrowd(track gfx.Rect) {
	const pitch, lowest = 11, 0.1
	c, o := s.ctx, &s.outline
	bars, head := min(int(track.W/pitch), stretches), s.playhead().X
	for i := range int(math.Ceil(float64(float32(bars) * o.share(s.scout.Tick())))) {
		part, bar := o.over(i, bars), ui.Cell(track, bars, 1, 3, i)
		height := fx.Lerp(lowest, 1, float32(math.Sqrt(float64(part.crowd)/float64(max(o.crowd, 1)))))
		bar = ui.CutBottom(&bar, bar.H*height, 0)
		style := paint.BoxStyle{Top: ui.Violet, Bottom: paint.Panel, Radius: bar.W}
		switch played := bar.Center().X <= head; {
		case part.hurt && played:
			style.Top, style.Bottom = paint.Loss, paint.Deepen(ui.Red)
		case part.hurt:
			style.Top = paint.Loss.Mix(paint.Panel, 0.3)
		case played:
			style.Top, style.Bottom = paint.Gold, paint.GoldDeep
		}
		c.Box(bar, style)
	}
}

// drawWaves rules off the waves, and numbers them. Like drawBosses, it leaves out a mark that has no room.
func (s *Screen) drawWaves(track gfx.Rect) {
	const room = 56
	c, free := s.ctx, float32(0)
	for _, wave := range s.outline.waves {
		if x := track.At(s.outline.share(wave.tick), 0).X; x >= free && x+room < track.X+track.W {
			c.Rect(gfx.R(x-1.5, track.Y, 3, track.H), paint.Lavender.Fade(0.55))
			c.Text(paint.Whole(wave.number), gfx.V(x+7, track.Y+14), paint.TextStyle{Size: c.SmallText() + 2, Color: paint.Cream})
			free = x + room
		}
	}
}

// drawBosses pins each boss's portrait to the rail, over the moment that it came.
func (s *Screen) drawBosses(track gfx.Rect) {
	const radius, above = 32, 42
	c, free := s.ctx, float32(0)
	for i, boss := range s.outline.bosses {
		at := track.At(s.outline.share(boss.tick), 0).Sub(gfx.V(0, above))
		if at.X < free {
			continue
		}
		free = at.X + 2*radius
		id, face := ui.ID{Name: "boss", N: i}, gfx.Centered(at, 2*radius, 2*radius)
		c.Push(gfx.Place(at.Add(gfx.V(0, radius-5)), fx.Tau/8, 1, 1), 1) // a corner of it is the pin's point
		c.Box(gfx.Centered(gfx.Vec2{}, 26, 26), paint.BoxStyle{Top: paint.GoldDeep, Radius: 4, Line: 3})
		c.Pop()
		c.Disc(at, radius, paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Line: 3, Bevel: 2})
		c.Disc(at, radius-6, paint.BoxStyle{Top: paint.Cream, Bottom: paint.Lighten(ui.Red), Line: 2})
		art.MonsterIcon(c.Canvas, boss.monster, face.Inset(3).Move(gfx.V(0, -2)))
		touch := c.Region(id, face)
		if touch.Hovered {
			c.Tooltip(id, face, c.T(boss.monster.NameKey())+"\n"+paint.GameClock(boss.tick))
		}
		if touch.Clicked {
			s.seek(boss.tick)
		}
	}
}

func (s *Screen) drawPlayhead(area gfx.Rect) {
	c, at := s.ctx, s.playhead()
	c.Glow(at, 44, area.H*0.62, paint.Gold.Fade(0.6))
	c.Box(gfx.Centered(at, 13, area.H+8), paint.BoxStyle{Top: gfx.White, Bottom: paint.Cream, Radius: 7, Line: 3})
	c.Box(gfx.Centered(at, 28, 42), paint.BoxStyle{Top: gfx.White, Bottom: paint.Lavender, Radius: 11, Line: 3.5, Bevel: 3})
	for _, side := range [...]float32{-4, 4} {
		c.Rect(gfx.Centered(at.Add(gfx.V(side, 0)), 2.5, 18), ui.Violet)
	}
}

// drawPointer tells the time that a click would go to.
func (s *Screen) drawPointer(at gfx.Vec2, words string) {
	const size = 30
	c := s.ctx
	bubble := gfx.Centered(at.Sub(gfx.V(0, 32)), c.TextWidth(words, size)+32, 50)
	bubble.X = min(max(bubble.X, margin), c.Size.X-margin-bubble.W)
	c.Rect(gfx.R(at.X-1.5, at.Y, 3, s.layout.timeline.H), gfx.White.Fade(0.7))
	c.Box(bubble, paint.BoxStyle{Top: gfx.White, Bottom: paint.Lavender, Radius: 14, Line: 3.5})
	c.Text(words, bubble.Center(), paint.TextStyle{Size: size, Color: c.Ink(), Align: paint.Center, Bare: true})
}
