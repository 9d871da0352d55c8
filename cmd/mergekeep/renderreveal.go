package main

import (
	"fmt"
	"io"
)

type renderRevealCmd struct {
	revealFlags
	exportFlags
	At    string `default:"burst" help:"For a .png: seconds, or idle, upgrade, charge, burst, hero, reveal, settle or collect." placeholder:"WHEN"`
	Speed int    `default:"1" enum:"1,2,5" help:"The game's speed: ${enum}. A player sees the same reveal at each."`
}

func (c *renderRevealCmd) Run(g *globals, out io.Writer) error {
	clip, err := c.reveal().Clip()
	if err != nil {
		return err
	}
	still, err := clip.Time(c.At)
	if err != nil {
		return fmt.Errorf("--at: %w", err)
	}
	return c.export(g, out, clip, still)
}
