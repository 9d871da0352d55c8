package quarry

import (
	"mergekeep/assets/settings"
	"mergekeep/sim"
	"mergekeep/sim/quarry"
)

// hands times the repeats of held keys, in ticks. A repeat stays charged from one stone to the next.
type hands struct {
	aside, down repeater
	// overruled is the other sideways key, if it is held too. The later one wins.
	overruled quarry.Op
}

// repeater presses an operation again and again. The zero repeater is at rest.
type repeater struct {
	op  quarry.Op
	due int // milliseconds until the next press
}

func (h *hands) hold(op quarry.Op, prefs *settings.Settings) {
	switch op {
	case quarry.OpLeft, quarry.OpRight:
		if h.aside.op != op {
			h.overruled = h.aside.op
		}
		h.aside = repeater{op, prefs.RepeatDelay}
	case quarry.OpDown:
		h.down = repeater{op, prefs.SoftDropInterval}
	default:
	}
}

func (h *hands) release(op quarry.Op, prefs *settings.Settings) {
	switch op {
	case h.aside.op:
		h.aside, h.overruled = repeater{h.overruled, prefs.RepeatDelay}, 0
	case h.overruled:
		h.overruled = 0
	case h.down.op:
		h.down = repeater{}
	default:
	}
}

// tick lets one tick pass. Press reports whether the stone moved.
func (h *hands) tick(prefs *settings.Settings, press func(quarry.Op) bool) {
	h.aside.tick(prefs.RepeatInterval, press)
	h.down.tick(prefs.SoftDropInterval, press)
}

// tick keeps a blocked press due, so that the stone slips into a gap on the tick that it passes one.
func (r *repeater) tick(interval int, press func(quarry.Op) bool) {
	if r.op == 0 {
		return
	}
	for r.due -= sim.TickMillis; r.due <= 0; r.due += interval {
		if !press(r.op) {
			r.due = sim.TickMillis
			return
		}
	}
}
