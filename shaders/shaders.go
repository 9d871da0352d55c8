// Package shaders holds the GLSL of every pass and look.toml, and reads packs, which replace some
// of them. It expands includes, finds controls and maps a driver's log back to files. It makes no GL calls.
package shaders

import (
	"embed"
	"slices"
)

// builtin is the game's own shaders and look.toml.
//
//go:embed *.vs *.fs *.glsl look.toml
var builtin embed.FS

//go:embed packs
var shipped embed.FS

// LookFile holds a pack's colours, timings and intensities, and the version of its format.
const LookFile = "look.toml"

// editable is the files that a pack may replace. With the inputs that docs/packs.md lists for them,
// they are version 1 of the format: later releases may add to it, and may change nothing in it.
var editable = []string{
	LookFile, "toon.vs", "toon.fs", "outline.fs", "backdrop.fs", "beam.fs", "glow.fs", "shockwave.fs",
	"particle.fs", "card.fs", "foil.fs", "weather.fs", "final.fs", "quad.glsl", "noise.glsl",
}

// Editable reports whether a pack may replace one of the built-in files.
func Editable(name string) bool { return slices.Contains(editable, name) }

// Shipped names the packs that come with the game.
func Shipped() []string {
	entries, _ := shipped.ReadDir("packs") // it is embedded
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}
