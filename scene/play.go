package scene

import (
	"context"

	"mergekeep/scene/internal/screen"
	"mergekeep/sim/loot"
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

// Start is a run to go straight into.
type Start struct {
	Course mode.Course
	// Banner is zero for the plain one.
	Banner loot.Card
	Seed   uint64
	// Daily marks Seed as a day's. Under rules with maps, it then chooses the map, the rank, the banner and two twists.
	Daily bool
	// Bot names who plays instead of the player, if anyone.
	Bot string
}

// PlayOn is Play on a chosen season, map, rank and banner, whatever the player has unlocked.
func PlayOn(ctx context.Context, config Config, start Start) error {
	run := screen.RunOn(start.Course, start.Seed)
	run.Banner, run.Daily, run.Bot = start.Banner, start.Daily, start.Bot
	return live(ctx, config, run, nil)
}

// Watch plays a replay in the theater, and nothing else.
func Watch(ctx context.Context, config Config, r *replay.Replay) error {
	return live(ctx, config, screen.Theater{Replay: r, Alone: true}, nil)
}
