package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"mergekeep/assets/settings"
	"mergekeep/scene"
)

type renderCmd struct {
	Screen  renderScreenCmd  `cmd:"" help:"Draw a screen in a typical state to a PNG."`
	Reveal  renderRevealCmd  `cmd:"" help:"Draw a reveal to a PNG or to numbered PNGs, or write its sound to a WAV."`
	Gallery renderGalleryCmd `cmd:"" help:"Draw every screen and every beat into a folder."`
}

// renderConfig ignores the player's own settings, so that a command draws the same everywhere.
func (g *globals) renderConfig() (scene.Config, error) {
	base := settings.Default()
	base.Quality = settings.QualityHigh
	return g.config(base)
}

// withRenderer opens the hidden window around a job.
func (g *globals) withRenderer(job func(*scene.Renderer, scene.Config) error) error {
	config, err := g.renderConfig()
	if err != nil {
		return err
	}
	renderer, err := scene.NewRenderer()
	if err != nil {
		return err
	}
	defer renderer.Close()
	return job(renderer, config)
}

type renderScreenCmd struct {
	Name string `arg:"" enum:"${screens}" help:"One of ${enum}."`
	output
}

func (c *renderScreenCmd) Run(g *globals) error {
	if !strings.EqualFold(filepath.Ext(c.Output), ".png") {
		return fmt.Errorf("cannot write %s: a screen is one picture, so end the name in .png", c.Output)
	}
	if err := c.check(c.Output); err != nil {
		return err
	}
	return g.withRenderer(func(renderer *scene.Renderer, config scene.Config) error {
		picture, err := renderer.Screen(config, c.Name)
		if err != nil {
			return err
		}
		return c.writePNG(c.Output, picture)
	})
}
