package reveal

import "mergekeep/sim/kind"

// Sample names a made-up reward, for the showcase and for rendering.
type Sample struct {
	Subject Subject
	Tier    kind.Tier
	Seed    uint64
}
