package main

import (
	"errors"
	"fmt"
	"io"

	"mergekeep/cmd/mergekeep/internal/terminal"
	"mergekeep/shaders"
)

type renderRevealCmd struct {
	revealFlags
	exportFlags
	At       string `default:"burst" help:"For a .png: seconds, or idle, upgrade, charge, burst, hero, reveal, settle or collect." placeholder:"WHEN"`
	Backdrop string `help:"Draw on this flat colour, with no balances or prompt." placeholder:"#RRGGBB"`
	Speed    int    `default:"1" enum:"1,2,5" help:"The game's speed: ${enum}. A player sees the same reveal at each."`
}

func (c *renderRevealCmd) Run(g *globals, out io.Writer) error {
	if c.Alpha && c.Backdrop != "" {
		return errors.New("--alpha leaves no backdrop to colour: use it or --backdrop")
	}
	if c.Speed != 1 {
		fmt.Fprintf(terminal.Stderr(), "mergekeep: at --speed %d a player sees the reveal at its usual pace, and so it is drawn; "+
			"for a quicker one, shorten [beats] in a pack's look.toml\n", c.Speed)
	}
	reveal := c.reveal()
	reveal.Backdrop, reveal.Pack = c.Backdrop, shaders.Pack(g.Pack)
	clip, err := reveal.Clip()
	if err != nil {
		return err
	}
	still, err := clip.Time(c.At)
	if err != nil {
		return fmt.Errorf("--at: %w", err)
	}
	return c.export(g, out, clip, still)
}
