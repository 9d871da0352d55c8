package defense

import (
	"slices"

	"mergekeep/sim"
)

// kill pays for an enemy at 0 HP, which stays in the list until the tick ends.
func (g *Game) kill(e *Enemy, from *source) {
	g.anyKilled = true
	if g.Tally.Kills++; g.Tally.Kills == 1 {
		g.Tally.FirstKill = g.Tick
	}
	if owner := from.owner; owner != nil {
		owner.Kills++
		owner.Time = sim.Add(owner.Time, e.timeWorth())
	}
	g.payBounty(e, &from.by)
	if !e.Swarm {
		g.dropItem(e)
	}
	if e.Kind == Boss {
		g.Tally.Bosses++
		g.forgetBoss(e)
		g.dropChest(e)
	}
	if trickle := &g.Rules.Trickle; g.Rules.trickles() {
		if past := g.Tally.Kills - trickle.FirstChest; past >= 0 && past%trickle.ChestEvery == 0 {
			g.dropChest(e)
		}
	} else if e.Kind == Boss && e.Wave == g.Rules.VictoryWave() {
		g.Won = true
		g.emitEnemy(EventVictory, e)
	}
	g.reactToDeath(e)
	g.trigger(OnKill, occasion{source: *from, enemy: e, pos: e.Pos})
}

// timeWorth is the Time that an enemy's killer earns.
func (e *Enemy) timeWorth() int64 {
	switch {
	case e.Species == NoSpecies:
		return int64(e.Level)
	case e.Swarm:
		return 0
	}
	return 1
}

func (g *Game) payBounty(e *Enemy, by *TowerTag) {
	gold, jackpot := int64(0), 1
	if e.Species == NoSpecies {
		gold, jackpot = g.rollBounty(e)
	} else {
		gold = withCarry(1, g.monsterBounty(e), &g.GoldCarry)
	}
	g.earn(gold)
	event := g.emitAttack(EventKill, e, by)
	event.Amount, event.Count = gold, jackpot
}

func (g *Game) rollBounty(e *Enemy) (gold int64, jackpot int) {
	rules, factor := &g.Rules.Enemies, sim.One
	if g.Rules.sendsWaves() {
		factor = g.Rules.Waves.numbered(e.Wave).Gold
	}
	if e.Swarm {
		factor = sim.Decimal(g.Rules.Waves.SwarmGold.Times(int64(factor)))
	}
	jackpot = rules.BountyFactor[g.Random.Drops.Pick(rules.BountyOdds[:])]
	return withCarry(rules.bounty(e.Level)*int64(jackpot), factor, &g.GoldCarry), jackpot
}

func (g *Game) earn(gold int64) {
	g.Gold = sim.Add(g.Gold, gold)
	g.Tally.GoldEarned = sim.Add(g.Tally.GoldEarned, gold)
}

// removeKilled drops the dead, and the shots that were meant for them.
func (g *Game) removeKilled() {
	if !g.anyKilled {
		return
	}
	g.anyKilled = false
	g.Enemies = slices.DeleteFunc(g.Enemies, func(e Enemy) bool { return e.HP == 0 })
	flying := g.Shots[:0]
	for i := range g.Shots {
		shot, alive := &g.Shots[i], false
		if shot.TargetIndex, alive = g.enemyIndex(shot.Target); alive {
			flying = append(flying, *shot)
		}
	}
	g.Shots = flying
}
