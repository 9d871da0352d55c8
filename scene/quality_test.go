package scene

import (
	"testing"
	"time"
)

// machine is how long its frames take at each quality.
type machine struct{ high, low time.Duration }

var (
	fastMachine = machine{16 * time.Millisecond, 16 * time.Millisecond}
	weakMachine = machine{60 * time.Millisecond, 16 * time.Millisecond}
)

// play returns how often the quality rose.
func (m machine) play(q *autoQuality, length time.Duration) (rises int) {
	for length > 0 {
		frame, wasSlow := m.high, q.slow
		if q.slow {
			frame = m.low
		}
		if q.observe(frame/2, frame/2, true); wasSlow && !q.slow {
			rises++
		}
		length -= frame
	}
	return rises
}

func TestAHiddenWindowsFramesDoNotLowerTheQuality(t *testing.T) {
	for _, c := range []struct {
		why                 string
		drawing, presenting time.Duration
		focused, drops      bool
	}{
		{"hidden under XWayland", 3 * time.Millisecond, time.Second, false, false},
		{"hidden, with the focus still on it", 3 * time.Millisecond, time.Second, true, false},
		{"held to 20 frames a second in the background", 3 * time.Millisecond, 47 * time.Millisecond, false, false},
		{"a slow GPU", 3 * time.Millisecond, 47 * time.Millisecond, true, true},
		{"a very slow CPU", time.Second, 0, true, true},
	} {
		var q autoQuality
		for range 100 {
			q.observe(c.drawing, c.presenting, c.focused)
		}
		if q.slow != c.drops {
			t.Errorf("%s: low quality is %t", c.why, q.slow)
		}
	}
}

func TestQualityRisesAgainAfterEachBusySpell(t *testing.T) {
	var q autoQuality
	for spell := range 10 {
		if weakMachine.play(&q, time.Second); !q.slow {
			t.Fatalf("spell %d did not lower it", spell)
		}
		if fastMachine.play(&q, 25*time.Second); q.slow {
			t.Fatalf("it is still low 25 s after spell %d", spell)
		}
		fastMachine.play(&q, 2*time.Minute)
	}
}

func TestASlowMachineIsTriedEverMoreSeldom(t *testing.T) {
	// The waits are 20 s, 40 s and so on: seven of them take 42 minutes, and eight 85.
	if rises := weakMachine.play(&autoQuality{}, time.Hour); rises != 7 {
		t.Errorf("high quality was tried %d times in an hour, want 7", rises)
	}
	if rises := (machine{time.Second / 10, time.Second / 30}).play(&autoQuality{}, time.Hour); rises != 0 {
		t.Errorf("it was tried %d times where low has no time to spare", rises)
	}
	if software := newAutoQuality(true); fastMachine.play(&software, time.Hour) != 0 || !software.slow {
		t.Error("it was tried on software OpenGL")
	}
}
