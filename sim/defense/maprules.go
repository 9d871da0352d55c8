package defense

import (
	"fmt"
	"strings"

	"mergekeep/sim"
)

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

// Setup is what is chosen before a run, beside its rules and seed. The replay records it.
type Setup struct {
	// Map is the name of one of the rules' maps, or "" for the first.
	Map string
	// Rank counts from 1, and 0 means 1.
	Rank int
}

// topRank is the highest rank that any rules have.
const topRank = 1

// SetUp chooses the map and rank of the runs that are then started under the rules. It fills in
// what s leaves out, and refuses what the rules lack. Rules with no maps take only the first rank.
func (r *Rules) SetUp(s Setup) error {
	s.Map = strings.ToLower(s.Map)
	switch {
	case s.Rank < 0 || s.Rank > topRank:
		return fmt.Errorf("there is no rank %d: the highest is %d", s.Rank, topRank)
	case len(r.Maps) == 0 && s.Map != "":
		return fmt.Errorf("there is no map %q: only Siege has maps, from season 2 on", s.Map)
	case len(r.Maps) == 0:
		return nil
	}
	var names []string
	for _, m := range r.Maps {
		if s.Map == "" || s.Map == m.Name {
			r.Setup = Setup{Map: m.Name, Rank: max(1, s.Rank)}
			return nil
		}
		names = append(names, m.Name)
	}
	return fmt.Errorf("unknown map %q: use one of %s", s.Map, strings.Join(names, ", "))
}

// Map is the battlefield that the Setup names, or nil if the rules have only the open field.
func (r *Rules) Map() *Map {
	for i := range r.Maps {
		if r.Setup.Map == "" || r.Maps[i].Name == r.Setup.Map {
			return &r.Maps[i]
		}
	}
	return nil
}
