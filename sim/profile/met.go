package profile

import (
	"slices"

	"mergekeep/sim/defense"
)

// Met is what the player has come across in Siege, each by its name and in the order met.
type Met struct {
	Relics    []string `json:"relics,omitzero"` // offered or held
	Monsters  []string `json:"monsters,omitzero"`
	Reactions []string `json:"reactions,omitzero"`
}

// HasMetRelic takes the relic's id in the rules.
func (p *Profile) HasMetRelic(id string) bool { return slices.Contains(p.Met.Relics, id) }

// HasMetMonster reports whether the species has come down the road.
func (p *Profile) HasMetMonster(s defense.Species) bool {
	return slices.Contains(p.Met.Monsters, s.String())
}

// HasMetReaction reports whether the player has set the reaction off.
func (p *Profile) HasMetReaction(r defense.Reaction) bool {
	return slices.Contains(p.Met.Reactions, r.String())
}

// MeetRelic notes a relic by its id in the rules.
func (p *Profile) MeetRelic(id string) { meet(&p.Met.Relics, id) }

// MeetMonster notes a species.
func (p *Profile) MeetMonster(s defense.Species) { meet(&p.Met.Monsters, s.String()) }

// MeetReaction notes a reaction.
func (p *Profile) MeetReaction(r defense.Reaction) { meet(&p.Met.Reactions, r.String()) }

func meet(names *[]string, name string) {
	if name != "" && !slices.Contains(*names, name) {
		*names = append(*names, name)
	}
}

func (m Met) clone() Met {
	return Met{slices.Clone(m.Relics), slices.Clone(m.Monsters), slices.Clone(m.Reactions)}
}

// mostMet is far more than the game has of any kind, and keeps the search for repeats quick.
const mostMet = 1000

func (m Met) sound() bool {
	return !slices.ContainsFunc([][]string{m.Relics, m.Monsters, m.Reactions}, func(names []string) bool {
		return len(names) > mostMet || hasRepeats(names)
	})
}
