package studio

import (
	"math"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/field"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
)

// The battle is some seconds of a late wave, against the towers that a bot has built by then.
const battleSeconds = 12

type battle struct {
	seed  uint64
	start *defense.Game
}

func newBattle(rules *defense.Rules, seed uint64) *battle {
	wave, leadIn := sim.Tick(10), sim.Tick(7*sim.TicksPerSecond)
	if rules.HasRoads() { // the seed picks the map, and the battle is a boss's
		own := *rules
		own.Setup.Map = rules.Maps[(seed-1)%uint64(len(rules.Maps))].Name
		rules, wave, leadIn = &own, 7, leadIn+rules.Campaign.BossAt.Ticks()
	}
	game := defense.New(rules, seed)
	player, _ := bot.New(bot.Expert, seed) // the skill is a known one
	player.Play(game, (wave-1)*rules.WaveLength()+leadIn, nil)
	return &battle{seed, game}
}

// fieldView shows a battle at any time. To go back it plays from the start again.
type fieldView struct {
	*field.View
	battle *battle
	game   *defense.Game
	ticks  int
}

func (v *fieldView) draw(c *paint.Canvas, b *battle, time float32) {
	// Effects are already in the air at the first frame.
	const warmUp = 2
	now := float64(time) + warmUp
	ticks, between := math.Modf(now * sim.TicksPerSecond)
	if v.View == nil {
		v.View = field.New()
	}
	if v.battle != b || int(ticks) < v.ticks {
		v.battle, v.game, v.ticks = b, b.start.Clone(), 0
		v.Reset()
	}
	for ; v.ticks < int(ticks) && !v.game.Over; v.ticks++ {
		v.game.Step()
		v.Observe(v.game.Events(), float64(v.ticks+1)/sim.TicksPerSecond)
	}
	whole := c.Frame()
	frame := field.Frame{
		Game: v.game, Between: float32(between), Now: now, Theme: profile.Theme((b.seed - 1) % profile.ThemeCount), DamageNumbers: true,
		Area:        gfx.R(0, whole.H*0.08, whole.W, whole.H*0.8),
		GoldCounter: whole.At(0.2, 0), ItemsButton: whole.At(0.1, 1), ChestButton: whole.At(0.9, 1),
	}
	v.Draw(c, frame)
	v.DrawOverlay(c, frame)
}
