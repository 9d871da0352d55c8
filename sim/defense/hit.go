package defense

import (
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// Burn is what is left of one Fire hit. It keeps the values that it was lit with.
type Burn struct {
	Due    sim.Tick
	Left   int
	Enemy  ID
	By     TowerTag
	Damage int64
}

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
	owner := g.Tower(shot.By.ID)
	if shot.By.Attribute == kind.Bomb {
		g.blast(shot, e, owner)
		return
	}
	damage := shot.share(sim.Certain)
	g.hit(shot, e, owner, damage)
	if shot.By.Attribute == kind.Blood {
		g.drain(shot, e, damage)
	}
	if e.HP > 0 {
		g.afflict(shot, e)
	}
}

func (g *Game) blast(shot *Shot, target *Enemy, owner *Tower) {
	event := g.emitAttack(EventBlast, target, &shot.By)
	event.Radius, event.Crit = shot.Splash, shot.Crit
	damage, centre, reach := shot.share(g.Rules.Attributes.Bomb.Splash), target.Pos, reachSquared(shot.Splash)
	enemies := g.Enemies
	for i := range enemies {
		if e := &enemies[i]; e.Pos.distanceSquared(centre) <= reach && e.HP > 0 {
			g.hit(shot, e, owner, damage)
		}
	}
}

func (g *Game) hit(shot *Shot, e *Enemy, owner *Tower, damage int64) {
	e.LastHit = g.Tick
	event := g.emitAttack(EventHit, e, &shot.By)
	event.Amount, event.Crit = damage, shot.Crit
	g.wound(e, damage, &shot.By, owner)
}

// wound takes HP from a living enemy. The owner is nil if the tower is gone.
func (g *Game) wound(e *Enemy, damage int64, by *TowerTag, owner *Tower) {
	taken := min(damage, e.HP)
	e.HP -= taken
	if owner != nil {
		owner.Dealt = sim.Add(owner.Dealt, taken)
	}
	if e.HP == 0 {
		g.kill(e, by, owner)
	}
}

func (g *Game) drain(shot *Shot, e *Enemy, damage int64) {
	owed := withCarry(damage, g.Rules.Attributes.Blood.Heal/100, &g.HealCarry)
	if gained := g.Castle.heal(owed); gained > 0 {
		g.emitAttack(EventHeal, e, &shot.By).Amount = gained
	}
}

// afflict leaves the shot's attribute on an enemy that survived it.
func (g *Game) afflict(shot *Shot, e *Enemy) {
	rules := &g.Rules.Attributes
	switch shot.By.Attribute {
	case kind.Water:
		if !e.Slowed(g.Tick) {
			g.emitAttack(EventSlow, e, &shot.By)
		}
		e.SlowUntil = g.Tick + rules.Water.Duration.Ticks()
	case kind.Wall:
		if !e.Stunned(g.Tick) {
			g.emitAttack(EventStun, e, &shot.By)
		}
		e.StunUntil = g.Tick + rules.Wall.Duration.Ticks()
	case kind.Fire:
		if len(g.Burns) < maxBurns {
			g.Burns = append(g.Burns, Burn{
				Due: g.Tick + sim.TicksPerSecond, Left: rules.Fire.Times,
				Enemy: e.ID, By: shot.By, Damage: rules.Fire.Burn.PercentOf(shot.Damage),
			})
			e.BurnUntil = g.Tick + sim.Tick(rules.Fire.Times)*sim.TicksPerSecond
		}
	case kind.Ball:
		if e.Star < rules.Ball.PromoteTo && g.Random.Combat.Chance(rules.Ball.PromoteChance) {
			g.setStar(e, rules.Ball.PromoteTo)
			g.emitAttack(EventPromote, e, &shot.By)
		}
	}
}

// burnEnemies works through the burns that are due. All wait the same second,
// so a burn that goes to the back of the queue keeps it in order.
func (g *Game) burnEnemies() {
	done := 0
	for ; done < len(g.Burns) && g.Burns[done].Due <= g.Tick; done++ {
		burn := g.Burns[done]
		e := g.Enemy(burn.Enemy)
		if e == nil {
			continue
		}
		g.emitAttack(EventBurn, e, &burn.By).Amount = burn.Damage
		g.wound(e, burn.Damage, &burn.By, g.Tower(burn.By.ID))
		if burn.Left--; burn.Left > 0 {
			burn.Due += sim.TicksPerSecond
			g.Burns = append(g.Burns, burn)
		}
	}
	g.Burns = slices.Delete(g.Burns, 0, done)
}
