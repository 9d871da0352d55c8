package reveal

import (
	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
)

const barMargin, barHeight = 22, 84

// TopBar gives the places in the top bar: for the balances, the mute button, and what is left of it.
func TopBar(c *paint.Canvas) (balances, mute, rest gfx.Rect) {
	const balancesWidth, gap = 430, 16
	mute = gfx.R(c.Size.X-barMargin-barHeight, barMargin, barHeight, barHeight)
	balances = gfx.R(mute.X-gap-balancesWidth, barMargin+2, balancesWidth, barHeight-4)
	return balances, mute, gfx.R(barMargin, barMargin, balances.X-gap-barMargin, barHeight)
}

// spot is where a model's origin stands on the screen, and how long its unit is there.
type spot struct {
	ground gfx.Vec2
	unit   float32
}

// layout is where things stand, in layout units.
type layout struct {
	title, prompt gfx.Vec2
	titleSize     float32
	// The subject stands centre stage until the reveal, and then aside. The hero stands aside of its panel.
	centre, aside, hero spot
	panel               gfx.Rect
	spread
}

// A subject's size with its ornaments, in model units.
const subjectWidth, subjectHeight = 4.5, 3.05

func (f *frame) arrange() layout {
	w := f.Size.X
	top, bottom := barMargin+barHeight+f.view.Above, f.Size.Y-f.view.Below
	l := layout{titleSize: min(108, w*0.115), prompt: gfx.V(w/2, bottom-66)}
	spare := max(bottom-top-w*1.6, 0) // a very tall frame keeps its content together
	l.title = gfx.V(w/2, top+l.titleSize*0.52+spare*0.35)
	if f.Portrait() {
		l.title.Y += 40
		l.prompt.Y -= 50
	}
	room := gfx.R(0, l.title.Y+l.titleSize*0.62, w, 0)
	room.H = l.prompt.Y - 44 - room.Y - spare*0.2
	fit := func(area gfx.Rect, width, height float32) spot {
		const belowGround = 0.5 // the near feet and the shadow
		unit := min(area.W/width, area.H/(height+belowGround))
		return spot{area.Center().Add(gfx.V(0, unit*(height-belowGround)/2)), unit}
	}
	const headroom = 0.55 // for jumps, and for the open lid
	l.centre = fit(room, subjectWidth, subjectHeight+headroom)

	const panelWidth, panelHeight = 720, 450
	beside := gfx.R(w/2-panelWidth-60, room.Y, panelWidth+80, room.H)
	l.panel = gfx.R(w/2+50, room.Center().Y-panelHeight/2, panelWidth, panelHeight)
	if f.Portrait() {
		beside = gfx.R(0, room.Y+30, w, room.H-panelHeight-50)
		l.panel = gfx.R(0, room.Y+room.H-panelHeight, w, panelHeight).Intersect(gfx.Centered(room.Center(), min(panelWidth, w-40), room.H))
	}
	l.aside = fit(beside, subjectWidth*0.95, subjectHeight+0.2)
	const captionHeight = 120
	l.hero = fit(gfx.R(0, room.Y, w, room.H-captionHeight), subjectWidth*0.9, subjectHeight)

	if count := len(f.reward.cards); count > 0 {
		room.H += f.view.Sink
		chestRoom := min(room.H*0.4, 380)
		if count > 8 {
			chestRoom *= 0.55
		}
		l.aside = fit(gfx.R(0, room.Y+room.H-chestRoom, w, chestRoom-4), subjectWidth, subjectHeight+0.75)
		const crownRoom = 52
		l.spread = newSpread(gfx.R(34, room.Y+crownRoom, w-68, room.H-chestRoom-crownRoom-8), count)
	}
	return l
}

// stage is the camera, given by where it puts the origin on the screen.
type stage struct {
	spot
	camera gfx.Camera
	size   gfx.Vec2
}

// subjectMiddle is the height of the middle of a subject, in model units.
const subjectMiddle = 1.25

// aim moves the camera: it creeps in through the charge, punches in at the burst and shakes, then makes room for the reward.
func (f *frame) aim() stage {
	const creep, punch, shakeUnits, shakeLength = 0.05, 0.13, 0.1, 0.3
	aside := fx.InOut(fx.Span(f.revealing, 0, 0.28))
	if f.reward.hasHero() && f.since(f.reveal) >= 0 {
		aside = 1 // it moved behind the curtain
	}
	s := spot{f.layout.centre.ground.Lerp(f.layout.aside.ground, aside), fx.Lerp(f.layout.centre.unit, f.layout.aside.unit, aside)}
	if !f.Comfort.ReducedMotion {
		push := creep*(fx.In(f.charging)-fx.InOut(fx.Span(f.sinceBurst, 0, 0.4))) + punch*f.colors.Power*fx.Pulse(f.sinceBurst, 0.12, 0.9)
		s.ground.Y += s.unit * push * subjectMiddle
		s.unit *= 1 + push
	}
	shake := fx.Pulse(f.sinceBurst, 0.01, shakeLength) * (0.3 + f.colors.Power)
	s.ground = s.ground.Add(fx.Tremble(f.time).Mul(s.unit * shakeUnits * shake * f.Shake()))
	pitch := float32(13)
	if f.reward.subject == ChestSubject {
		pitch += 9 * fx.Out(fx.Span(f.sinceBurst, 0, 0.4)) // to see inside
	}
	return newStage(s, f.Size, f.view.Orbit.Add(gfx.V(0, pitch)))
}

func newStage(s spot, size, orbit gfx.Vec2) stage {
	const distance, near, far = 12, 1, 40
	view := mgl32.Translate3D(0, -subjectMiddle, -distance).Mul4(toon.Facing(orbit.X, orbit.Y))
	// The lens looks at the subject's middle, and the picture is slid to put that where it belongs.
	middle, perUnit := s.ground.Sub(gfx.V(0, subjectMiddle*s.unit)), near/(distance*s.unit)
	projection := mgl32.Frustum(-middle.X*perUnit, (size.X-middle.X)*perUnit, (middle.Y-size.Y)*perUnit, middle.Y*perUnit, near, far)
	return stage{s, gfx.Camera{View: view, Projection: projection}, size}
}

// at is where a point of the world falls on the screen.
func (s *stage) at(x, y, z float32) gfx.Vec2 { return s.camera.Project(mgl32.Vec3{x, y, z}, s.size) }

// middle is the centre of the subject at rest, from which light spreads.
func (s *stage) middle() gfx.Vec2 { return s.ground.Sub(gfx.V(0, subjectMiddle*s.unit)) }
