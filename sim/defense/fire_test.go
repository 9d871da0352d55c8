package defense_test

import (
	"math"
	"testing"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

const sturdy = 999 // the level of a walker that outlasts a test

func TestUnusedCooldownCarriesOverUpToTenShotsASecond(t *testing.T) {
	for _, c := range []struct{ speed, oil, shotsInAMinute int }{{0, 0, 60}, {5, 0, 150}, {7, 0, 240}, {7, 40, 400}, {7, 90, 600}} {
		a := stage(t)
		tower := a.Tower(a.post(1, kind.Plain, 500))
		tower.Speed, tower.Equipment[0] = c.speed, Item{ID: 99, Kind: kind.Oil, Percent: c.oil}
		a.dummy(sturdy, 600)
		a.run(60 * second)
		equal(t, "shots", len(a.seen(EventShot)), c.shotsInAMinute)
		equal(t, "rate shown", (a.Stats(tower).ShotsPerSecond()*60+sim.One/2)/sim.One, sim.Decimal(c.shotsInAMinute))
	}
}

func TestIdleTimeBanksNoShots(t *testing.T) {
	a := stage(t)
	a.post(1, kind.Plain, 500)
	a.run(30 * second)
	a.dummy(sturdy, 600)
	first := a.await(EventShot)
	equal(t, "wait for the first", first.Tick, 30*second+10)
	equal(t, "wait for the second", a.await(EventShot).Tick-first.Tick, second)
}

func TestATowerReachesExactlyItsRange(t *testing.T) {
	for x, shots := range map[int]int{900: 1, 901: 0} {
		a := stage(t)
		a.post(1, kind.Plain, 500)
		a.dummy(sturdy, x)
		a.run(second)
		equal(t, "shots", len(a.seen(EventShot)), shots)
	}
}

func TestPriorityChoosesAmongTheEnemiesInRange(t *testing.T) {
	for priority := range Priority(PriorityCount) {
		a := stage(t)
		a.dummy(sturdy, 300) // first by three of the priorities, but out of range
		var want [PriorityCount]ID
		want[Oldest], want[Strongest] = a.dummy(1, 1200), a.dummy(9, 1300)
		want[Nearest], want[ClosestToCastle] = a.dummy(2, 1050), a.dummy(3, 700)
		a.dummy(9, 950) // ties for strongest and nearest, but is younger
		id := a.post(1, kind.Plain, 1000)
		a.do(SetPriority(id, priority))
		equal(t, "target", a.await(EventShot).Enemy.ID, want[priority])
		equal(t, "aim", a.Tower(id).Aim, a.Enemy(want[priority]).Pos)
		a.refuses(SetPriority(id, PriorityCount), BadCommand)
	}
}

func TestAShotHomesAtItsSpeedAndHitsWithinTenPixels(t *testing.T) {
	pixels := func(p, q Point) float64 { return math.Hypot(float64(p.X-q.X), float64(p.Y-q.Y)) / Px }
	a := stage(t)
	enemy, tower := a.SendEnemy(sturdy, 1, 1000), a.GiveTower(1, 1, kind.Plain)
	a.do(Place(tower, 900, 50))
	a.await(EventShot)
	a.do(Return(tower))
	var gap float64
	for len(a.Shots) > 0 {
		shot := a.Shots[0]
		if step := pixels(shot.Pos, shot.Prev); math.Abs(step-3.125) > 0.002 {
			t.Fatalf("it flew %f px in a tick", step)
		}
		a.run(1)
		gap = pixels(shot.Pos, a.Enemy(enemy).Pos)
	}
	if gap < 9 || gap > 10+3.125 || a.wounds(enemy) != 10 {
		t.Errorf("it did %d damage from %f px away", a.wounds(enemy), gap)
	}
}

func TestAShotVanishesWithItsTarget(t *testing.T) {
	a := stage(t)
	a.dummy(1, 800)
	bystander := a.dummy(sturdy, 810)
	a.post(100, kind.Plain, 750)
	a.post(100, kind.Bomb, 450)
	a.await(EventKill)
	equal(t, "shots in flight", len(a.Shots), 0)
	equal(t, "bystander's wounds", a.wounds(bystander), 0)
}

func TestAShotKeepsItsValuesWhenItsTowerMerges(t *testing.T) {
	a := stage(t)
	a.dummy(sturdy, 850)
	id := a.post(4, kind.Plain, 500)
	a.await(EventShot)
	a.do(Merge(a.GiveTower(4, 3, kind.Power), id))
	hit := a.await(EventHit)
	equal(t, "damage", hit.Amount, 80)
	equal(t, "attribute", hit.Tower.Attribute, kind.Plain)
}

func TestCriticalsKeepTheirChanceAndDamage(t *testing.T) {
	a := stage(t)
	a.Rules.Towers.CritChance, a.Upgrades.CritChance, a.Upgrades.CritDamage = 10, 15, 3
	a.Tower(a.post(1, kind.Plain, 500)).Speed = 7
	a.dummy(sturdy, 520)
	a.run(1000 * second)
	hits, crits := a.seen(EventHit), 0
	for _, hit := range hits {
		if hit.Crit {
			crits++
		}
		equal(t, "damage", hit.Amount, map[bool]int64{false: 10, true: 23}[hit.Crit])
	}
	about(t, "criticals", crits, len(hits), 250)
}
