package defense

import (
	"slices"

	"mergekeep/sim"
)

// planWave draws a wave. Plans have a stream of their own, so a seed's waves are the same however
// it is played.
func (g *Game) planWave(number int, before *WavePlan) WavePlan {
	rules, luck := &g.Rules.Campaign, &g.Campaign.Luck
	plan := WavePlan{Number: number, Boss: g.drawBoss(number, before.Boss), New: g.bringInSpecies(number)}

	var swarmRoom, mainRoom [SpeciesCount]Species
	swarms, mains := g.castOfWave(plan.New, swarmRoom[:0], mainRoom[:0])

	roads := len(g.roads)
	road := luck.Below(roads)
	if g.battlefield.TakeTurns && number > 1 && roads > 1 {
		road = (int(before.BossRoad) + 1 + luck.Below(roads-1)) % roads
	}
	plan.BossRoad = uint8(road)

	budget := int64(rules.row(number).Budget) * int64(sim.One) / int64(rules.Packs)
	nextMain := 0
	for i := range rules.Packs {
		// The swarms are spread evenly through the wave, and never open it unless they are all that it has.
		swarming := (i+1)*rules.SwarmPacks/rules.Packs > i*rules.SwarmPacks/rules.Packs
		var species Species
		if len(mains) == 0 || swarming && len(swarms) > 0 {
			species = swarms[luck.Below(len(swarms))]
		} else {
			species = mains[nextMain%len(mains)]
			nextMain++
		}
		plan.Packs[i] = Pack{Species: species, Road: uint8(road), Count: int(max(1, budget/int64(g.monsters[species].Cost)))}
		if !g.battlefield.TakeTurns {
			road = (road + 1) % roads
		}
	}
	return plan
}

// drawBoss lets each boss come once in a round. The first round is in the rules' order, which is
// the easiest to learn, and a later one does not open with the boss that has just been.
func (g *Game) drawBoss(wave int, last Species) Species {
	bosses, c := g.Rules.Campaign.Bosses, &g.Campaign
	if wave <= len(bosses) {
		return bosses[wave-1]
	}
	if (wave-1)%len(bosses) == 0 {
		c.BossesDrawn = 0
	}
	start, chosen := c.Luck.Below(len(bosses)), -1
	for n := range bosses {
		if i := (start + n) % len(bosses); c.BossesDrawn&(1<<i) == 0 && (chosen < 0 || bosses[chosen] == last) {
			chosen = i
		}
	}
	c.BossesDrawn |= 1 << chosen
	return bosses[chosen]
}

// bringInSpecies draws one of the species that may come by now and have not yet, if there is any.
func (g *Game) bringInSpecies(wave int) Species {
	var room [SpeciesCount]Species
	waiting := room[:0]
	for s := range Species(SpeciesCount) {
		if from := g.monsters[s].FromWave; from > 0 && from <= wave && !slices.Contains(g.Campaign.Planned, s) {
			waiting = append(waiting, s)
		}
	}
	if len(waiting) == 0 {
		return NoSpecies
	}
	s := waiting[g.Campaign.Luck.Below(len(waiting))]
	g.Campaign.Planned = append(g.Campaign.Planned, s)
	return s
}

// castOfWave appends every known species that swarms to swarms, and a draw of the others to mains.
// The newcomer leads, so that it is met alone.
func (g *Game) castOfWave(newcomer Species, swarms, mains []Species) (_, _ []Species) {
	for _, s := range slices.Backward(g.Campaign.Planned) {
		if g.monsters[s].Swarms {
			swarms = append(swarms, s)
		} else {
			mains = append(mains, s)
		}
	}
	kinds := min(g.Rules.Campaign.Kinds, len(mains))
	for i := range kinds {
		if mains[i] != newcomer {
			j := g.Campaign.Luck.Between(i, len(mains)-1)
			mains[i], mains[j] = mains[j], mains[i]
		}
	}
	return swarms, mains[:kinds]
}
