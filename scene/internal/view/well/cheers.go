package well

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/kind"
	"mergekeep/sim/quarry"
)

const pointsSeconds, levelSeconds, chestSeconds = 0.85, 1.6, 1.1

// drawPoints pops a clear's or a spin's points out of the well's side, and flies them to the score.
func (s *stage) drawPoints(e *quarry.Event, age float32) {
	c, words := s.c, paint.Format("+%s", score.Points(int64(e.Points)))
	style := paint.TextStyle{Size: 42 + 4*float32(e.Count), Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: min(s.score.W-40, 220)}
	lowest := s.level.Y + s.level.H - 6 // the screen draws its own board under that one
	from, to := gfx.V(-cell/2-min(c.TextWidth(words, style.Size), style.MaxWidth)/2, min(heart(e).Y, lowest)), s.score.Center()
	if to.Y > height { // there is no room at the side
		from, style.Size = gfx.V(to.X-cell/3, s.praise.Center().Y), 48
	}
	if s.NoBoards {
		to = from
	}
	flown := fx.In(fx.Span(age, 0.45, pointsSeconds))
	at := fx.Curve(from, gfx.V(from.X, to.Y), to, flown)
	c.PushScale(at, fx.Back(fx.Span(age, 0, 0.2))*(1-0.5*flown), 1-fx.Span(flown, 0.6, 1))
	c.Text(words, at, style)
	c.Pop()
}

// drawLevelUp floats arrows up on both sides of the level's figure.
func (s *stage) drawLevelUp(area gfx.Rect, age float32) {
	const rises = 3
	if age >= levelSeconds {
		return
	}
	s.c.Glow(area.Center(), area.W*0.6, area.H*0.6, paint.Gain.Fade(0.5*s.c.Comfort.Flashes*fx.Pulse(age, 0.1, levelSeconds-0.1)))
	t := fx.Fract(rises * age / levelSeconds)
	for _, x := range [...]float32{0.15, 0.85} {
		s.c.Push(gfx.Identity(), min(2*fx.Arch(t), 1))
		s.c.Text(glyph.Up, area.At(x, 0.72-0.36*t), paint.TextStyle{Size: area.W * 0.17, Lower: paint.Gain, Align: paint.Center})
		s.c.Pop()
	}
}

// drawChestFlight rattles the gauge's chest, and flies it round the board to the button. Its tier is the reveal's to tell.
func (s *stage) drawChestFlight(_ *quarry.Event, age float32) {
	_, from := gaugeAndChest(boardInside(s.chest))
	to := gfx.V(from.X, s.c.Size.Y/s.place.X.X+2*chestSide)
	if s.ChestButton != (gfx.Vec2{}) {
		to = s.ChestButton.Sub(s.place.Origin).Mul(1 / s.place.X.X)
	}
	flown := fx.InOut(fx.Span(age, chestLeaves, chestSeconds))
	at, size := fx.Curve(from, gfx.V(from.X+2*chestSide, (from.Y+to.Y)/2), to, flown), 1+0.1*fx.Wobble(age/chestLeaves, 1.5)+0.5*fx.Arch(flown)
	s.c.Glow(at, 90*size, 90*size, paint.Gold.Fade(0.7*(1-flown)))
	s.c.PushMotion(gfx.Place(at, 0.2*fx.Wobble(age/0.8, 2.25), size/2, size/2), 1)
	art.ChestIcon(s.c, kind.Common, gfx.Centered(gfx.Vec2{}, 2*chestSide, 2*chestSide))
	s.c.Pop()
}
