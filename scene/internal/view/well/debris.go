package well

import (
	"slices"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/quarry"
)

const trailSeconds, dustSeconds, burstSeconds = 0.26, 0.5, 0.7

const chipRadius = 17

// edges calls a function for each of a piece's cells that has none of its own one row up (-1) or down (1).
func edges(p quarry.Piece, way int, visit func(i int, at quarry.Cell)) {
	cells := p.Cells()
	for i, at := range cells {
		if !slices.Contains(cells[:], quarry.Cell{X: at.X, Y: at.Y + way}) {
			visit(i, at)
		}
	}
}

// drawTrail streaks the columns that a dropped stone fell down, with a light that tapers upwards.
func (s *stage) drawTrail(e *quarry.Event, age float32) {
	left := 1 - age/trailSeconds
	color, strength := art.StoneColor(e.Piece.Stone), s.c.Comfort.Flashes*(1-s.haste)
	edges(e.Piece, -1, func(i int, at quarry.Cell) {
		dice := fx.Roll(e.ID+4, i)
		head := centre(at.X, at.Y)
		tail := head.Sub(gfx.V(0, cell*float32(min(e.Count, 9))*dice.Between(0.7, 1)*(0.3+0.7*left)))
		s.c.Streak(tail, head.Add(gfx.V(0, cell*0.4)), cell*(0.6+0.9*left), color.Fade(strength*fx.Out(left)))
		s.c.Streak(tail.Lerp(head, 0.25), head, cell*0.55*left, paint.Cream.Fade(0.7*strength*left))
	})
}

// drawDust spreads thinning puffs from under a dropped stone.
func (s *stage) drawDust(e *quarry.Event, age float32) {
	c, t := s.c, age/dustSeconds
	middle, thick := foot(e.Piece).X, (1-t)*(1-t)
	edges(e.Piece, 1, func(i int, at quarry.Cell) {
		for n := range c.Particles(4) {
			dice := fx.Roll(e.ID, i*16+n)
			from := centre(at.X, at.Y).Add(gfx.V(float32(n%2*2-1)*dice.Between(6, cell/2), cell*0.45))
			velocity := gfx.V((from.X-middle)*dice.Between(5, 9)+float32(n%2*2-1)*dice.Between(80, 320), dice.Between(-150, -10))
			radius := dice.Between(9, 17) * (0.4 + fx.Out(t))
			c.Disc(from.Add(fx.Thrown(velocity, -120, 6, age)), radius, paint.BoxStyle{
				Top: paint.Cream.Fade(0.9 * thick), Bottom: paint.Lavender.Fade(0.7 * thick), Blur: radius * 0.5 * t,
			})
		}
	})
}

// foot is the middle of a piece's lowest edge.
func foot(p quarry.Piece) (at gfx.Vec2) {
	for _, c := range p.Cells() {
		at = gfx.V(at.X+centre(c.X, c.Y).X/quarry.StoneCells, max(at.Y, float32(c.Y+1)*cell))
	}
	return at
}

// drawGrit knocks splinters off a dropped stone.
func (s *stage) drawGrit(e *quarry.Event, age float32) {
	const gritRadius, gravity = 9, 2200
	c, t := s.c, age/dustSeconds
	chip := art.StoneChip(c, e.Piece.Stone, chipRadius)
	edges(e.Piece, 1, func(i int, at quarry.Cell) {
		for n := range c.Particles(1) {
			dice := fx.Roll(e.ID+3, i*16+n)
			from := centre(at.X, at.Y).Add(gfx.V(dice.Between(-22, 22), cell/2))
			velocity, size := gfx.V(dice.Between(-260, 260), dice.Between(-700, -380)), gritRadius*(1-fx.In(t))
			c.Sprite(chip, gfx.Place(from.Add(fx.Thrown(velocity, gravity, 1, age)), dice.Angle()+9*age, size, size), gfx.White, gfx.Color{})
		}
	})
}

// drawRowLight fills each cleared row with a blade of light, which thins away and flares out of the well's sides.
func (s *stage) drawRowLight(e *quarry.Event, age float32) {
	const seconds = 0.34
	c, left := s.c, 1-fx.Span(age, crackSeconds, seconds)
	light := c.Comfort.Flashes * (1 - s.haste) * fx.Span(age, 0, crackSeconds)
	if left == 0 || light == 0 {
		return
	}
	for _, y := range e.Rows[:e.Count] {
		at := gfx.V(width/2, centre(0, y).Y)
		c.Glow(at, width*(1.2-0.4*left), cell*1.3, paint.GoldDeep.Fade(0.7*light*left))
		if age >= crackSeconds {
			solid := light * fx.Span(left, 0.3, 0.7)
			c.Box(gfx.Centered(at, width+cell*(1-left), cell*left*left), paint.BoxStyle{Top: paint.Cream.Fade(solid), Bottom: paint.Gold.Fade(solid), Radius: cell / 4, Blur: 3})
		}
	}
}

// drawBurst sweeps the chips of the cleared rows out over the towers, before the next stone needs the room.
func (s *stage) drawBurst(e *quarry.Event, age float32) {
	const gravity, drag = 2200, 5
	if age -= crackSeconds; age < 0 {
		return
	}
	c, t := s.c, age/(burstSeconds-crackSeconds)
	for i, y := range e.Rows[:e.Count] {
		for n := range c.Particles(quarry.Width) {
			x, dice := n%quarry.Width, fx.Roll(e.ID, i*64+n)
			from, way := centre(x, y), float32(x/(quarry.Width/2)*2-1)
			goal := width/2 + way*(width/2+dice.Between(130, 330))
			velocity := gfx.V((goal-from.X)*drag, dice.Between(-900, -100))
			size := chipRadius * dice.Between(0.7, 1.2) * (1 - fx.In(fx.Span(t, 0.45, 1)))
			c.Sprite(art.StoneChip(c, e.Cells[i][x], chipRadius), gfx.Place(from.Add(fx.Thrown(velocity, gravity, drag, age)), dice.Angle()+12*way*age, size, size), gfx.White, gfx.Color{})
		}
		for n := range c.Particles(4) {
			dice := fx.Roll(e.ID+1, i*16+n)
			at := gfx.V(width/2+float32(n%2*2-1)*(width/2+dice.Between(20, 150)*fx.Out(t)), centre(0, y).Y-dice.Between(0, 110)*fx.Out(t))
			c.Twinkle(at, dice.Between(18, 36)*fx.Pulse(t-dice.Between(0, 0.2), 0.1, 0.7), 0, paint.Cream)
		}
	}
}
