package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"mergekeep/assets/settings"
	"mergekeep/scene"
	"mergekeep/sim/loot"
)

type titleCmd struct{}

func (titleCmd) Run(g *globals) error { return g.openWindow(true, scene.Title) }

type playCmd struct {
	Mode string `help:"siege, classic, quarry, sprint or blitz. The default is siege, or the mode of --rules." placeholder:"MODE"`
	setupFlags
	Daily bool    `help:"Play today's run."`
	Seed  *uint64 `help:"The run's seed. The default is a random one." placeholder:"N"`
	Name  string  `help:"The nickname, which is kept."`
	Bot   string  `enum:"idle,novice,expert,masher," default:"" help:"Watch idle, novice, expert or masher play." placeholder:"BOT"`
}

func (c *playCmd) Run(g *globals) error {
	rules, err := g.rulesSetUp(c.Mode, c.setupFlags)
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
	if c.Daily {
		if rules, seed, err = dailyRun(rules, c.setupFlags, c.Seed != nil, ""); err != nil {
			return err
		}
	}
	return g.openWindow(true, func(ctx context.Context, config scene.Config) error {
		if c.Name != "" {
			config.Settings.Nickname, config.SettingsUnsaved = c.Name, true
		}
		return scene.PlayOn(ctx, config, scene.Start{Course: rules.Course(), Banner: loot.Card(c.Banner), Seed: seed, Daily: c.Daily, Bot: c.Bot})
	})
}
