package defense

import "mergekeep/sim"

// mostActions bounds how often relics act in one tick or command, so that every tick ends.
const mostActions = 256

// trigger lets every held relic that waits for something act on it. What a relic does can trigger
// others, but only down to the rules' ChainDepth.
func (g *Game) trigger(what Trigger, o occasion) {
	if o.depth >= g.Rules.ChainDepth {
		return
	}
	for h := range g.heldEffects(what.word()) {
		if g.actions < mostActions && g.applies(h.Effect, &o) && h.isDue(&o) {
			g.actions++
			g.act(h, o)
		}
	}
}

func (h heldEffect) isDue(o *occasion) bool {
	switch {
	case h.Every <= 1:
		return true
	case h.When == OnShot:
		return o.owner.ShotsFired%h.Every == 0
	}
	h.held.Occasions[h.index]++
	return h.held.Occasions[h.index]%h.Every == 0
}

func (g *Game) act(h heldEffect, o occasion) {
	o.depth++
	o.credit = &h.held.Damage
	if h.Do.HasVictims() {
		g.actOnEnemies(h, &o)
	} else if amount, acted := g.actAtHome(h, &o); acted {
		g.emitRelic(h, &o).Amount = amount
	}
}

func (g *Game) emitRelic(h heldEffect, o *occasion) *Event {
	h.held.noteActing(g.Tick)
	event := g.emit(EventRelic, o.pos)
	event.Relic, event.Action, event.Count, event.Tower, event.Aim = h.held.Relic, h.Do, o.depth, o.by, o.pos
	if o.enemy != nil {
		event.Enemy = o.enemy.EnemyTag
	}
	return event
}

func (g *Game) actOnEnemies(h heldEffect, o *occasion) {
	var damage int64
	if h.Do == Hurt || h.Do == Ignite {
		damage = h.Amount.PercentOf(g.damageOf(o))
	}
	switch {
	case h.Radius == 0:
		if e := o.enemy; e != nil && h.canAffect(e) {
			g.emitRelic(h, o)
			g.affect(h, e, blow{damage: damage}, o)
		}
	case h.Count == 0:
		g.emitRelic(h, o).Radius = h.Radius
		reach := reachSquared(h.Radius)
		for i := range g.Enemies {
			if e := &g.Enemies[i]; e.inSplash(o.pos, reach) && h.canAffect(e) {
				g.affect(h, e, blow{damage: damage, splash: true}, o)
			}
		}
	default:
		victims := g.nearest(o.pos, h.Radius, h.Count, func(e *Enemy) bool { return e != o.enemy })
		for _, i := range victims.indices[:victims.count] {
			if e := &g.Enemies[i]; h.canAffect(e) {
				g.emitRelic(h, o).Aim = e.Pos
				g.affect(h, e, blow{damage: damage}, o)
			}
		}
	}
}

// damageOf is the damage of the occasion's tower, or of the strongest if it has none.
func (g *Game) damageOf(o *occasion) int64 {
	t := o.owner
	if t == nil {
		t = g.strongestTower(gate, 2*FieldWidth)
	}
	if t == nil {
		return 0
	}
	return g.Stats(t).Damage
}

func (h heldEffect) canAffect(e *Enemy) bool {
	switch {
	case e.HP == 0:
		return false
	case h.Do == Push:
		return e.OnRoad && e.Kind != Boss
	case h.Do == Execute:
		return e.Kind != Boss && e.HP < h.Amount.PercentOf(e.MaxHP)
	case h.Do == Strip:
		return e.Armoured || e.Shield > 0
	}
	return true
}

func (g *Game) affect(h heldEffect, e *Enemy, b blow, o *occasion) {
	switch h.Do {
	case Hurt:
		g.hit(e, b, &o.source)
	case Ignite:
		g.ignite(e, b.damage, g.Rules.Attributes.Fire.Times, &o.by)
	case Soak:
		g.soak(e, h.Seconds.Ticks(), &o.by)
	case Stun:
		g.stun(e, h.Seconds.Ticks(), &o.by)
	case Push:
		e.Distance = int32(min(int64(e.Distance)+h.Amount.Times(Px), int64(g.roads[e.Road].length())))
		e.AtGate = false
		g.putOnRoad(e)
	case Execute:
		g.wound(e, e.HP, &o.source)
	case Strip:
		e.Armoured, e.Shield = false, 0
	}
}

// actAtHome does the actions that have no victims, and gives the gold or HP that changed hands.
func (g *Game) actAtHome(h heldEffect, o *occasion) (amount int64, acted bool) {
	if stacks := &h.held.Stacks[h.index]; h.Do == Grow || h.Do == Fortify {
		if *stacks >= h.Count {
			return 0, false
		}
		*stacks++
	}
	switch h.Do {
	case Echo:
		return 0, g.echo(o.owner, o.enemy, h.Radius)
	case Reload:
		if o.owner == nil {
			return 0, false
		}
		o.owner.CooldownMicros = 0
	case Interest:
		amount = min(max(h.Amount, -h.Amount).PercentOf(g.Gold), int64(h.Count))
		if h.Amount > 0 {
			g.earn(amount)
		} else {
			g.Gold, amount = g.Gold-amount, -amount
		}
		h.held.Gold += amount
		return amount, amount != 0
	case Mend, Fortify:
		if h.Do == Fortify {
			g.Castle.MaxHP += h.Amount.Times(1)
		}
		amount = g.Castle.heal(h.Amount.Times(1))
		h.held.Healed += amount
		return amount, amount > 0
	case Recharge:
		acted = g.Spells.Recharge != [3]sim.Tick{}
		g.recharge(h.Seconds.Ticks())
		return 0, acted
	case Gift:
		g.gifts++
	}
	return amount, true
}

// echo has a tower's neighbours fire at its target, whatever their range and cooldown.
func (g *Game) echo(leader *Tower, target *Enemy, radius int) (echoed bool) {
	index, _ := g.enemyIndex(target.ID)
	for i := range g.Field {
		if t := &g.Field[i]; t != leader && t.CanFire(g.Tick) && t.Pos.Within(radius, leader.Pos) && len(g.Shots) < maxShots {
			g.launch(t, g.Stats(t), index)
			echoed = true
		}
	}
	return echoed
}

// triggerEachSecond aims the relics that go by the clock at the enemy with most HP.
func (g *Game) triggerEachSecond() {
	if g.HeldWords&OnSecond.word() == 0 || g.Tick%sim.TicksPerSecond != 0 {
		return
	}
	var strongest *Enemy
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.HP > 0 && !e.Faded && (strongest == nil || e.HP > strongest.HP) {
			strongest = e
		}
	}
	if strongest != nil {
		g.trigger(OnSecond, occasion{enemy: strongest, pos: strongest.Pos})
	}
}
