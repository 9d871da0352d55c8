package main

import (
	"context"

	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/scene"
)

type watchCmd struct {
	Replay string `arg:"" help:"The replay's file."`
}

func (c *watchCmd) Run(g *globals) error {
	r, err := store.ReadPlayable(c.Replay)
	if err != nil {
		return err
	}
	return g.openWindow(false, func(ctx context.Context, config scene.Config) error { return scene.Watch(ctx, config, r) })
}
