package field

import (
	"testing"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim"
)

// benchmarkFrames times whole frames at 720p, once their sprites are baked.
func benchmarkFrames(b *testing.B, draw func(*paint.Canvas)) {
	const width, height = 1280, 720
	c, target := openEasel(b).Canvas, gfx.LoadRenderTexture(width, height, gfx.TargetColor)
	frame := func() {
		c.Begin(target, width, height, 1)
		draw(c)
		c.End()
		// Reading a pixel waits for the drawing.
		c.Renderer.BeginTarget(target, 1, 1)
		c.Renderer.ReadPixels()
		c.Renderer.EndTarget()
	}
	frame()
	b.ReportAllocs()
	for b.Loop() {
		frame()
	}
}

func BenchmarkWaveTen(b *testing.B) {
	s := newShow(waveTen().Clone())
	s.run(2*sim.TicksPerSecond, 1)
	benchmarkFrames(b, s.draw)
	b.ReportMetric(float64(len(s.Enemies)), "enemies")
}

func BenchmarkEmptyField(b *testing.B) { benchmarkFrames(b, newShow(newSiege()).draw) }

// BenchmarkOneBlit is the yardstick for the others: one textured quad over the whole frame.
func BenchmarkOneBlit(b *testing.B) {
	var picture gfx.Texture
	benchmarkFrames(b, func(c *paint.Canvas) {
		if picture.Width == 0 {
			picture = gfx.LoadRenderTexture(1280, 720, gfx.TargetColor).Texture
		}
		c.Quad(c.Passes.Sprite, picture, gfx.BlendAlpha, gfx.Quad{Place: c.Frame().Transform(), Source: gfx.R(0, 0, 1, 1), Color: gfx.White})
	})
}
