package well

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim"
	"mergekeep/sim/quarry"
)

// drawStopwatch shows a race's time to the hundredth. Each digit has a place of its own, so that
// the figure does not jiggle, and no new string is made on each frame.
func (s *stage) drawStopwatch(area gfx.Rect) {
	const digit, mark, small = 0.65, 0.3, 0.72 // two widths in ems, and the size of the hundredths
	c, clock := s.c, paint.GameClock(s.Game.Tick)
	advance := func(char byte) float32 {
		if char == ':' || char == '.' {
			return mark
		}
		return digit
	}
	ems := float32(small * (mark + 2*digit))
	for i := range len(clock) {
		ems += advance(clock[i])
	}
	size := min(area.H*0.66, (area.W-20)/ems)
	pen := area.Center().Sub(gfx.V(size*ems/2, 0))
	write := func(text string, size float32) {
		for i := range len(text) {
			step := size * advance(text[i])
			c.Text(text[i:i+1], pen.Add(gfx.V(step/2, 0)), paint.TextStyle{Size: size, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center})
			pen.X += step
		}
	}
	write(clock, size)
	pen.Y += size * (1 - small) * 0.36 // onto the same baseline
	write(paint.Format(".%02d", s.Game.Tick%sim.TicksPerSecond), size*small)
}

// drawRowsLeft counts a race down.
func (s *stage) drawRowsLeft() {
	s.figure(Board(s.c, s.level, s.c.T("quarry.to_go"), violet), paint.Whole(s.Game.RowsLeft()), s.since(quarry.EventClear))
}

// drawTimeLeft counts a timed run down. Its plate turns red for the last seconds, and the figure jumps at each.
func (s *stage) drawTimeLeft() {
	seconds, metal := (s.Game.TimeLeft() + sim.TicksPerSecond - 1).Seconds(), violet
	if seconds <= quarry.CountdownSeconds {
		metal = alarmRed
	}
	area, age := Board(s.c, s.level, s.c.T("quarry.clock"), metal), s.since(quarry.EventCountdown)
	s.c.Glow(area.Center(), area.W*0.6, area.H*0.6, alarmRed.Fade(0.7*s.c.Comfort.Flashes*fx.Pulse(age, 0.1, 0.8)))
	s.figure(area, paint.Clock(int64(seconds)), age)
}
