package well

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/kind"
	"mergekeep/sim/quarry"
)

var blue, green, violet = gfx.Hex(0x3AA5FF), gfx.Hex(0x58D43A), gfx.Hex(0x8466F0)

func (s *stage) drawBoards() {
	c := s.c
	s.drawHold(Board(c, s.hold, c.T("quarry.hold"), blue))
	s.drawNext(Board(c, s.next, c.T("quarry.next"), green))
	progress := c.T("quarry.to_chest")
	switch rules := s.Game.Rules; {
	case rules.IsRace():
		s.drawStopwatch(Board(c, s.score, c.T("quarry.clock"), paint.GoldDeep))
		s.drawRowsLeft()
	case rules.IsTimed(): // The clock has the level's board.
		s.drawScore()
		s.drawTimeLeft()
		progress = c.T("quarry.level_of", s.Game.Level)
	default:
		s.drawScore()
		s.drawLevel()
	}
	s.drawProgress(Board(c, s.chest, progress, paint.Loss))
}

func (s *stage) drawScore() {
	earned := min(s.since(quarry.EventClear), s.since(quarry.EventSpin))
	s.figure(Board(s.c, s.score, s.c.T("quarry.score"), paint.GoldDeep), score.Points(s.rolledScore()), earned-pointsSeconds)
}

const plateHeight, boardRim = 46, 12

// Board draws a recess under a nameplate, and returns its inside.
func Board(c *paint.Canvas, area gfx.Rect, name string, metal gfx.Color) gfx.Rect {
	c.Box(area, paint.BoxStyle{Top: paint.Lighten(paint.Panel), Bottom: paint.Panel, Radius: 24, Line: 4.5, Bevel: 5})
	recess := area.Inset(boardRim)
	c.Rect(recess.Inset(4), shaftBottom.Mix(shaftTop, 0.5))
	c.Box(recess, paint.BoxStyle{Top: shaftBottom.Fade(0), Radius: 14, Line: 7, LineColor: shaftBottom})
	c.Nameplate(gfx.Centered(area.At(0.5, 0), min(area.W-16, 216), plateHeight), name, metal)
	return boardInside(area)
}

func boardInside(area gfx.Rect) gfx.Rect {
	recess := area.Inset(boardRim)
	return gfx.R(recess.X, recess.Y+plateHeight/4, recess.W, recess.H-plateHeight/4)
}

// drawLevel lets the board's own plate announce a new level.
func (s *stage) drawLevel() {
	name, metal, age := "quarry.level", violet, s.since(quarry.EventLevel)
	if age < levelSeconds {
		name, metal = "quarry.level_up", green
	}
	area := Board(s.c, s.level, s.c.T(name), metal)
	s.drawLevelUp(area, age)
	s.figure(area, paint.Whole(s.Game.Level), age)
}

func (s *stage) figure(area gfx.Rect, words string, changed float32) {
	s.c.PushScale(area.Center(), 1+0.2*fx.Wobble(changed/0.5, 1.5), 1)
	s.c.Text(words, area.Center(), paint.TextStyle{Size: area.H * 0.66, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: area.W - 24})
	s.c.Pop()
}

// rolledScore holds back a clear's or a spin's points, and counts them in as they arrive.
func (s *stage) rolledScore() int64 {
	const rollSeconds, landed = 0.4, pointsSeconds - 0.1
	points := s.Game.Points
	holdBack := func(e *quarry.Event, age float32) {
		points -= int(float32(e.Points) * (1 - fx.Out(fx.Span(age, landed, landed+rollSeconds))))
	}
	s.each(quarry.EventClear, landed+rollSeconds, holdBack)
	s.each(quarry.EventSpin, landed+rollSeconds, holdBack)
	return int64(points)
}

// drawHold greys the held stone while it cannot be taken.
func (s *stage) drawHold(area gfx.Rect) {
	if s.Game.Held == quarry.None {
		return
	}
	var wash gfx.Color
	if s.Game.HoldSpent {
		wash = gfx.Hex(0x5A5080).Fade(0.7)
	}
	side := min(area.W/4.8, area.H/2.4) * (1 - 0.4*fx.Wobble(s.since(quarry.EventHold)/0.35, 1.25))
	s.drawWhole(s.Game.Held, area.Center(), side, wash)
}

// drawNext lines the coming stones up along the board, the soonest largest. They slide up as one is taken.
func (s *stage) drawNext(area gfx.Rect) {
	const slideSeconds, firstShare = 0.14, 0.27
	behind := 1 - fx.Out(fx.Span(s.since(quarry.EventSpawn), 0, slideSeconds))
	if s.c.Comfort.ReducedMotion {
		behind = 0
	}
	for i, stone := range s.Game.Next {
		place := min(float32(i)+behind, quarry.NextCount-1)
		first := 1 - min(place, 1)
		along := fx.Lerp(firstShare+(1-firstShare-0.02)*(place-0.5)/(quarry.NextCount-1), firstShare/2, first)
		at, side := area.At(0.5, along), min(area.W/4.4, 46)*fx.Lerp(0.76, 1, first)
		if area.W > area.H {
			at, side = area.At(along, 0.5), fx.Lerp(19.5, 29, first)
		}
		if i == quarry.NextCount-1 { // it grows in its place
			side *= 1 - behind
		}
		s.drawWhole(stone, at, side, gfx.Color{})
	}
}

// drawProgress fills a gauge with the rows towards the next level and its chest.
func (s *stage) drawProgress(area gfx.Rect) {
	c, g := s.c, s.Game
	done := g.Rules.RowsPerLevel - g.RowsToLevel()
	gauge, chest := gaugeAndChest(area)
	c.Box(gauge.Inset(-3), paint.BoxStyle{Top: paint.Lighten(paint.Panel), Radius: 20})
	c.Bar(gauge, float32(done)/float32(g.Rules.RowsPerLevel), green)
	c.Text(paint.Whole(done)+" / "+paint.Whole(g.Rules.RowsPerLevel), gauge.At(0.48, 0.5), paint.TextStyle{Size: 32, Align: paint.Center, MaxWidth: gauge.W - 40})
	tier := kind.Common
	if g.FourSeen { // it will be this at least
		tier = kind.Rare
	}
	if grown := fx.Span(s.since(quarry.EventChestDrop), chestLeaves+0.3, chestSeconds); grown > 0 { // the last one has flown
		c.PushScale(chest, fx.Back(grown), 1)
		art.ChestIcon(c, tier, gfx.Centered(chest, chestSide, chestSide))
		c.Pop()
	}
}

func gaugeAndChest(area gfx.Rect) (gauge gfx.Rect, chest gfx.Vec2) {
	if area.H > area.W {
		return gfx.Centered(area.At(0.5, 0.8), area.W-16, 44), area.At(0.5, 0.33)
	}
	gauge = gfx.R(area.X+12, area.Center().Y-22, area.W-70, 44)
	return gauge, gauge.At(1, 0.45).Add(gfx.V(14, 0))
}

// chestLeaves is the age at which a dropped chest sets off, in seconds.
const chestSide, chestLeaves = 84, 0.4
