package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"mergekeep/assets/synth"
	"mergekeep/scene"
)

type renderRevealCmd struct {
	revealFlags
	output
	At    string `default:"burst" help:"For a .png: seconds, or idle, upgrade, charge, burst, hero, reveal, settle or collect." placeholder:"WHEN"`
	Layer string `default:"final" enum:"final,color,normal,depth,outline,glow" help:"One of ${enum}."`
	FPS   int    `default:"30" help:"Frames a second, for numbered PNGs." placeholder:"N"`
}

const maxFPS = 240

func (c *renderRevealCmd) Run(g *globals) error {
	clip, err := c.reveal().Clip()
	if err != nil {
		return err
	}
	switch ending := strings.ToLower(filepath.Ext(c.Output)); {
	case c.Output != "" && os.IsPathSeparator(c.Output[len(c.Output)-1]):
		return c.frames(g, clip)
	case ending == ".png":
		seconds, err := clip.Time(c.At)
		if err != nil {
			return fmt.Errorf("--at: %w", err)
		}
		return c.draw(g, clip, []still{{c.Output, seconds}})
	case ending == ".wav":
		return c.write(c.Output, func(w io.Writer) error { return synth.WriteWAV(w, clip.Sound()) })
	}
	return fmt.Errorf("cannot write %s: end the name in .png, .wav, or / for numbered PNGs", c.Output)
}

// still is one picture to write.
type still struct {
	path    string
	seconds float64
}

func (c *renderRevealCmd) frames(g *globals, clip *scene.Clip) error {
	if c.FPS < 1 || c.FPS > maxFPS {
		return fmt.Errorf("--fps must be from 1 to %d", maxFPS)
	}
	stills := make([]still, int(clip.Seconds()*float64(c.FPS)))
	for i := range stills {
		stills[i] = still{filepath.Join(c.Output, fmt.Sprintf("%05d.png", i)), float64(i) / float64(c.FPS)}
	}
	return c.draw(g, clip, stills)
}

func (c *renderRevealCmd) draw(g *globals, clip *scene.Clip, stills []still) error {
	for _, s := range stills {
		if err := c.check(s.path); err != nil {
			return err
		}
	}
	return g.withRenderer(func(renderer *scene.Renderer, config scene.Config) error {
		for _, s := range stills {
			picture, err := renderer.Reveal(config, clip, s.seconds, c.Layer)
			if err != nil {
				return err
			}
			if err := c.writePNG(s.path, picture); err != nil {
				return err
			}
		}
		return nil
	})
}
