package scene

import (
	"fmt"
	"slices"
	"strings"

	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim/kind"
)

// Reveal names a made-up reward.
type Reveal struct {
	// Subject is "chest", "medal" or "tower".
	Subject string
	Tier    kind.Tier
	Seed    uint64
}

var subjectNames = []string{reveal.ChestSubject: "chest", reveal.MedalSubject: "medal", reveal.TowerSubject: "tower"}

func (r Reveal) sample() (reveal.Sample, error) {
	subject, err := choose("subject", r.Subject, subjectNames)
	return reveal.Sample{Subject: reveal.Subject(subject), Tier: r.Tier, Seed: r.Seed}, err
}

// choose finds a name among the choices.
func choose(what, name string, choices []string) (int, error) {
	i := slices.Index(choices, name)
	if i < 0 {
		return 0, fmt.Errorf("unknown %s %q: use one of %s", what, name, strings.Join(choices, ", "))
	}
	return i, nil
}
