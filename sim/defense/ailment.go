package defense

import (
	"slices"

	"mergekeep/sim"
)

// Burn is what is left of one Fire hit. It keeps the values that it was lit with.
type Burn struct {
	Due    sim.Tick
	Left   int
	Enemy  ID
	By     TowerTag
	Damage int64
}

// soak makes an enemy wet, which slows it and keeps it from fading.
func (g *Game) soak(e *Enemy, ticks sim.Tick, by *TowerTag) {
	fresh := !e.Slowed(g.Tick)
	if boss := g.bossStateOf(e); boss != nil {
		if !fresh {
			return
		}
		if ticks = g.wornOff(ticks, &boss.Slows); ticks == 0 {
			return
		}
	}
	if fresh {
		g.emitAttack(EventSlow, e, by)
	}
	e.SlowUntil = max(e.SlowUntil, g.Tick+ticks)
	g.fade(e, false)
}

// stun is hold for towers and relics, which must wait until the enemy has rested from its last stun.
func (g *Game) stun(e *Enemy, ticks sim.Tick, by *TowerTag) {
	if rest := g.Rules.Campaign.StunRest.Ticks(); rest == 0 || g.Tick > e.StunUntil+rest {
		g.hold(e, ticks, by)
	}
}

// hold keeps an enemy still, and ends its charge.
func (g *Game) hold(e *Enemy, ticks sim.Tick, by *TowerTag) {
	fresh := !e.Stunned(g.Tick)
	if boss := g.bossStateOf(e); boss != nil {
		if !fresh {
			return
		}
		if ticks = g.wornOff(ticks, &boss.Stuns); ticks == 0 {
			return
		}
	}
	if fresh {
		g.emitAttack(EventStun, e, by)
	}
	e.StunUntil = max(e.StunUntil, g.Tick+ticks)
	if e.Charging {
		e.Charging = false
		g.setPace(e)
	}
}

func (g *Game) bossStateOf(e *Enemy) *BossState {
	if e.Kind != Boss {
		return nil
	}
	return g.BossState(e.ID)
}

// ignite adds a burn that does its damage once a second, so many times. Burns stack.
func (g *Game) ignite(e *Enemy, damage int64, times int, by *TowerTag) {
	if len(g.Burns) >= maxBurns {
		return
	}
	g.Burns = append(g.Burns, Burn{Due: g.Tick + sim.TicksPerSecond, Left: times, Enemy: e.ID, By: *by, Damage: damage})
	if !e.Burning(g.Tick) || damage > e.Embers {
		e.Embers = damage
	}
	e.BurnUntil = max(e.BurnUntil, g.Tick+sim.Tick(times)*sim.TicksPerSecond)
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
		from := g.towerSource(&burn.By)
		damage := g.againstEnemy(e, burn.Damage, &from)
		g.emitAttack(EventBurn, e, &burn.By).Amount = damage
		g.wound(e, damage, &from)
		if burn.Left--; burn.Left > 0 {
			burn.Due += sim.TicksPerSecond
			g.Burns = append(g.Burns, burn)
		}
	}
	if done > 0 {
		g.Burns = slices.Delete(g.Burns, 0, done)
	}
}
