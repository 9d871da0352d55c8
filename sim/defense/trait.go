package defense

import "mergekeep/sim"

// traitTicks is how often monsters fade and heal. Like a tower's look, it need not be every tick.
const traitTicks = 10

func (g *Game) runTraits() {
	if g.roads == nil || g.Tick%traitTicks != 0 {
		return
	}
	twisted := g.twist.Sprint > 0 || g.twist.Regrowth > 0
	for i := range g.Enemies {
		e := &g.Enemies[i]
		if twisted {
			g.twistEnemy(e)
		}
		rules, age := g.monsters[e.Species], g.Tick-e.Spawned
		if every := rules.Fade.Every.Ticks(); every > 0 {
			g.fade(e, age%every >= every-rules.Fade.Seconds.Ticks() && !e.Slowed(g.Tick))
		}
		if every := rules.Heal.Every.Ticks(); every > 0 && age >= every && age%every < traitTicks && e.HP > 0 && !e.Stunned(g.Tick) {
			g.healAround(e, &rules.Heal)
		}
	}
}

func (g *Game) fade(e *Enemy, out bool) {
	if out != e.Faded {
		e.Faded = out
		g.emitEnemy(EventFade, e).On = out
	}
}

func (g *Game) healAround(healer *Enemy, rules *HealTrait) {
	if g.Tick < healer.DrainedUntil {
		g.emitEnemy(EventHealStolen, healer).Amount = g.Castle.heal(rules.Stolen)
		return
	}
	var total int64
	for i := range g.Enemies {
		// Healers do not heal each other, or a pack of them could never be worn down.
		if e := &g.Enemies[i]; e.HP > 0 && e.Species != healer.Species && e.Pos.Within(rules.Radius, healer.Pos) {
			gained := min(rules.Share.PercentOf(healer.MaxHP), e.MaxHP-e.HP)
			e.HP += gained
			total = sim.Add(total, gained)
		}
	}
	if total > 0 {
		event := g.emitEnemy(EventMonsterHeal, healer)
		event.Amount, event.Radius = total, rules.Radius
	}
}

// throughArmour is what is left of a blow. Pierce is the share of the armour that it ignores.
func (g *Game) throughArmour(e *Enemy, damage int64, splash bool, pierce sim.Decimal) int64 {
	cut := g.monsters[e.Species].Armour.Hit
	if splash {
		cut = g.monsters[e.Species].Armour.Splash
	}
	cut -= sim.Decimal(pierce.PercentOf(int64(cut)))
	return max(1, (sim.Certain - cut).PercentOf(damage))
}

// reactToWound starts a charge or a boss's second phase, once the HP are low enough.
func (g *Game) reactToWound(e *Enemy) {
	rules := g.monsters[e.Species]
	if rules.Charge.Below > 0 && !e.HasCharged && e.HP < rules.Charge.Below.PercentOf(e.MaxHP) {
		e.Charging, e.HasCharged = true, true
		g.setPace(e)
		g.emitEnemy(EventCharge, e)
	}
	if rules.Phase.Below > 0 && !e.Enraged && (e.HP < rules.Phase.Below.PercentOf(e.MaxHP) || g.twist.BossesEnraged) {
		e.Enraged, e.Armoured = true, e.Armoured && !rules.Phase.ShedsArmour
		g.setPace(e)
		g.emitEnemy(EventBossPhase, e)
	}
}

// setPace works out a monster's speed afresh, after something that changes it has begun or ended.
func (g *Game) setPace(e *Enemy) {
	const fastest = 100 * Px // a tick
	rules := g.monsters[e.Species]
	speed := raised(int64(perTick(rules.Speed)), g.twist.Speed)
	if e.Sprinting {
		speed = raised(speed, g.twist.Sprint)
	}
	if e.Charging {
		speed = rules.Charge.Speed.Times(speed)
	}
	if e.Enraged {
		speed = rules.Phase.Speed.Times(speed)
	}
	if e.Flying && e.OnRoad {
		speed = rules.Move.Speed.Times(speed)
	}
	e.Speed = int32(min(speed, fastest))
	e.SlowSpeed = int32(g.Rules.Attributes.Water.SlowTo.PercentOf(int64(e.Speed)))
}

// reactToDeath splits or bursts a monster that was killed.
func (g *Game) reactToDeath(e *Enemy) {
	rules := g.monsters[e.Species]
	if rules.Split.Count > 0 && !e.Swarm && !e.Burning(g.Tick) {
		g.emitEnemy(EventSplit, e).Count = rules.Split.Count
		for range rules.Split.Count {
			g.arriving = append(g.arriving, arrival{
				species: e.Species, wave: e.Wave, road: e.Road, distance: e.Distance, from: e.Pos,
				splitHP: max(1, rules.Split.HP.PercentOf(e.MaxHP)),
			})
		}
	}
	if rules.Burst.Radius > 0 {
		g.emitEnemy(EventBurst, e).Radius = rules.Burst.Radius
		g.stunTowers(e, e.Pos, rules.Burst.Radius, rules.Burst.Seconds.Ticks())
	}
}

func (g *Game) stunTowers(by *Enemy, centre Point, radius int, ticks sim.Tick) {
	for i := range g.Field {
		if t := &g.Field[i]; t.Pos.Within(radius, centre) && t.SwallowedBy == 0 {
			t.StunUntil = max(t.StunUntil, g.Tick+ticks)
			event := g.emitTower(EventTowerStun, t)
			event.Enemy, event.Count = by.EnemyTag, int(ticks)
		}
	}
}
