package defense_test

import (
	"testing"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

// walked is how far an enemy comes in the next ticks, in hundredths of a pixel.
func (a *arena) walked(id ID, ticks sim.Tick) int {
	before := a.Enemy(id).Pos.X
	a.run(ticks)
	return int(before-a.Enemy(id).Pos.X) * 100 / Px
}

func TestWaterHalvesSpeedForThreeSecondsAndRefreshes(t *testing.T) {
	a := stage(t)
	enemy := a.SendEnemy(sturdy, 1, 1900)
	a.oneShot(1, kind.Water, 1800)
	equal(t, "slowed", a.walked(enemy, 2*second), 9375)
	a.oneShot(1, kind.Water, 1700)
	equal(t, "slowed again, no slower", a.walked(enemy, 3*second), 14062)
	equal(t, "free", a.walked(enemy, second), 9375)
	equal(t, "slow events", len(a.seen(EventSlow)), 1)
}

func TestFireBurnsAQuarterThreeTimesAndStacks(t *testing.T) {
	a := stage(t)
	a.Rules.Towers.CritChance = 100
	enemy := a.dummy(sturdy, 550)
	first, next := a.oneShot(4, kind.Fire, 500), a.oneShot(9, kind.Fire, 500)
	equal(t, "burning", a.Enemy(enemy).Burning(a.Tick), true)
	a.run(10 * second)
	burns := a.seen(EventBurn)
	equal(t, "burns", len(burns), 6)
	for i, burn := range burns {
		equal(t, "time", burn.Tick, []Event{first, next}[i%2].Tick+sim.Tick(1+i/2)*second)
		equal(t, "damage", burn.Amount, []int64{20, 67}[i%2])
	}
	equal(t, "wounds", a.wounds(enemy), 160+540+3*20+3*67)
	equal(t, "still burning", a.Enemy(enemy).Burning(a.Tick), false)
}

func TestABurnsKillPaysItsTower(t *testing.T) {
	a := stage(t)
	a.dummy(1, 550)
	id := a.post(4, kind.Fire, 500)
	a.await(EventHit)
	a.do(Return(id))
	equal(t, "killer", a.await(EventKill).Tower.ID, id)
	equal(t, "its Time", a.Tower(id).Time, 1)
}

func TestBombDealsSeventyPercentToAllInItsRadius(t *testing.T) {
	a := stage(t)
	target, edge, outside := a.dummy(sturdy, 600), a.dummy(sturdy, 730), a.dummy(sturdy, 731)
	a.oneShot(4, kind.Bomb, 500)
	equal(t, "wounds", [3]int64{a.wounds(target), a.wounds(edge), a.wounds(outside)}, [3]int64{56, 56, 0})
	equal(t, "radius", a.seen(EventBlast)[0].Radius, 130)
}

func TestBallPromotesOneHitInTenToThreeStars(t *testing.T) {
	const trials = 2000
	a := stage(t)
	for range trials {
		a.Enemies = a.Enemies[:0]
		e := a.Enemy(a.dummy(3, 510))
		a.oneShot(1, kind.Ball, 500)
		want := map[int][3]int64{1: {890, 900, 3}, 3: {3590, 3600, 12}}[e.Star]
		equal(t, "HP, maximum and castle damage", [3]int64{e.HP, e.MaxHP, e.Damage}, want)
	}
	about(t, "promotions", len(a.seen(EventPromote)), trials, 100)
}

func TestBallNeverDemotes(t *testing.T) {
	a := stage(t)
	a.Rules.Attributes.Ball.PromoteChance = sim.Certain
	enemy := a.SendEnemy(3, 4, 600)
	a.oneShot(1, kind.Ball, 500)
	equal(t, "stars", a.Enemy(enemy).Star, 4)
}

func TestWallStopsWalkingAndStrikingForThreeSeconds(t *testing.T) {
	a := stage(t)
	enemy := a.SendEnemy(9, 1, 600)
	a.oneShot(1, kind.Wall, 500)
	equal(t, "held", a.walked(enemy, 3*second), 0)
	equal(t, "free", a.walked(enemy, second), 9375)

	strike := a.await(EventCastleHit)
	a.oneShot(1, kind.Wall, 220)
	equal(t, "time between strikes", a.await(EventCastleHit).Tick-strike.Tick, 4*second)
}

func TestBloodHealsATenthOfItsHalvedDamage(t *testing.T) {
	a := stage(t)
	a.Rules.Castle.Regen, a.Castle.HP = 0, 500
	a.dummy(sturdy, 550)
	equal(t, "damage", a.oneShot(16, kind.Blood, 500).Amount, 320)
	equal(t, "castle", a.Castle.HP, 532)
	a.oneShot(1, kind.Blood, 500)
	a.oneShot(1, kind.Blood, 500)
	equal(t, "castle after two heals of a half", a.Castle.HP, 533)
	a.oneShot(400, kind.Blood, 500)
	equal(t, "castle at most", a.Castle.HP, 1000)
}
