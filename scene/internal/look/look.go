// Package look reads look.toml: the colours, timings and intensities of the picture.
package look

import (
	"io/fs"

	"mergekeep/assets/tomlfile"
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/kind"
)

const fileName = "look.toml"

// Look is the whole of look.toml.
type Look struct {
	Outline struct {
		Color      gfx.Color
		Silhouette float32 `range:"0.5,24"`
		Contour    float32 `range:"0,16"`
		Seam       float32 `range:"0,16"`
	}
	Beats     Beats
	Intensity struct {
		Shake     float32 `range:"0,3"`
		Flash     float32 `range:"0,0.8"`
		Particles float32 `range:"0,3"`
		Glow      float32 `range:"0,2"`
	}
	Hero   struct{ Curtain, Shadow gfx.Color }
	Ladder struct{ Common, Rare, Epic, Legendary Tier } `toml:"tier"`
}

// Beats gives each part of a reveal its length in seconds. An upgrade's least length keeps its
// flashes under three a second.
type Beats struct {
	Idle    float32 `range:"0,10"`
	Upgrade float32 `range:"0.4,5"`
	Charge  float32 `range:"0.4,5"`
	Burst   float32 `range:"0.4,5"`
	Reveal  float32 `range:"0.4,5"`
	Hero    float32 `range:"1,10"`
	Settle  float32 `range:"0.2,10"`
	Collect float32 `range:"0.4,5"`
}

// Tier is one rung of the ladder of rarity.
type Tier struct {
	Name                          struct{ En, Ko string }
	Main, Light, Backdrop, Shadow gfx.Color
	Power                         float32 `range:"0,1"`
}

// Load reads look.toml from a folder.
func Load(files fs.FS) (*Look, error) {
	data, err := fs.ReadFile(files, fileName)
	if err != nil {
		return nil, err
	}
	file, err := tomlfile.Parse(fileName, data)
	if err != nil {
		return nil, err
	}
	var look Look
	return &look, file.Decode(&look)
}

// Tier finds a rung.
func (l *Look) Tier(tier kind.Tier) *Tier {
	return [...]*Tier{&l.Ladder.Common, &l.Ladder.Rare, &l.Ladder.Epic, &l.Ladder.Legendary}[tier]
}
