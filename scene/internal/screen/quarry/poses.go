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
		{Name: "quarry", Open: posed(quarry.Mode, bot.Expert, func(g *quarry.Game) bool {
			return g.Level > 2 && g.Well.Stack() > 6 && g.Held != quarry.None && g.Piece.Y > 1
		}, well.Memory)},
		{Name: "quarry-landslide", Open: posed(quarry.Mode, bot.Expert, func(g *quarry.Game) bool { return g.Tally.Clears[quarry.StoneCells-1] > 1 }, 0.42)},
		{Name: "quarry-danger", Open: posed(quarry.Mode, bot.Novice, func(g *quarry.Game) bool { return g.Well.Stack() > 16 }, 0.1)},
		{Name: "quarry-spin", Open: posed(quarry.Mode, bot.Expert, func(g *quarry.Game) bool { return g.Tally.Spins[2] > 0 }, 0.25)},
		{Name: "sprint", Open: posed(quarry.Sprint, bot.Expert, func(g *quarry.Game) bool { return g.Lines > 10 && g.Streak > 1 }, 0.5)},
		{Name: "sprint-over", Open: posed(quarry.Sprint, bot.Expert, never, well.Memory)},
		{Name: "sprint-lost", Open: posed(quarry.Sprint, bot.Idle, never, well.Memory)},
		{Name: "blitz", Open: posed(quarry.Blitz, bot.Expert, func(g *quarry.Game) bool { return g.TimeLeft().Seconds() < 7 }, 0.2)},
		{Name: "blitz-over", Open: posed(quarry.Blitz, bot.Expert, never, well.Memory)},
		{Name: "quarry-over", Open: posed(quarry.Mode, bot.Novice, never, well.Memory)},
	}
}

func never(*quarry.Game) bool { return false }

// posed opens a run that a bot has played until something is so, or to its end, some seconds ago.
func posed(modeName, skill string, until func(*quarry.Game) bool, seconds float64) func(*screen.Context) (screen.Screen, error) {
	const seed = 1
	return func(ctx *screen.Context) (screen.Screen, error) {
		s, err := New(ctx, screen.Run{Mode: modeName, Seed: seed})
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
		s.bot, s.cues, s.countdown, s.clock = nil, nil, 0, s.clock+seconds
		return s, nil
	}
}
