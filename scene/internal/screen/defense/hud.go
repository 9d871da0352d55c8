package defense

import (
	"fmt"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/field"
	"mergekeep/sim/defense"
)

func (s *Screen) drawHUD() {
	l := &s.layout
	s.drawKeep(l.keep)
	s.drawGold(l.gold)
	s.drawWave(l.wave)
	s.drawTallies(l.tallies)
	s.drawControls()
}

// drawKeep shows the nickname over the castle's HP.
func (s *Screen) drawKeep(area gfx.Rect) {
	c, castle := s.ctx, s.game.Castle
	heart := gfx.V(area.X+area.H/2, area.Center().Y)
	s.plate(gfx.R(area.X+area.H/2, area.Y+3, area.W-area.H/2, area.H-6))
	inside := gfx.R(area.X+area.H+6, area.Y+10, area.W-area.H-20, area.H-22)
	name := ui.CutTop(&inside, inside.H*0.48, 0)
	c.Text(s.nickname(), name.At(0, 0.46), paint.TextStyle{Size: 28, Color: paint.Cream, MaxWidth: name.W})

	shown, bounce := s.health.follow(c.UI, castle.HP)
	share := float32(shown) / float32(castle.MaxHP)
	c.Bar(inside, share, healthColor(share))
	c.Text(paint.Short(shown)+" / "+paint.Short(castle.MaxHP), inside.Center(), paint.TextStyle{Size: s.small(), Align: paint.Center, MaxWidth: inside.W - 16})

	beat := 0.1 * bounce
	if field.Failing(s.game) {
		beat += 0.2 * s.breath()
	}
	s.medallion(heart, area.H/2+3, ui.Blue)
	c.PushScale(heart, 1+beat, 1)
	s.heart(gfx.Centered(heart, area.H, area.H))
	c.Pop()
	s.explain(ui.Named("castle"), area, func() string { return c.T("defense.health_tip", s.game.Rules.Castle.Regen.String()) })
}

func (s *Screen) nickname() string {
	switch {
	case s.bot != nil:
		return s.ctx.T("defense.bot")
	case s.ctx.Settings.Nickname == "":
		return s.ctx.T("defense.nameless")
	}
	return s.ctx.Settings.Nickname
}

func healthColor(share float32) gfx.Color {
	return ui.Red.Mix(ui.Amber, fx.Span(share, 0.25, 0.45)).Mix(ui.Green, fx.Span(share, 0.55, 0.75))
}

func (s *Screen) drawGold(area gfx.Rect) {
	c, coin := s.ctx, s.goldCoin()
	shown, bounce := s.gold.follow(c.UI, s.game.Gold)
	pill := gfx.R(coin.X, area.Center().Y-31, area.X+area.W-coin.X, 62)
	s.plate(pill)
	ui.CutLeft(&pill, 34, 0)
	c.PushScale(pill.Center(), 1+0.14*bounce, 1)
	c.Text(paint.Short(shown), pill.At(0.48, 0.5), paint.TextStyle{Size: 42, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: pill.W - 20})
	c.Pop()
	s.currency(defense.Gold, coin, 74)
}

func (s *Screen) goldCoin() gfx.Vec2 { return s.layout.gold.At(0, 0.5).Add(gfx.V(37, 0)) }

// drawTallies shows the time survived over the towers placed.
func (s *Screen) drawTallies(area gfx.Rect) {
	c, g := s.ctx, s.game
	tally := func(row int, icon, words string, color gfx.Color) gfx.Rect {
		pill := ui.Cell(area, 1, 2, 2, row)
		s.plate(pill)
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
	placed := tally(1, glyph.Shield, fmt.Sprintf("%d/%d", len(g.Field), g.TowerLimit()), color)
	s.explain(ui.Named("placed"), placed, func() string { return c.T("defense.placed_tip") })
}

func (s *Screen) drawControls() {
	c, l := s.ctx, &s.layout
	speed := ui.Button{Label: fmt.Sprintf("%s%d×", glyph.Skip, speeds[s.speed]), Size: 36, Color: [...]gfx.Color{ui.Blue, ui.Green, ui.Amber}[s.speed]}
	pause := ui.Button{Label: glyph.Pause, Color: ui.Blue}
	if s.ending == nil {
		speed.Key, pause.Key = c.Key(screen.KeySpeed), c.Key(screen.KeyPause)
	}
	if s.frozen() {
		pause.Label, pause.Color = glyph.Play, ui.Green
	}
	if c.Button(ui.Named("speed"), l.speed, speed) {
		s.speed = (s.speed + 1) % len(speeds)
	}
	if c.Button(ui.Named("pause"), l.pause, pause) {
		s.paused, s.panel = !s.frozen(), panel{}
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
