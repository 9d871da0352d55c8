package defense_test

import (
	"math"
	"testing"

	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

func TestEachKindHasItsSpeedHealthAndDamage(t *testing.T) {
	for _, c := range []struct {
		level, star, speed int
		kind               EnemyKind
		hp, damage         int64
	}{{3, 1, 9375, Walker, 900, 3}, {8, 2, 14375, Speeder, 12800, 16}, {20, 4, 5000, Boss, 12_800_000, 1600}} {
		a := stage(t)
		id := a.SendEnemy(c.level, c.star, FieldWidth)
		equal(t, "hundredths of a pixel a second", a.walked(id, second), c.speed)
		e := a.Enemy(id)
		equal(t, "kind", e.Kind, c.kind)
		equal(t, "HP and damage", [2]int64{e.HP, e.Damage}, [2]int64{c.hp, c.damage})
	}
}

func TestEnemiesWalkStraightToSixtyPixelsFromTheGateAndStrikeEachSecond(t *testing.T) {
	a := play(t, Classic)
	spawn, strike := a.await(EventSpawn), a.await(EventCastleHit)
	polar := func(p Point) (distance, angle float64) {
		dx, dy := float64(p.X)/Px-150, float64(p.Y)/Px-380
		return math.Hypot(dx, dy), math.Atan2(dy, dx)
	}
	_, from := polar(spawn.Pos)
	if distance, to := polar(strike.Pos); math.Abs(distance-60) > 0.001 || math.Abs(from-to) > 0.0001 {
		t.Errorf("from angle %f, it stopped at %f and %f px", from, to, distance)
	}
	equal(t, "entrance", spawn.Pos.X, 1920*Px)
	equal(t, "castle", a.Castle.HP, 1000-strike.Amount)
	equal(t, "next strike", a.await(EventCastleHit).Tick, strike.Tick+second)
}

func TestOnlyBossesRegainHealth(t *testing.T) {
	a := stage(t)
	boss, walker := a.dummy(5, 900), a.dummy(9, 900)
	a.Enemy(boss).HP, a.Enemy(walker).HP = 24_000, 1000
	a.run(3 * second)
	equal(t, "HP", [2]int64{a.Enemy(boss).HP, a.Enemy(walker).HP}, [2]int64{24_750, 1000})
	a.run(3 * second)
	equal(t, "at most", a.Enemy(boss).HP, 25_000)
}

func TestTheRunEndsWhenTheCastleFalls(t *testing.T) {
	a := stage(t)
	a.run(7*second + 98)
	a.SendEnemy(100, 1, 210) // strikes for 1000 on the very tick that the castle would regain HP
	over := a.await(EventGameOver)
	equal(t, "score", [2]int{int(over.Amount), a.Score()}, [2]int{8, 8})
	end := a.Hash()
	a.run(second)
	equal(t, "state afterwards", a.Hash(), end)
	a.refuses(Summon(), RunOver)
}

func TestARunEndsAtTheLongestLength(t *testing.T) {
	a := stage(t)
	a.Tick = MaxTicks - 2
	equal(t, "end", a.await(EventGameOver).Tick, MaxTicks)
}

func TestKillsPayGoldAndDropItemsAtTheirOdds(t *testing.T) {
	const kills, batch = 20_000, 1000
	a := stage(t)
	for range kills / batch {
		a.Items = a.Items[:0]
		for range batch {
			a.dummy(3, 550)
		}
		a.oneShot(100, kind.Bomb, 500)
	}
	paid, total := map[int64]int{}, int64(3)
	for _, kill := range a.seen(EventKill) {
		equal(t, "multiplier", int64(kill.Count)*9, kill.Amount)
		paid[kill.Amount]++
		total += kill.Amount
	}
	about(t, "plain", paid[9], kills, 780)
	about(t, "triple", paid[27], kills, 200)
	about(t, "jackpot", paid[180], kills, 20)
	equal(t, "gold", a.Gold, total)

	var counts [kind.ItemCount]int
	spans := map[kind.Item][2]int{}
	for _, drop := range a.seen(EventItemDrop) {
		item := drop.Item
		if counts[item.Kind]++; counts[item.Kind] == 1 {
			spans[item.Kind] = [2]int{item.Percent, item.Percent}
		}
		spans[item.Kind] = [2]int{min(spans[item.Kind][0], item.Percent), max(spans[item.Kind][1], item.Percent)}
	}
	for item := range kind.Item(kind.ItemCount) {
		about(t, item.String(), counts[item], kills, 50)
		equal(t, item.String(), spans[item], map[bool][2]int{false: {3, 45}, true: {3, 10}}[item == kind.Needle])
	}
}

func TestEnemiesStopAppearingAtTheLimit(t *testing.T) {
	a := play(t, Classic)
	a.Rules.Trickle.Interval, a.Rules.Enemies.Boss.Damage = 1, 0
	a.Rules.Enemies.Walker.Damage, a.Rules.Enemies.Speeder.Damage = 0, 0
	a.run(MaxEnemies + 100)
	equal(t, "enemies", len(a.Enemies), MaxEnemies)
}
