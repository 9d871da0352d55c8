package screen

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
)

// Entrance times the arrival of a screen, or of a part of one. The zero Entrance begins at its first Advance.
type Entrance struct {
	// Age is in seconds.
	Age     float32
	started bool
	latest  float64
}

// Advance must be called once a frame. A stall, such as a first bake, does not use the entrance up.
func (e *Entrance) Advance(ctx *Context) {
	const longestStep = 0.1
	if e.started {
		e.Age += ctx.Since(e.latest) - max(ctx.Delta-longestStep, 0)
	}
	e.started, e.latest = true, ctx.Now
}

const entranceStagger = 0.045 // seconds from one thing to the next

// Push lets the order-th thing fade in and rise into place, until Pop.
func (e *Entrance) Push(ctx *Context, order int) {
	const fade = 0.12
	ctx.Push(e.rise(ctx, order), fx.Clamp((e.Age-float32(order)*entranceStagger)/fade))
}

// Due reports whether the order-th thing has begun to arrive. Skipping those that have not spreads their bakes out.
func (e *Entrance) Due(order int) bool { return e.Age >= float32(order)*entranceStagger }

// PushSolid is Push for a thing that is in sight from the first frame.
func (e *Entrance) PushSolid(ctx *Context, order int) { ctx.Push(e.rise(ctx, order), 1) }

// rise moves and does not scale, since a sprite is baked anew for each size.
func (e *Entrance) rise(ctx *Context, order int) gfx.Transform {
	const distance, length = 44, 0.7
	if ctx.Comfort.ReducedMotion {
		return gfx.Identity()
	}
	arrived := fx.Spring((e.Age - float32(order)*entranceStagger) / length)
	return gfx.Place(gfx.V(0, distance*(1-arrived)), 0, 1, 1)
}

// Slam poses a letter that is age seconds into its arrival: it falls from the camera, lands
// squashed at SlamFall, and rebounds. With reduced motion it fades in.
func Slam(comfort paint.Comfort, age float32) (gfx.Transform, float32) {
	const from, rebound = 2.6, 0.55
	if comfort.ReducedMotion {
		return gfx.Identity(), fx.Span(age, 0, SlamFall)
	}
	size := fx.Lerp(from, 1, fx.In(fx.Span(age, 0, SlamFall)))
	squash := 0.26 * fx.Wobble((age-SlamFall)/rebound, 2)
	return gfx.Place(gfx.V(0, squash/2), 0, size*(1+squash), size*(1-squash)), fx.Span(age, 0, SlamFall/2)
}

// SlamFall is how many seconds a letter falls.
const SlamFall = 0.14

// Filled rises from 0 to exactly 1, for a gauge that fills or a figure that rolls up.
func (e *Entrance) Filled() float32 { return fx.Out(fx.Span(e.Age, 0.1, 1)) }
