package defense

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/field"
)

func (s *Screen) drawHUD() {
	l := &s.layout
	s.drawKeep(l.keep)
	gold, bounce := s.gold.follow(s.ctx.UI, s.game.Gold)
	s.ctx.Purse(l.gold, gold, bounce)
	s.drawWave(l.wave)
	s.drawTallies(l.tallies)
	s.drawControls()
}

// drawKeep shows the nickname over the castle's HP.
func (s *Screen) drawKeep(area gfx.Rect) {
	c, castle := s.ctx, s.game.Castle
	shown, bounce := s.health.follow(c.UI, castle.HP)
	beat := 0.1 * bounce
	if field.Failing(s.game) {
		beat += 0.2 * s.breath()
	}
	c.Health(area, s.Nickname(), shown, castle.MaxHP, beat)
	s.explain(ui.Named("castle"), area, func() string { return c.T("defense.health_tip", s.game.Rules.Castle.Regen.String()) })
}

// drawTallies shows the time survived over the towers placed.
func (s *Screen) drawTallies(area gfx.Rect) {
	c, g := s.ctx, s.game
	tally := func(row int, icon, words string, color gfx.Color) gfx.Rect {
		pill := ui.Cell(area, 1, 2, 2, row)
		c.Readout(pill)
		c.Text(icon, pill.At(0, 0.5).Add(gfx.V(25, 0)), paint.TextStyle{Size: 26, Color: paint.Lavender, Align: paint.Center})
		c.Text(words, pill.At(0.5, 0.5).Add(gfx.V(15, 0)), paint.TextStyle{Size: 28, Color: color, Align: paint.Center, MaxWidth: pill.W - 56})
		return pill
	}
	clock := tally(0, glyph.Clock, paint.Clock(int64(g.Score())), gfx.White)
	s.explain(ui.Named("clock"), clock, func() string { return c.T("defense.clock_tip", paint.Clock(c.Profile.Best(g.Rules.Mode))) })
	color := gfx.White
	if len(g.Field) >= g.TowerLimit() {
		color = paint.Gold
	}
	placed := tally(1, glyph.Shield, paint.Format("%d/%d", len(g.Field), g.TowerLimit()), color)
	s.explain(ui.Named("placed"), placed, func() string { return c.T("defense.placed_tip") })
}

func (s *Screen) drawControls() {
	c, l := s.ctx, &s.layout
	speed := ui.Button{Label: paint.Format("%s%d×", glyph.Skip, speeds[s.speed]), Size: 36, Color: [...]gfx.Color{ui.Blue, ui.Green, ui.Amber}[s.speed]}
	pause := ui.Button{Label: glyph.Pause, Color: ui.Blue}
	if !s.Ended() {
		speed.Key, pause.Key = c.Key(screen.KeySpeed), c.Key(screen.KeyPause)
	}
	if s.frozen() {
		pause.Label, pause.Color = glyph.Play, ui.Green
	}
	if c.Button(ui.Named("speed"), l.speed, speed) {
		s.speed = (s.speed + 1) % len(speeds)
	}
	if c.Button(ui.Named("pause"), l.pause, pause) {
		s.Paused, s.panel = !s.frozen(), panel{}
	}
	c.MuteButton(l.mute)
}

// explain gives an area a tooltip, whose words are made only while the cursor is on it.
func (s *Screen) explain(id ui.ID, area gfx.Rect, words func() string) {
	if s.ctx.Region(id, area).Hovered {
		s.ctx.Tooltip(id, area, words())
	}
}

// tip is explain for a button's Tip.
func (s *Screen) tip(id ui.ID, words func() string) string {
	if s.ctx.Hot() != id {
		return ""
	}
	return words()
}
