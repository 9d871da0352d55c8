package main

import (
	"fmt"
	"path/filepath"

	"mergekeep/scene"
)

type renderIconCmd struct{ output }

func (c *renderIconCmd) Run(g *globals) error {
	return g.withRenderer(func(renderer *scene.Renderer, _ scene.Config) error {
		for _, side := range []int{16, 32, 48, 256} {
			if err := c.writePNG(filepath.Join(c.Output, fmt.Sprintf("%d.png", side)), renderer.Icon(side)); err != nil {
				return err
			}
		}
		return nil
	})
}
