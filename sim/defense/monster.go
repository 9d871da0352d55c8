package defense

import "mergekeep/sim"

// arrival is a monster about to be added. One that a death or a boss brings waits for the end of
// the tick, because adding it at once could move the enemies that are being worked on.
type arrival struct {
	species  Species
	wave     int
	boss     bool
	ward     int // hits that a twist adds to its shield
	road     uint8
	distance int32 // along the road
	from     Point // where a flier starts
	// splitHP, if above 0, makes it a small copy that pays nothing and does not split again.
	splitHP int64
}

func (g *Game) arrivalOnRoad(s Species, road uint8, distance int32) arrival {
	return arrival{species: s, wave: g.Spawner.Wave, road: road, distance: distance, from: g.RoadPoint(int(road), int(distance/Px))}
}

func (g *Game) addArrivals() {
	for _, a := range g.arriving {
		g.addMonster(a)
	}
	g.arriving = g.arriving[:0]
}

func (g *Game) addMonster(a arrival) {
	if len(g.Enemies) >= MaxEnemies {
		return
	}
	rules, campaign := g.monsters[a.species], &g.Rules.Campaign
	e := Enemy{
		EnemyTag: EnemyTag{ID: g.newID(), Species: a.species, Swarm: rules.Swarms, Level: a.wave, Star: 1},
		MaxHP:    max(1, rules.HP.Times(g.waveHP(a.wave))), Damage: g.strikeOf(rules, a.wave),
		Wave: a.wave, Spawned: g.Tick,
		SlowUntil: Never, StunUntil: Never, BurnUntil: Never, LastHit: Never, LastStrike: Never,
		Shield: rules.Shield + a.ward, Armoured: rules.Armour != ArmourTrait{}, Flying: rules.Flies, OnRoad: !rules.Flies,
		Road: a.road, Distance: a.distance,
	}
	if a.splitHP > 0 {
		e.Swarm, e.MaxHP, e.Damage = true, a.splitHP, rules.Split.HP.PercentOf(e.Damage)
	}
	if a.boss {
		// A boss that comes round again wears more armour, which its stars stand for.
		e.Kind, e.Star = Boss, min(1+(a.wave-1)/len(campaign.Bosses), MaxRolledStar)
		e.MaxHP = max(1, campaign.row(a.wave).BossHP.Times(e.MaxHP))
		g.Bosses = append(g.Bosses, BossState{Enemy: e.ID, Due: g.Tick + rules.Move.Every.Ticks()/2})
	} else {
		e.Lane = g.drawLane(e.Flying)
	}
	if e.OnRoad {
		g.putOnRoad(&e)
	} else {
		e.Pos = a.from.plus(e.Lane)
		e.Pos.Y = min(max(e.Pos.Y, 0), FieldHeight*Px)
		e.Bearing, e.Distance = bearingOf(e.Pos, gate)
	}
	e.HP, e.Prev = e.MaxHP, e.Pos
	g.setPace(&e)
	g.Enemies = append(g.Enemies, e)
	if met := uint64(1) << a.species; g.Campaign.Met&met == 0 {
		g.Campaign.Met |= met
		g.emitEnemy(EventNewSpecies, &e)
	}
	g.announce(&e)
}

// waveHP is the HP of a monster whose own factor is 1.
func (g *Game) waveHP(wave int) int64 {
	return raised(g.battlefield.HP.Times(g.Rules.Campaign.row(max(1, wave)).HP), g.twist.HP)
}

// strikeOf is what a monster of a wave does to the castle. No wave's factor takes a strike to 0.
func (g *Game) strikeOf(m *Monster, wave int) int64 {
	campaign := &g.Rules.Campaign
	return max(min(m.Damage, 1), campaign.later(campaign.LaterDamage, campaign.row(wave).Damage.Times(m.Damage), wave))
}

// BountyBonus is how many percent more a kill pays at a place than at the gate, which is the reason to
// hold ground far out. It is 0 under rules with no roads.
func (r *Rules) BountyBonus(at Point) int {
	const farthest = (FieldWidth - GateX) * Px
	return int(int64(r.Campaign.FarBounty) * min(sim.Sqrt(at.distanceSquared(gate)), farthest) / farthest)
}

// drawLane is how far from the road's middle a monster keeps. Fliers spread out more.
func (g *Game) drawLane(flying bool) Point {
	const share, flock = 3, 4 // a third of the width either way, and so many times that in the air
	most := g.battlefield.RoadWidth / share
	if flying {
		most *= flock
	}
	return At(g.Random.Spawns.Between(-most, most), g.Random.Spawns.Between(-most, most))
}

// monsterBounty is a kill's gold, in millionths.
func (g *Game) monsterBounty(e *Enemy) sim.Decimal {
	rules := g.monsters[e.Species]
	if e.Swarm && !rules.Swarms {
		return 0
	}
	gold := raised(g.Rules.Campaign.row(e.Wave).Gold.Times(int64(rules.Cost)), g.twist.Gold)
	return sim.Decimal(g.modifier(Bounty, occasion{enemy: e}).Times(raised(gold, g.Rules.BountyBonus(e.Pos))))
}
