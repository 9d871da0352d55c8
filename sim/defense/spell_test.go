package defense_test

import (
	"testing"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
)

func withSpells(r *Rules) {
	r.Spells = SpellRules{
		Barrage: BarrageRules{Cooldown: 3000, Radius: 150, Shells: 3, Gap: 50, Damage: 20 * sim.One},
		Frost:   FrostRules{Cooldown: 3000, Radius: 150, Stun: 200, Wet: 400},
		Repair:  RepairRules{Cooldown: 3000, Heal: 10 * sim.One},
	}
}

func TestABarragesShellsFallInTurnOnFliersToo(t *testing.T) {
	a := lane(t, withSpells)
	crowd := append(a.statues(1140, 1160), a.statue(Flitter, 900))
	a.do(Cast(Barrage, 1000, GateY))
	a.run(49)
	a.expectLost(crowd, 0, 0, 0)
	a.run(1)
	a.expectLost(crowd, 200, 0, 200)
	a.run(5 * second)
	a.expectLost(crowd, 600, 0, 600)
	equal(t, "the spells' damage", a.Tally.SpellDamage, 1200)
}

func TestFrostStunsThenSlowsAndBringsBackTheFaded(t *testing.T) {
	a := lane(t, withSpells)
	ghost, far := a.walker(Moaner, 1000), a.walker(Rocketfin, 1200)
	a.Enemy(ghost).Faded = true
	a.do(Cast(Frost, 1000, GateY))
	equal(t, "faded", a.Enemy(ghost).Faded, false)
	a.run(5 * second)
	equal(t, "columns", [2]int{a.column(ghost), a.column(far)}, [2]int{1000 - 2*50 - 100, 700})
}

func TestRepairMendsAShareOfWhatTheCastleHasLost(t *testing.T) {
	a := lane(t, withSpells)
	a.refuses(Cast(Repair, 0, 0), NothingToRepair)
	a.Castle.HP = 500
	a.do(Cast(Repair, -1, -1))
	equal(t, "HP", a.Castle.HP, 550)
}

func TestEachSpellRechargesByItself(t *testing.T) {
	a := lane(t, withSpells)
	a.refuses(Cast(Frost, FieldWidth+1, 0), OffField)
	a.refuses(Cast(SpellCount, 0, 0), BadCommand)
	a.do(Cast(Frost, 0, 0), Cast(Barrage, 0, 0))
	a.run(30*second - 1)
	a.refuses(Cast(Frost, 0, 0), Recharging)
	a.run(1)
	a.do(Cast(Frost, 0, 0))
	play(t, Siege).refuses(Cast(Frost, 0, 0), BadCommand)
}
