package well

import (
	"math"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/sim/kind"
	"mergekeep/sim/quarry"
)

// drawGuards stands two towers by the well. They grow with the level, jump for a clear, and shiver at a high stack.
func (s *stage) drawGuards() {
	const hopSeconds, topStar = 0.55, 5
	if shown := s.placed(s.guard); shown.W == 0 || shown.X < 0 || shown.Y+shown.H > s.c.Size.Y-s.Covered {
		return
	}
	shadow := landscape.Shadow(s.Theme)
	shadow = shadow.Mix(indigo.Fade(shadow.A), s.dusk())
	for i, attribute := range [...]kind.Attribute{kind.Water, kind.Fire} {
		side, feet := float32(1-2*i), s.guard.At(0.5, 1)
		feet.X = width/2 + side*(feet.X-width/2)
		var hop, squash float32
		s.each(quarry.EventClear, 3*hopSeconds, func(e *quarry.Event, age float32) {
			t := (age - 0.08*float32(i)) / hopSeconds
			hop += fx.Arch(fx.Clamp(t)) * 22 * float32(e.Count)
			squash += 0.04 * float32(e.Count) * fx.Wobble(t-1, 1.5)
		})
		squash += 0.012 * fx.Sin(fx.Tau*float32(math.Mod(s.Now/2.4+0.3*float64(i), 1)))
		shiver := fx.Tremble(float32(math.Mod(s.Now, 60))).X * 0.02 * alarm(s.Game)
		if s.c.Comfort.ReducedMotion {
			hop, squash, shiver = 0, 0, 0
		}
		s.c.Shadow(feet.Sub(gfx.V(0, s.guard.H*0.07)), s.guard.W*0.46, s.guard.W*0.13, shadow)
		s.c.PushMotion(gfx.Place(feet.Sub(gfx.V(0, hop)), shiver, -side*(1+squash), 1-squash), 1)
		tower := art.Tower{Attribute: attribute, Level: s.Game.Level, Star: min(1+s.Game.Level/4, topStar)}
		art.TowerIcon(s.c, tower, gfx.R(-s.guard.W/2, -s.guard.H, s.guard.W, s.guard.H))
		s.c.Pop()
	}
}
