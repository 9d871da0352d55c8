package defense_test

import (
	"testing"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

// plansOf lets a run's waves pass with the field swept clean, and gives each wave's plan as it was
// first shown, and what then came.
func plansOf(r *Rules, seed uint64, waves int) (shown []WavePlan, came []map[Species]int) {
	g := New(r, seed)
	shown = append(shown, g.Campaign.Plans[:2]...)
	for g.Tick < sim.Tick(waves)*r.WaveLength()-1 {
		g.Step()
		for _, e := range g.Events() {
			switch e.Kind {
			case EventWaveStart:
				shown, came = append(shown, g.Campaign.Plans[2]), append(came, map[Species]int{})
			case EventSpawn, EventBossSpawn:
				came[len(came)-1][e.Enemy.Species]++
			}
		}
		g.Enemies, g.Bosses = g.Enemies[:0], g.Bosses[:0]
	}
	return shown[:waves], came
}

func TestWavesComeAsShownTwoAheadWithinTheirBudgetAndBringInOneTraitAtATime(t *testing.T) {
	r, orders := seasonTwo(t, Setup{}), map[[10]Species]bool{}
	for seed := range uint64(5) {
		shown, came := plansOf(r, seed, 12)
		var order [10]Species
		met := map[Species]bool{}
		for wave, plan := range shown {
			var cost sim.Decimal
			for s := Snaggle; s < Croak; s++ {
				equal(t, "as many as were shown", came[wave][s], plan.Count(s))
				equal(t, "it is new only if the card said so", came[wave][s] > 0 && !met[s], plan.New == s)
				met[s] = met[s] || came[wave][s] > 0
				cost += sim.Decimal(came[wave][s]) * r.Monsters.Of(s).Cost
			}
			equal(t, "its boss", came[wave][plan.Boss], 1)
			equal(t, "the first round is in order", wave >= 4 || plan.Boss == Croak+Species(wave), true)
			for _, earlier := range shown[max(0, min(wave-1, wave/4*4)):wave] {
				equal(t, "the same boss twice running, or in a round", earlier.Boss == plan.Boss, false)
			}
			equal(t, "within the budget", cost <= sim.Decimal(r.Campaign.Table[wave].Budget)*sim.One, true)
			if wave < len(order) {
				order[wave] = plan.New
				equal(t, "each of the first ten waves brings one in", plan.New != NoSpecies, true)
			}
		}
		orders[order] = true
	}
	equal(t, "different orders", len(orders), 5)
}

func TestTheDesertsPacksAlternateRoadsAndTheSnowfieldsWavesDo(t *testing.T) {
	desert, _ := plansOf(seasonTwo(t, Setup{Map: "desert"}), 1, 3)
	snow, _ := plansOf(seasonTwo(t, Setup{Map: "snow"}), 1, 3)
	for wave := range desert {
		equal(t, "desert", desert[wave].Packs[0].Road != desert[wave].Packs[1].Road, true)
		equal(t, "snow", snow[wave].Packs[0].Road == snow[wave].Packs[1].Road, true)
		equal(t, "a new entrance", wave == 0 || snow[wave].BossRoad != snow[wave-1].BossRoad, true)
	}
}

func TestWavesPastTheCampaignsTableGrowWithoutEnd(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Campaign.LaterHP, r.Campaign.LaterDamage = 2*sim.One, 3*sim.One })
	a.Spawner.Wave = 4
	e := a.Enemy(a.walker(Rocketfin, 1000))
	equal(t, "HP and strike", [2]int64{e.HP, e.Damage}, [2]int64{8000, 270})
}

func TestAKillPaysMoreTheFartherItIsFromTheGate(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Campaign.FarBounty = 80 })
	for column, want := range map[int]int64{FieldWidth: 18, (FieldWidth + GateX) / 2: 14} {
		a.Enemy(a.statue(Rocketfin, column)).HP = 1
		before := a.Gold
		a.volley(kind.Plain, column-100, 1)
		equal(t, "gold", a.Gold-before, want)
	}
}
