package field

import (
	"image"
	"sync"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newSiege is a run of season 1, on the open field.
func newSiege() *defense.Game { return defense.New(must(rules.OfSeason(defense.Siege, 1)).Defense, 1) }

// newRoads is a run of season 2.
func newRoads(mapName string) *defense.Game {
	set := must(rules.OfSeason(defense.Siege, 2))
	if err := set.SetUp(defense.Setup{Map: mapName}); err != nil {
		panic(err)
	}
	return defense.New(set.Defense, 1)
}

// waveTen is the expert's towers as wave 10's first swarm reaches them. The swarm is made tough and
// the castle strong, so that all 300 stay under fire whatever the balance.
var waveTen = sync.OnceValue(func() *defense.Game {
	g := newSiege()
	g.Castle.HP, g.Castle.MaxHP = 1e12, 1e12
	start := 9 * g.Rules.Waves.Length.Ticks()
	must(bot.New(bot.Expert, 1)).Play(g, start, nil)
	g.Rules.Waves.SwarmHP *= 400
	for g.Tick < start+11*sim.TicksPerSecond {
		g.Step()
	}
	return g
})

// show is a run on a screen.
type show struct {
	*defense.Game
	view  *View
	theme profile.Theme
	now   float64
	// arrange, if it is set, changes each frame before it is drawn.
	arrange func(Frame) Frame
}

func newShow(g *defense.Game) *show { return &show{Game: g, view: New()} }

// run steps through some ticks at a game speed.
func (s *show) run(ticks, speed int) {
	for range ticks {
		s.Step()
		s.now += 1 / float64(speed*sim.TicksPerSecond)
		s.view.Observe(s.Events(), s.now)
	}
}

func (s *show) draw(c *paint.Canvas) {
	f := Frame{
		Game: s.Game, Between: 0.5, Now: s.now, Theme: s.theme, DamageNumbers: true,
		Area: gfx.R(0, 90, c.Size.X, c.Size.Y-310), GoldCounter: gfx.V(400, 45), ItemsButton: c.Frame().At(0.1, 0.9), ChestButton: c.Frame().At(0.9, 0.9),
	}
	if s.arrange != nil {
		f = s.arrange(f)
	}
	s.view.Draw(c, f)
	s.view.DrawOverlay(c, f)
}

func (s *show) picture(easel *offscreen.Easel) *image.RGBA { return easel.Picture(320, 180, s.draw) }
