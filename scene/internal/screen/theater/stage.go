package theater

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/field"
	"mergekeep/scene/internal/view/well"
	"mergekeep/sim/defense"
	"mergekeep/sim/quarry"
)

func (s *Screen) drawField(g *defense.Game) {
	c, l := s.ctx, &s.layout
	frame := field.Frame{
		Game: g, Between: float32(s.between), Now: s.clock, Theme: s.replay.Theme, Area: l.stage,
		GoldCounter: screen.PurseCoin(l.gold), ItemsButton: s.playhead(), ChestButton: s.playhead(),
		DamageNumbers: c.Settings.DamageNumbers,
	}
	if c.Region(ui.Named("field"), frame.Area).Hovered {
		frame.Hovered = field.NewLayout(frame.Area, c.Portrait()).TowerAt(g, c.Cursor, 0)
	}
	s.view.Field.Draw(c.Canvas, frame)
	c.Health(l.health, c.PlayerName(s.replay.Summary), g.Castle.HP, g.Castle.MaxHP, 0)
	c.Purse(l.gold, g.Gold, 0)
	s.drawHUD(l.marquee)
	s.drawDeck()
	s.view.Field.DrawOverlay(c.Canvas, frame)
}

// drawWell lets the well, which is tall and has its own boards, stand in the middle of a wide top bar.
func (s *Screen) drawWell(g *quarry.Game) {
	c, l := s.ctx, &s.layout
	area, name, marquee := l.stage, l.health, l.marquee
	if c.Portrait() {
		area = area.Inset(gap)
		name.W = l.gold.X + l.gold.W - name.X
	} else {
		area.Y, area.H = 0, area.Y+area.H
		marquee.X, marquee.W = name.X, name.W
		name.Y += name.H + gap
		area = gfx.Centered(area.Center(), area.W-2*(marquee.X+marquee.W), area.H)
	}
	s.view.Well.Draw(c.Canvas, well.Frame{Game: g, Now: s.clock, Theme: s.replay.Theme, Area: area, ChestButton: s.playhead(), Covered: l.deck.H})
	c.Nametag(name, c.PlayerName(s.replay.Summary), c.T("menu."+s.replay.Mode))
	s.drawHUD(marquee)
	s.drawDeck()
}
