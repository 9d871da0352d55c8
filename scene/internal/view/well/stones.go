package well

import (
	"slices"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/quarry"
)

// A clear takes no game time, so its rows crack and those above drop within a fifth of a second.
const (
	crackSeconds, dropSeconds = 0.09, 0.12
	setSeconds                = 0.25
)

// block draws a cell that is fresh from the quarry, with no chips.
func (s *stage) block(stone quarry.Stone, at gfx.Vec2, side float32, tint, wash gfx.Color) {
	s.c.Sprite(art.StoneBlock(s.c, stone, 0, cell), gfx.Place(at, 0, side, side), tint, wash)
}

// wear picks how a cell that has set is chipped. It leaves the row's number out, so that a cell keeps its chips as it drops.
func wear(w *quarry.Well, x, y int) int {
	alike := 0 // the cells of its kind that it stands on
	for y+alike+1 < quarry.Height && w[y+alike+1][x] == w[y][x] {
		alike++
	}
	dice := fx.Roll(uint64(x*quarry.Height+alike), int(w[y][x]))
	return max(int(dice.Between(-1, 1)*float32(art.StoneWears)), 0) // most are whole
}

// squash flattens a stone that has just been dropped against its foot, and lets it spring back.
func (s *stage) squash(p quarry.Piece) gfx.Transform {
	var by float32
	if age := s.since(quarry.EventHardDrop); age <= s.since(quarry.EventLock) && !s.c.Comfort.ReducedMotion {
		by = 0.3 * (1 - s.haste) * fx.Wobble(age/setSeconds, 1.25)
	}
	at := foot(p)
	return gfx.Place(at, 0, 1+0.3*by, 1-by).Mul(gfx.Place(at.Mul(-1), 0, 1, 1))
}

// castShadow stands a cell off the back wall. The cells to its right and below it are drawn later, and cover it.
func (s *stage) castShadow(at gfx.Vec2) {
	s.c.Rect(gfx.Centered(at.Add(gfx.V(6, 7)), cell-4, cell-4).Intersect(shaft), s.c.Ink().Fade(0.6))
}

// drawStack draws the stones that have set. In a full well they turn to rubble, from the floor up.
func (s *stage) drawStack() {
	clearing, lock := s.clearing(), s.latest(quarry.EventLock)
	age, ruined := s.since(quarry.EventClear), float32(0)
	if s.Game.Over && !s.Game.Finished {
		ruined = quarry.Height * fx.Span(s.since(quarry.EventGameOver), 0.2, FallSeconds-0.4)
	}
	var fresh []quarry.Cell
	if lock != nil && s.since(quarry.EventClear) > s.since(quarry.EventLock) {
		cells := lock.Piece.Cells()
		fresh = cells[:]
	}
	shine := paint.Cream.Fade(0.6 * s.c.Comfort.Flashes * fx.In(1-fx.Span(s.since(quarry.EventLock), 0, setSeconds)))
	hush := shaftTop.Fade(0.45) // rows that shift many times a second lose contrast, and so do not flash
	for y, row := range &s.Game.Well {
		var lift float32
		if clearing != nil {
			lift = cell * float32(y-rowBefore(clearing, y)) * (1 - fx.In(fx.Span(age, crackSeconds, crackSeconds+dropSeconds)))
		}
		for x, stone := range row {
			var wash gfx.Color
			place := gfx.Place(centre(x, y).Sub(gfx.V(0, lift)), 0, cell, cell)
			switch {
			case stone == quarry.None:
				continue
			case float32(quarry.Height-y) <= ruined:
				stone = quarry.None
			case slices.Contains(fresh, quarry.Cell{X: x, Y: y}):
				wash, place = shine, s.squash(lock.Piece).Mul(place)
			}
			s.castShadow(place.Origin)
			s.c.Sprite(art.StoneBlock(s.c, stone, wear(&s.Game.Well, x, y), cell), place, gfx.White, wash.Mix(hush, s.haste))
		}
	}
	if clearing != nil && age < crackSeconds {
		s.drawCracking(clearing, age/crackSeconds)
	}
}

// clearing is the clear whose rows are still dropping, unless a later stone has set on them.
func (s *stage) clearing() *quarry.Event {
	if age := s.since(quarry.EventClear); age < crackSeconds+dropSeconds && age <= s.since(quarry.EventLock) {
		return &s.latest(quarry.EventClear).Event
	}
	return nil
}

// rowBefore is where a row stood before a clear.
func rowBefore(e *quarry.Event, y int) int {
	for _, gone := range slices.Backward(e.Rows[:e.Count]) {
		if y <= gone {
			y--
		}
	}
	return y
}

// drawCracking swells the full rows, as a split runs through them from the middle.
func (s *stage) drawCracking(e *quarry.Event, t float32) {
	for i, y := range e.Rows[:e.Count] {
		for x, stone := range e.Cells[i] {
			s.block(stone, centre(x, y), cell*(1+0.1*t), gfx.White, paint.Gold.Mix(paint.Cream, 0.5).Fade(0.8*fx.Out(t)*s.c.Comfort.Flashes*(1-s.haste)))
		}
	}
	for i, y := range e.Rows[:e.Count] {
		dice := fx.Roll(e.ID, i)
		for _, way := range [...]float32{-1, 1} {
			from := gfx.V(width/2, centre(0, y).Y)
			for n := range int(quarry.Width * min(0.4+t, 1)) {
				to := gfx.V(from.X+way*cell/2, centre(0, y).Y+float32(n%2*2-1)*dice.Between(3, 15))
				s.c.Line(from, to, 5, paint.BoxStyle{Top: s.c.Ink()})
				from = to
			}
		}
	}
}

// drawFalling draws the ghost and the stone, which pales as its lock delay runs out.
func (s *stage) drawFalling() {
	g := s.Game
	if g.Finished {
		return
	}
	stone, cells := g.Piece.Stone, g.Piece.Cells()
	if g.Over {
		for _, at := range cells {
			s.block(stone, centre(at.X, at.Y), cell, gfx.White.Fade(0.8), alarmRed.Fade(0.4))
		}
		return
	}
	for worn := range art.StoneWears { // baked before it sets
		art.StoneBlock(s.c, stone, worn, cell)
	}
	color := art.StoneColor(stone)
	for _, at := range g.Ghost().Cells() {
		s.c.Box(gfx.Centered(centre(at.X, at.Y), cell-4, cell-4), paint.BoxStyle{Top: shaftBottom.Mix(color, 0.25).Fade(0.8), Radius: 7, Line: 3.5, LineColor: paint.Lighten(color)})
	}
	for _, at := range cells {
		s.c.Glow(centre(at.X, at.Y), cell*1.15, cell*1.15, color.Fade(0.3))
	}
	rested := float32(g.RestMillis) / float32(max(g.Rules.Lock.DelayMillis, 1))
	for _, at := range cells {
		s.block(stone, centre(at.X, at.Y), cell, gfx.White, paint.Cream.Fade(0.05+0.4*rested))
	}
}

// drawWhole centres a stone, as it will appear, on a point.
func (s *stage) drawWhole(stone quarry.Stone, at gfx.Vec2, side float32, wash gfx.Color) {
	cells := quarry.Piece{Stone: stone}.Cells()
	top, bottom := cells[0].Y, cells[len(cells)-1].Y
	middle := gfx.V(float32(stone.Box()-1), float32(top+bottom)).Mul(0.5)
	for _, c := range cells {
		s.block(stone, at.Add(gfx.V(float32(c.X), float32(c.Y)).Sub(middle).Mul(side)), side, gfx.White, wash)
	}
}
