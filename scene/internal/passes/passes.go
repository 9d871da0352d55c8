// Package passes compiles the game's shaders by name.
package passes

import (
	"errors"
	"fmt"
	"io/fs"

	"mergekeep/scene/internal/gfx"
	"mergekeep/shaders"
)

// Set is every shader that the game draws with.
type Set struct {
	// Meshes.
	Toon, Geometry, Shadow *gfx.Shader
	// The steps after them.
	Edges, Widen, Outline, Reduce, Bloom, Buffer *gfx.Shader
	// Flat drawing.
	Flat, Sprite, Text, Box, Ring *gfx.Shader
	// The field: its landscape, then its effects.
	Horizon, Ground, Weather, Puff, Pow, Gauge *gfx.Shader
	// Behind the menus.
	Wallpaper, Sunburst *gfx.Shader
	// A card's pattern and its rainbow border.
	Card, Foil *gfx.Shader
	// Light.
	Backdrop, Soften, Beam, Glow, Shockwave, Particle *gfx.Shader
	// The last step of a picture with no backdrop.
	Overlay *gfx.Shader
}

// Load compiles the shaders in a folder. The error names each file that failed.
func Load(files fs.FS) (*Set, error) {
	var failures []error
	load := func(vertexFile, name string) *gfx.Shader {
		shader, err := compile(files, vertexFile, name+".fs")
		failures = append(failures, err)
		return shader
	}
	mesh := func(name string) *gfx.Shader { return load("toon.vs", name) }
	quad := func(name string) *gfx.Shader { return load("quad.vs", name) }
	set := &Set{
		Toon: mesh("toon"), Geometry: mesh("geometry"), Shadow: mesh("shadow"),
		Edges: quad("edges"), Widen: quad("widen"), Outline: quad("outline"),
		Reduce: quad("reduce"), Bloom: quad("bloom"), Buffer: quad("buffer"),
		Flat: quad("flat"), Sprite: quad("sprite"), Text: quad("text"), Box: quad("box"), Ring: quad("ring"),
		Horizon: quad("horizon"), Ground: quad("ground"), Weather: quad("weather"),
		Puff: quad("puff"), Pow: quad("pow"), Gauge: quad("gauge"),
		Wallpaper: quad("wallpaper"), Sunburst: quad("sunburst"),
		Backdrop: quad("backdrop"), Soften: quad("soften"), Beam: quad("beam"), Card: quad("card"), Foil: quad("foil"),
		Glow: quad("glow"), Shockwave: quad("shockwave"), Particle: quad("particle"), Overlay: quad("overlay"),
	}
	return set, errors.Join(failures...)
}

func compile(files fs.FS, vertexFile, fragmentFile string) (*gfx.Shader, error) {
	vertex, vertexErr := shaders.Source(files, vertexFile)
	fragment, fragmentErr := shaders.Source(files, fragmentFile)
	if err := errors.Join(vertexErr, fragmentErr); err != nil {
		return nil, err
	}
	shader, err := gfx.LoadShader(vertex, fragment)
	if err != nil {
		return nil, fmt.Errorf("shader %s: %w", fragmentFile, err)
	}
	return shader, nil
}
