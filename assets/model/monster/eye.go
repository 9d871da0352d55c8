package monster

import "mergekeep/assets/model/internal/kit"

// eye describes an eye at rest. The acts narrow it, screw it shut and knock it out.
type eye struct {
	width, height float32 // radii
	// droop is the share of the eye's upper half that the lid covers; past 1 it covers the lower half too.
	droop float32
	// slant is the lid's slope: positive is angry and negative is sad.
	slant float32
	// hood is the lid's colour. Without one, the lid is cut out of the eye.
	hood         kit.RGB
	ball, iris   kit.RGB
	pupil        float32 // share of the eye's width
	slit, hollow bool    // a hollow eye has a light in place of a pupil
	gaze         xy      // in shares of the radii; -X is towards the nose
	brow         float32 // thickness
	dizzy        bool    // a spiral when knocked out, not a cross
}

// pair draws two eyes, their centres apart from the middle of the face by x.
func (e eye) pair(p Pose, x, y float32) sketch {
	return together(e.draw(p, 1).at(x, y), e.draw(p, -1).at(-x, y))
}

// draw gives the eye on the +X side of the face, or with side -1 the other.
func (e eye) draw(p Pose, side float32) sketch {
	var s sketch
	switch p.Act {
	case Hit:
		s = e.wince()
	case Dead:
		s = e.knockedOut()
	case WindUp, Strike:
		e.slant, e.droop, e.pupil = max(e.slant, 0.35)+0.15, p.by(0, 0.7, 0.4, 0, 0), e.pupil*0.8
		fallthrough
	default:
		s = e.open(side)
	}
	if side < 0 {
		return s.mirrored()
	}
	return s
}

func (e eye) open(side float32) sketch {
	const lidShadow, glint = 0.3, 0.36
	lid := func(x, lower float32) xy { return xy{x * e.width, e.height*(1-e.droop-lower) + x*e.width*e.slant} }
	whole := oval(0, 0, e.width, e.height)
	seen := leftOf(whole, lid(1, 0), lid(-1, 0))
	var s sketch
	if e.hood != 0 {
		s = s.inked(whole, e.hood).fill(leftOf(whole, lid(1, -0.2), lid(-1, -0.2)), kit.Ink)
	} else {
		s = s.fill(grown(seen, inkWidth), kit.Ink)
	}
	s = s.fill(seen, e.ball.Mix(0x6A4FC0, 0.25)).fill(leftOf(whole, lid(1, lidShadow), lid(-1, lidShadow)), e.ball)

	x, y, r := e.gaze[0]*e.width, e.gaze[1]*e.height, e.pupil*e.width
	disc := func(width, height float32) []xy { return within(oval(x, y, width, height), seen) }
	switch {
	case e.hollow:
		s = s.fill(disc(r, r), e.iris).fill(disc(r/2, r/2), white)
	case e.slit:
		s = s.fill(disc(r*0.55, r*1.5), kit.Ink)
	case e.iris != 0:
		s = s.fill(disc(r*1.15, r*1.25), e.iris).fill(disc(r*0.72, r*0.82), kit.Ink)
	default:
		s = s.fill(disc(r, r*1.15), kit.Ink)
	}
	if !e.hollow {
		s = s.fill(within(oval(x-side*r*0.4, y+r*0.35, r*glint, r*glint), seen), white)
	}
	if e.brow > 0 {
		raise := -e.brow / 2 / e.height
		s = s.fill(stroke(e.brow, e.brow*0.6, lid(-0.95, raise), lid(1.1, raise)), kit.Ink)
	}
	return s
}

func (e eye) wince() sketch {
	w, h := e.width*0.8, e.height*0.6
	if e.hollow {
		return sketch{}.fill(oval(0, 0, e.width*1.1, e.height*0.95), kit.Ink).
			fill(stroke(w/2, w/2, xy{w * 0.6, h * 0.7}, xy{-w * 0.5, 0}, xy{w * 0.6, -h * 0.7}), e.iris)
	}
	return sketch{}.line(w*0.6, xy{w, h}, xy{-w * 0.7, 0}, xy{w, -h})
}

func (e eye) knockedOut() sketch {
	s, color := sketch{}.inked(oval(0, 0, e.width, e.height), e.ball), kit.Ink
	if e.hollow {
		color = e.iris
	}
	if e.dizzy {
		const steps, sweep = 22, 620
		spiral := make([]xy, steps)
		for i := range spiral {
			t := float32(i) / steps
			spiral[i] = xy{kit.Cos(t*sweep) * e.width, kit.Sin(t*sweep) * e.height}.Mul(0.16 + 0.68*t)
		}
		return s.fill(stroke(e.width*0.2, e.width*0.22, spiral...), color)
	}
	w, h, thick := e.width*0.48, e.height*0.48, e.width*0.4
	return s.fill(stroke(thick, thick, xy{-w, -h}, xy{w, h}), color).fill(stroke(thick, thick, xy{-w, h}, xy{w, -h}), color)
}
