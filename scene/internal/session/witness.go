package session

import (
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// witness follows a game from its start. It tells the profile what the player meets, and remembers for
// medals what the game's state forgets.
type witness struct {
	roads profile.RoadFacts
	held  int // relics that the profile has been told of
}

// watch must follow each command and step.
func (w *witness) watch(game replay.Simulation, p *profile.Profile) {
	played, ok := game.(replay.Defense)
	if !ok || !played.Rules.HasRoads() {
		return
	}
	g, facts := played.Game, &w.roads
	events := g.Events()
	for i := range events {
		w.note(&events[i], p)
	}
	for ; w.held < len(g.Relics); w.held++ {
		p.MeetRelic(g.Rules.Relic(g.Relics[w.held].Relic).ID)
	}
	var fielded [kind.AttributeCount]int
	for i := range g.Field {
		fielded[g.Field[i].Attribute]++
	}
	facts.Kindred = max(facts.Kindred, mostOfOneAttribute(fielded))
	if !facts.Won {
		facts.Won, facts.Casts = g.Won, g.Tally.Casts
		facts.MostTowers = max(facts.MostTowers, len(g.Field))
		facts.MostHurt = max(facts.MostHurt, int(100*(g.Castle.MaxHP-g.Castle.HP)/g.Castle.MaxHP))
	}
}

func (w *witness) note(e *defense.Event, p *profile.Profile) {
	switch e.Kind {
	case defense.EventNewSpecies:
		p.MeetMonster(e.Enemy.Species)
	case defense.EventReaction:
		w.roads.Reactions[e.Reaction]++
		p.MeetReaction(e.Reaction)
	case defense.EventRelic:
		w.roads.Chain = max(w.roads.Chain, e.Count)
	}
}

// complete adds to the facts that a mode's screen knows.
func (w *witness) complete(facts profile.Facts, game replay.Simulation) profile.Facts {
	switch g := game.(type) {
	case replay.Defense:
		facts.Waves = g.Spawner.Wave
		if g.Rules.HasRoads() {
			var held [kind.AttributeCount]int
			for i := range g.Relics {
				held[g.Rules.Relic(g.Relics[i].Relic).Attribute]++
			}
			facts.Roads = w.roads
			facts.Roads.RelicSet = mostOfOneAttribute(held)
			if g.Won {
				facts.Roads.Overtime = facts.Waves - g.Rules.VictoryWave()
			}
		}
	case replay.Quarry:
		facts.Rows, facts.Quarry = g.Lines, quarryFacts(g.Game)
	}
	return facts
}

func mostOfOneAttribute(counts [kind.AttributeCount]int) int {
	return slices.Max(counts[kind.Plain+1:])
}

func quarryFacts(g *quarry.Game) profile.QuarryFacts {
	facts := profile.QuarryFacts{Fours: g.Tally.Clears[quarry.StoneCells-1], Spins: g.Tally.AllSpins(), Combo: g.Tally.BestCombo}
	if g.Finished && g.Rules.IsRace() {
		facts.SprintSeconds = (g.Tick + sim.TicksPerSecond - 1).Seconds()
	}
	return facts
}
