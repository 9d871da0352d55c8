package defense

import (
	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// share gives a percentage of the shot's damage, critical included, rounded once.
func (s *Shot) share(percent sim.Decimal) int64 {
	critical := int64(100)
	if s.Crit {
		critical = int64(s.CritDamage)
	}
	return sim.MulDiv(s.Damage, critical*int64(percent), 100*int64(sim.Certain))
}

// land resolves a shot that has reached its living target.
func (g *Game) land(shot *Shot, e *Enemy) {
	if e.Faded {
		return
	}
	from := g.towerSource(&shot.By)
	if shot.By.Attribute == kind.Bomb {
		g.blast(shot, e, &from)
	} else if !g.strikeDirectly(shot, e, &from) {
		return
	}
	hit := occasion{source: from, enemy: e, pos: e.Pos}
	g.trigger(OnHit, hit)
	if shot.Crit {
		g.trigger(OnCrit, hit)
	}
}

// strikeDirectly reports false if a shield stopped the shot, which then does nothing more.
func (g *Game) strikeDirectly(shot *Shot, e *Enemy, from *source) bool {
	damage, reaction := shot.share(sim.Certain), g.reactionTo(shot.By.Attribute, e)
	if !g.hit(e, blow{damage: damage, crit: shot.Crit}, from) {
		return false
	}
	if shot.By.Attribute == kind.Blood {
		g.drain(shot, e, damage)
	}
	if e.HP > 0 {
		g.afflict(shot, e, from)
	}
	if g.Rules.Attributes.of(shot.By.Attribute).Spread > 0 {
		reach := reachSquared(shot.Splash)
		for i := range g.Enemies {
			if other := &g.Enemies[i]; other != e && other.inSplash(e.Pos, reach) && other.Shield == 0 {
				g.afflict(shot, other, from)
			}
		}
	}
	g.react(reaction, shot, e, from)
	return true
}

// blast hits everything around the target. A flier that it was aimed at takes the blow too.
func (g *Game) blast(shot *Shot, target *Enemy, from *source) {
	event := g.emitAttack(EventBlast, target, &shot.By)
	event.Radius, event.Crit = shot.Splash, shot.Crit
	b := blow{damage: shot.share(g.Rules.Attributes.Bomb.Splash), crit: shot.Crit, splash: true}
	reaction, centre, reach := g.reactionTo(kind.Bomb, target), target.Pos, reachSquared(shot.Splash)
	enemies := g.Enemies
	for i := range enemies {
		if e := &enemies[i]; e.inSplash(centre, reach) || e == target && e.HP > 0 {
			g.hit(e, b, from)
		}
	}
	g.react(reaction, shot, target, from)
}

// drainSeconds is how long a healer's healing goes to the castle after a Blood hit.
const drainSeconds = 5

func (g *Game) drain(shot *Shot, e *Enemy, damage int64) {
	rules := &g.Rules.Attributes.Blood
	owed := sim.Add(withCarry(damage, rules.Heal/100, &g.HealCarry), withCarry(1, rules.Mend, &g.HealCarry))
	if gained := g.Castle.heal(owed); gained > 0 {
		g.emitAttack(EventHeal, e, &shot.By).Amount = gained
	}
}

// afflict leaves the shot's attribute on an enemy that survived it, or stood close by.
func (g *Game) afflict(shot *Shot, e *Enemy, from *source) {
	rules := &g.Rules.Attributes
	lasting := func(usual int) int {
		const longest = 600 * sim.TicksPerSecond
		return int(min(g.modifier(Lasting, occasion{source: *from}).Times(int64(usual)), longest))
	}
	switch shot.By.Attribute {
	case kind.Water:
		g.soak(e, sim.Tick(lasting(int(rules.Water.Duration))), &shot.By)
	case kind.Wall:
		g.stun(e, sim.Tick(lasting(int(rules.Wall.Duration))), &shot.By)
	case kind.Fire:
		g.ignite(e, rules.Fire.Burn.PercentOf(shot.Damage), lasting(rules.Fire.Times), &shot.By)
	case kind.Blood:
		e.DrainedUntil = g.Tick + drainSeconds*sim.TicksPerSecond
	case kind.Ball:
		if e.Species == NoSpecies && e.Star < rules.Ball.PromoteTo && g.Random.Combat.Chance(rules.Ball.PromoteChance) {
			g.setStar(e, rules.Ball.PromoteTo)
			g.emitAttack(EventPromote, e, &shot.By)
		}
	}
}
