package defense

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/view/field"
	"mergekeep/sim/defense"
)

// fieldFrame tells the field's view what the player is doing.
func (s *Screen) fieldFrame() field.Frame {
	c, l := s.ctx, &s.layout
	f := field.Frame{
		Game: s.game, Between: s.ticker.Between(), Now: s.clock, Theme: c.Profile.Theme, Area: l.stage,
		GoldCounter: screen.PurseCoin(s.layout.gold), ItemsButton: l.tabs[itemsTab].Center(), ChestButton: l.rewards.Center(),
		DamageNumbers: c.Settings.DamageNumbers, Selected: s.panel.tower, Hovered: s.thingUnderCursor(),
	}
	commands := s.clickToPlace()
	if s.dragging() {
		f.Lifted, f.Partners, commands = s.grip.id, s.grip.partners, s.drop()
	}
	if len(commands) > 0 {
		f.Preview = s.mark(commands)
	}
	return f
}

// drawField leaves out what the dock would cover.
func (s *Screen) drawField(frame field.Frame) {
	seen := s.ctx.Frame()
	if s.SummaryArrived() == 0 {
		seen.H = s.layout.dock.Y + 1
	}
	s.ctx.PushClip(seen)
	s.view.Draw(s.ctx.Canvas, frame)
	s.ctx.Pop()
}

// mark is where commands would leave a tower standing, and with what range.
func (s *Screen) mark(commands []defense.Command) field.Preview {
	g, last := s.game, commands[len(commands)-1]
	refused := g.Check(commands[0]) != defense.Allowed
	switch last.Op {
	case defense.OpPlace:
		return field.Preview{At: defense.At(last.X, last.Y), Range: g.Stats(g.Tower(last.ID)).Range, Refused: refused}
	case defense.OpMerge:
		if result := g.PreviewMerge(last.ID, last.Target).Result; result.OnField {
			return field.Preview{At: result.Pos, Range: g.Stats(&result).Range}
		}
	}
	return field.Preview{}
}

// heldFeet is where the feet of a tower are when its middle is under the cursor.
func (s *Screen) heldFeet() gfx.Vec2 {
	const middle = 0.55 // model units
	return s.ctx.Cursor.Add(gfx.V(0, middle*s.layout.field.Unit))
}

func (s *Screen) spot() (x, y int) { return s.layout.field.ToField(s.heldFeet()) }

// clickToPlace is what a click on the ground would do for a tower selected on the bench.
func (s *Screen) clickToPlace() []defense.Command {
	t := s.selected()
	if t == nil || t.OnField || s.ctx.Hot() != fieldID || len(s.game.Field) >= s.game.TowerLimit() {
		return nil
	}
	x, y := s.spot()
	return []defense.Command{defense.Place(t.ID, x, y)}
}

// touchField makes the ground and the towers on it answer the cursor.
func (s *Screen) touchField() {
	c, g, l := s.ctx, s.game, &s.layout
	if touch := c.Region(fieldID, l.stage); touch.Clicked && !touch.Dropped {
		s.send(s.clickToPlace()...)
		s.panel, s.bench.discarding = panel{}, false
	}
	var lifted defense.ID
	if s.dragging() {
		lifted = s.grip.id
	}
	for i := range g.Field {
		if t := &g.Field[i]; t.ID != lifted {
			s.explain(towerID(t.ID), l.field.TowerBounds(t.Pos), func() string { return s.towerName(t.TowerTag) + "\n" + s.dpsLine(t) })
		}
	}
	// Where towers overlap, the one nearest the cursor lies on top.
	if nearest := g.Tower(l.field.TowerAt(g, c.Cursor, lifted)); nearest != nil {
		c.Region(towerID(nearest.ID), l.field.TowerBounds(nearest.Pos))
	}
}
