package defense

import "mergekeep/sim"

// Map is a battlefield. Its places are pixels of the field.
type Map struct {
	Name string `toml:"name"`
	// Theme names the landscape that is painted around the roads.
	Theme string `toml:"theme"`
	// HP multiplies every monster's, to make up for short or many roads.
	HP        sim.Decimal `toml:"hp" range:"0.01,100"`
	RoadWidth int         `toml:"road_width" range:"20,200"`
	// Roads are lines of points from an entrance to the gate.
	Roads [][][2]int `toml:"roads" range:"0,1920"`
	// TakeTurns sends each whole wave down one road. Otherwise its packs alternate between them.
	TakeTurns bool         `toml:"take_turns,omitempty"`
	Patches   []PatchRules `toml:"patches,omitempty"`
}

// PatchRules is a round patch of special ground, and the places among which the seed chooses.
type PatchRules struct {
	Kind   PatchKind `toml:"kind"`
	Radius int       `toml:"radius" range:"20,400"`
	// Bonus is how many percent more range a hill gives, or Time a spring.
	Bonus  int      `toml:"bonus" range:"0,1000"`
	Places [][2]int `toml:"places" range:"0,1920"`
}

// PatchKind is what a patch of ground does for the towers that stand on it.
type PatchKind uint8

// The kinds of patch.
const (
	Hill   PatchKind = iota // more range
	Spring                  // more Time
)

var patchNames = []string{"hill", "spring"}

func (k PatchKind) String() string { return patchNames[k] }

// MarshalText gives the kind's name.
func (k PatchKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *PatchKind) UnmarshalText(name []byte) error { return parseName(k, "patch", patchNames, name) }
