package monster

import (
	"math"

	"mergekeep/assets/model/internal/kit"
)

// mouth describes a mouth at rest. The acts clench it, open it wide and let its tongue loll.
type mouth struct {
	width, open float32 // half the width, and the whole depth
	smile       float32 // how far the corners rise; negative is a frown
	smirk       float32 // how far the +X corner is above the middle of the two
	// upper and lower place teeth, in shares of the width from the middle.
	upper, lower []float32
	tooth        float32 // length
	blunt        bool
}

const (
	gullet = kit.RGB(0x6B1238)
	tongue = kit.RGB(0xFF6584)
)

// draw gives the mouth with the middle of its upper lip at height y.
func (m mouth) draw(p Pose, y float32) sketch {
	var s sketch
	switch p.Act {
	case Walk:
		s = m.gaping()
	case WindUp:
		s = m.clenched()
	case Strike:
		m.open = m.open*1.15 + 0.07
		s = m.gaping()
	case Hit:
		m.smile, m.width = -0.32*m.width, m.width*0.8
		s = m.clenched()
	case Dead:
		s = m.lolling()
	}
	return s.at(0, y)
}

// lips gives the upper and lower lip at u, from -1 to 1 across the mouth.
func (m mouth) lips(u float32) (top, bottom xy) {
	y := m.smile*u*u + m.smirk*u
	gap := m.open * float32(math.Sqrt(float64(max(1-u*u, 0))))
	return xy{u * m.width, y + gap*0.12}, xy{u * m.width, y - gap*0.88}
}

func (m mouth) outline() []xy {
	const corners = 24
	outline := make([]xy, corners)
	for i := range outline {
		top, bottom := m.lips(kit.Cos(360 * float32(i) / corners))
		outline[i] = top
		if i > corners/2 {
			outline[i] = bottom
		}
	}
	return outline
}

func (m mouth) gaping() sketch {
	shape := m.outline()
	s := sketch{}.inked(shape, gullet).fill(within(shape, oval(m.width*0.12, -m.open*0.92, m.width*0.55, m.open*0.42)), tongue)
	var teeth sketch
	for _, u := range m.upper {
		top, _ := m.lips(u)
		teeth = together(teeth, s.fill(within(shape, m.toothAt(top, -1)), white)[len(s):])
	}
	for _, u := range m.lower {
		_, bottom := m.lips(u)
		teeth = together(teeth, s.fill(within(shape, m.toothAt(bottom, 1)), white)[len(s):])
	}
	return together(s, teeth)
}

// toothAt outlines a tooth that grows up from root, or with way -1 down. Its base is sunk in the lip.
func (m mouth) toothAt(root xy, way float32) []xy {
	base, tip := float32(1.1), float32(0.06)
	if m.blunt {
		base, tip = 0.55, 0.48
	}
	return mapped([]xy{{-base, -1}, {base, -1}, {tip, 1}, {-tip, 1}}, func(p xy) xy { return root.Add(p.Mul(m.tooth * way)) })
}

func (m mouth) clenched() sketch {
	m.open = min(max(m.open*0.7, 0.08), 0.14)
	s := sketch{}.inked(m.outline(), white)
	for _, u := range []float32{-0.5, 0, 0.5} {
		top, bottom := m.lips(u)
		s = s.line(inkWidth*0.8, top, bottom)
	}
	return s
}

func (m mouth) lolling() sketch {
	m.width, m.open, m.smile = m.width*0.7, 0.07, -0.2*m.width
	thick := min(m.width*0.8, 0.11)
	root := xy{m.width * 0.25, -0.065}
	return sketch{}.inked(m.outline(), gullet).inked(stroke(thick, thick, root, root.Add(xy{0.015, -0.06})), tongue)
}
