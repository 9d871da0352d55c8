package main

import (
	"context"

	"mergekeep/scene"
	"mergekeep/sim/kind"
)

// revealFlags name a made-up reward.
type revealFlags struct {
	Subject string    `default:"chest" enum:"chest,medal,tower" help:"What is revealed: ${enum}."`
	Tier    kind.Tier `default:"legendary" help:"common, rare, epic or legendary."`
	Seed    uint64    `default:"1" help:"Chooses what the reward holds." placeholder:"N"`
}

func (f revealFlags) reveal() scene.Reveal {
	return scene.Reveal{Subject: f.Subject, Tier: f.Tier, Seed: f.Seed}
}

type showcaseCmd struct{ revealFlags }

func (c *showcaseCmd) Run(g *globals) error {
	return g.openWindow(false, func(ctx context.Context, config scene.Config) error {
		return scene.Showcase(ctx, config, c.reveal())
	})
}
