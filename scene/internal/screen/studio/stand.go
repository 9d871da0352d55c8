package studio

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/sim/kind"
)

const turnSeconds = 12

// stand turns one live model before the reveal's backdrop.
type stand struct{ mesh *gfx.Mesh }

func (s *stand) put(mesh model.Mesh) {
	s.clear()
	s.mesh = gfx.LoadMesh(mesh)
}

func (s *stand) clear() {
	if s.mesh != nil {
		s.mesh.Unload()
	}
	s.mesh = nil
}

func (s *stand) draw(c *paint.Canvas, tier kind.Tier, view camera, time float32) {
	const distance, pitch, startYaw, reach = 4.6, 14, -25, 0.27
	colors := c.Look.Tier(tier)
	if c.Toon.Layer == toon.Final {
		half := c.Size.Mul(1.65 / (c.Size.X + c.Size.Y))
		c.BeginSoft()
		c.Quad(c.Passes.Backdrop, gfx.Texture{}, gfx.BlendAlpha, gfx.Quad{
			Place: c.Frame().Transform(), Source: gfx.R(-half.X, -half.Y, 2*half.X, 2*half.Y),
			Color: colors.Light, Color2: colors.Backdrop, Color3: colors.Shadow, Params: [4]float32{time, 0.6},
		})
		c.EndSoft()
	}
	middle, fit := s.mesh.Low.Add(s.mesh.High).Mul(0.5), 2/s.mesh.High.Sub(s.mesh.Low).Len()
	lens := c.Size.Mul(reach * fx.Exp(-view.zoom*math.Ln2) / min(c.Size.X, c.Size.Y) * 0.85)
	turn := toon.Facing(startYaw+view.orbit.X+360*time/turnSeconds, pitch+view.orbit.Y)
	c.Toon.Draw(&toon.Scene{
		Camera:  gfx.Camera{View: mgl32.Translate3D(0, 0, -distance).Mul4(turn), Projection: mgl32.Frustum(-lens.X, lens.X, -lens.Y, lens.Y, 1, 2*distance)},
		Objects: []toon.Object{{Mesh: s.mesh, Transform: mgl32.Scale3D(fit, fit, fit).Mul4(mgl32.Translate3D(-middle[0], -middle[1], -middle[2]))}},
		Lines:   c.Lines().Scale(c.Scale()), Rim: colors.Light.Fade(0.7), Bloom: 0.5 * c.Look.Intensity.Glow,
	})
}
