package quarry

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/view/well"
	"mergekeep/sim/bot"
	"mergekeep/sim/quarry"
)

// Poses lists the screen's typical states.
func Poses() []screen.Pose {
	return []screen.Pose{
		{Name: "quarry", Open: posed(bot.Expert, func(g *quarry.Game) bool {
			return g.Level > 2 && g.Well.Stack() > 6 && g.Held != quarry.None && g.Piece.Y > 1
		}, well.Memory)},
		{Name: "quarry-landslide", Open: posed(bot.Expert, func(g *quarry.Game) bool { return g.Tally.Clears[quarry.StoneCells-1] > 1 }, 0.42)},
		{Name: "quarry-danger", Open: posed(bot.Novice, func(g *quarry.Game) bool { return g.Well.Stack() > 16 }, 0.1)},
		{Name: "quarry-over", Open: posed(bot.Novice, func(*quarry.Game) bool { return false }, well.Memory)},
	}
}

// posed opens a run that a bot has played until something is so, or to its end, some seconds ago.
func posed(skill string, until func(*quarry.Game) bool, seconds float64) func(*screen.Context) (screen.Screen, error) {
	const seed = 1
	return func(ctx *screen.Context) (screen.Screen, error) {
		s, err := New(ctx, screen.Run{Mode: quarry.Mode, Seed: seed})
		if err != nil {
			return nil, err
		}
		if s.bot, err = bot.NewMason(skill, seed); err != nil {
			return nil, err
		}
		s.bot.KeepChests = true
		for !s.game.Over && !until(s.game) {
			s.clock, s.cues = fx.Seconds(s.game.Tick), s.cues[:0]
			s.tick()
		}
		if s.game.Over {
			s.EndLongAgo()
		}
		s.bot, s.cues, s.clock = nil, nil, s.clock+seconds
		return s, nil
	}
}
