package scene

import (
	"context"

	"mergekeep/scene/internal/screen"
	"mergekeep/sim/mode"
	"mergekeep/sim/replay"
)

// Title opens the game at its title screen. Like Play and Showcase, it returns when the window is
// closed or ctx is done, and must be called from the main goroutine.
func Title(ctx context.Context, config Config) error { return live(ctx, config, screen.Title{}, nil) }

// Play goes straight into a run of a mode's newest season, once the player has agreed to give up any saved one. The bot, if
// one is named, plays it, and leaves the save alone.
func Play(ctx context.Context, config Config, modeName string, seed uint64, bot string) error {
	return live(ctx, config, screen.Run{Mode: modeName, Seed: seed, Bot: bot}, nil)
}

// PlayOn is Play on a chosen season, map and rank.
func PlayOn(ctx context.Context, config Config, course mode.Course, seed uint64, bot string) error {
	run := screen.RunOn(course, seed)
	run.Bot = bot
	return live(ctx, config, run, nil)
}

// Watch plays a replay in the theater, and nothing else.
func Watch(ctx context.Context, config Config, r *replay.Replay) error {
	return live(ctx, config, screen.Theater{Replay: r, Alone: true}, nil)
}
