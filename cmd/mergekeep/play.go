package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"mergekeep/assets/settings"
	"mergekeep/scene"
)

type titleCmd struct{}

func (titleCmd) Run(g *globals) error { return g.openWindow(true, scene.Title) }

type playCmd struct {
	Mode string `help:"siege, classic, quarry, sprint or blitz. The default is siege, or the mode of --rules." placeholder:"MODE"`
	courseFlags
	Seed *uint64 `help:"The run's seed. The default is a random one." placeholder:"N"`
	Name string  `help:"The nickname, which is kept."`
	Bot  string  `enum:"idle,novice,expert,masher," default:"" help:"Watch idle, novice, expert or masher play." placeholder:"BOT"`
}

func (c *playCmd) Run(g *globals) error {
	rules, err := g.rulesOn(c.Mode, c.courseFlags)
	if err != nil {
		return err
	}
	if err := settings.CheckNickname(c.Name); err != nil {
		return fmt.Errorf("--name: %w", err)
	}
	seed := uint64(rand.Uint32())
	if c.Seed != nil {
		seed = *c.Seed
	}
	return g.openWindow(true, func(ctx context.Context, config scene.Config) error {
		if c.Name != "" {
			config.Settings.Nickname, config.SettingsUnsaved = c.Name, true
		}
		return scene.PlayOn(ctx, config, rules.Course(), seed, c.Bot)
	})
}
