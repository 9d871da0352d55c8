package scene

import (
	"context"

	"mergekeep/scene/internal/screen"
	"mergekeep/sim/replay"
)

// Title opens the game at its title screen. Like Play and Showcase, it returns when the window is
// closed or ctx is done, and must be called from the main goroutine.
func Title(ctx context.Context, config Config) error { return live(ctx, config, screen.Title{}, nil) }

// Play goes straight into a run, once the player has agreed to give up any saved one. The bot, if
// one is named, plays it, and leaves the save alone.
func Play(ctx context.Context, config Config, mode string, seed uint64, bot string) error {
	return live(ctx, config, screen.Run{Mode: mode, Seed: seed, Bot: bot}, nil)
}

// Watch plays a replay in the theater, and nothing else.
func Watch(ctx context.Context, config Config, r *replay.Replay) error {
	return live(ctx, config, screen.Theater{Replay: r, Alone: true}, nil)
}
