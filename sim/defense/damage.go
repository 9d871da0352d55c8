package defense

import (
	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// source is where damage comes from, and so who is credited with it.
type source struct {
	// by is the tower as it fired. It is zero for a spell, and for a relic that no tower set off.
	by TowerTag
	// owner is that tower now, or nil if it is gone.
	owner *Tower
	// credit, if set, counts the damage in place of the owner's Dealt: a relic's or the spells' total.
	credit *int64
	// depth counts the relics that have set each other off to get here.
	depth int
}

func (g *Game) towerSource(by *TowerTag) source { return source{by: *by, owner: g.Tower(by.ID)} }

// blow is one helping of damage, before the victim's shield and armour.
type blow struct {
	damage       int64
	crit, splash bool
}

// inSplash reports whether a blast at a place catches an enemy.
func (e *Enemy) inSplash(centre Point, reach int64) bool {
	return e.Pos.distanceSquared(centre) <= reach && e.HP > 0 && !e.Flying && !e.Faded
}

// splash hits everything on the ground within a radius.
func (g *Game) splash(centre Point, radius int, damage int64, from *source) {
	reach := reachSquared(radius)
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.inSplash(centre, reach) {
			g.hit(e, blow{damage: damage, splash: true}, from)
		}
	}
}

// hit deals a blow to a living enemy. It reports false if a shield stopped it.
func (g *Game) hit(e *Enemy, b blow, from *source) bool {
	e.LastHit = g.Tick
	if e.Shield > 0 {
		e.Shield--
		g.emitAttack(EventBlocked, e, &from.by).Count = e.Shield
		return false
	}
	damage, dulled := g.againstEnemy(e, b.damage, from), false
	if e.Armoured {
		left := g.throughArmour(e, damage, b.splash, g.Rules.Attributes.of(from.by.Attribute).Pierce)
		damage, dulled = left, left < damage
	}
	event := g.emitAttack(EventHit, e, &from.by)
	event.Amount, event.Crit, event.On = damage, b.crit, dulled
	g.wound(e, damage, from)
	return true
}

// wound takes HP from a living enemy.
func (g *Game) wound(e *Enemy, damage int64, from *source) {
	taken := min(damage, e.HP)
	e.HP -= taken
	g.Tally.Damage = sim.Add(g.Tally.Damage, taken)
	if from.credit != nil {
		*from.credit = sim.Add(*from.credit, taken)
	} else if from.owner != nil {
		from.owner.Dealt = sim.Add(from.owner.Dealt, taken)
		g.creditModifiers(taken, from.owner)
	}
	if e.HP == 0 {
		g.leaveLastMark(e, from.by.Attribute)
		g.kill(e, from)
	} else if e.Species != NoSpecies {
		g.reactToWound(e)
	}
}

// leaveLastMark makes a killing blow count as its attribute, so what Fire kills dies burning.
func (g *Game) leaveLastMark(e *Enemy, attribute kind.Attribute) {
	switch attribute {
	case kind.Fire:
		e.BurnUntil = max(e.BurnUntil, g.Tick)
	case kind.Water:
		e.SlowUntil = max(e.SlowUntil, g.Tick)
	case kind.Wall:
		e.StunUntil = max(e.StunUntil, g.Tick)
	}
}
