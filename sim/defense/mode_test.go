package defense_test

import (
	"testing"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

// overwhelm posts a tower that kills everything soon after it appears.
func (a *arena) overwhelm() {
	tower := a.Tower(a.post(100_000, kind.Power, 1800))
	tower.Speed, tower.Range, tower.Power = 7, 30, 1000
}

// watch lets time pass with the field swept clean, so that the castle lasts.
func (a *arena) watch(ticks sim.Tick) {
	for range ticks {
		a.run(1)
		a.Enemies = a.Enemies[:0]
	}
}

func TestClassicSendsOneEnemyEveryFiveSecondsAndEachBossOnce(t *testing.T) {
	const enemies = 3000
	a := play(t, Classic)
	equal(t, "gold", a.Gold, 3)
	a.watch(enemies*5*second - 1)
	equal(t, "enemies", len(a.log), enemies)
	bosses, stars, atTop := map[int]bool{}, map[int]int{}, 0
	for i, e := range a.log {
		level := e.Enemy.Level
		equal(t, "time", e.Tick, max(1, sim.Tick(i)*5*second))
		if level < 1 || level > i/10+1 || bosses[level] || (e.Kind == EventBossSpawn) != (level%5 == 0) {
			t.Fatalf("enemy %d is %+v", i, e.Enemy)
		}
		if level == i/10+1 {
			atTop++
		}
		bosses[level] = level%5 == 0
		stars[e.Enemy.Star]++
	}
	about(t, "two stars", stars[2], enemies, 90)
	if atTop < 40 || len(a.seen(EventBossSpawn)) < 45 {
		t.Errorf("%d enemies had the top level, and %d were bosses", atTop, len(a.seen(EventBossSpawn)))
	}
}

func TestClassicChestsDropFromBossesAndSetKillsAndLeaveTheRunAlone(t *testing.T) {
	a := stage(t)
	var droppedAt []int
	for kill := 1; kill <= 60; kill++ {
		a.dummy(map[bool]int{false: 1, true: 5}[kill == 40], 510)
		if a.oneShot(1000, kind.Plain, 500); len(a.Chests) > len(droppedAt) {
			droppedAt = append(droppedAt, kill)
		}
	}
	equal(t, "kills that dropped one", [4]int(droppedAt), [4]int{12, 32, 40, 52})
	gold, items := a.Gold, len(a.Items)
	a.do(OpenChest(2))
	equal(t, "gold, items, towers and queue", [4]int{int(a.Gold), len(a.Items), len(a.Bench), len(a.Chests)}, [4]int{int(gold), items, 0, 3})
	a.refuses(OpenChest(2), NoSuchChest)
}

func TestASiegeWaveKeepsItsSchedule(t *testing.T) {
	a := play(t, Siege)
	equal(t, "gold", a.Gold, 30)
	a.watch(100*second - 1)
	var swarm, regulars []Event
	for _, e := range a.seen(EventSpawn) {
		if e.Enemy.Swarm {
			swarm = append(swarm, e)
		} else {
			regulars = append(regulars, e)
		}
	}
	equal(t, "swarm and regulars", [2]int{len(swarm), len(regulars)}, [2]int{3 * 6, 8})
	for i, e := range swarm {
		equal(t, "swarm time", e.Tick, max(1, sim.Tick(i/6)*20*second+sim.Tick(i%6)*10*second/6))
		equal(t, "swarm column", e.Pos.X/Px, map[bool]int32{true: 1100, false: 1920}[i < 6])
	}
	for i, e := range regulars {
		equal(t, "regular's time", e.Tick, 5*second+sim.Tick(i)*55*second/7)
	}
	equal(t, "boss", a.seen(EventBossSpawn)[0].Tick, 50*second)
	status := a.Waves()
	equal(t, "status", [4]int{status.Number, int(status.NextIn), int(status.BossIn), status.Next.Swarm}, [4]int{1, 1, 0, 10})
	next := a.await(EventWaveStart)
	equal(t, "next wave", [2]int{next.Index, int(next.Tick)}, [2]int{2, int(100 * second)})
}

func TestSiegeRegularsSpanTheUpperHalfOfTheLevelsWithoutBosses(t *testing.T) {
	a := play(t, Siege)
	a.Rules.Waves.Table[0].Regulars, a.Rules.Waves.Table[0].TopLevel = 500, 9
	a.watch(90 * second)
	levels := map[int]int{}
	for _, e := range a.seen(EventSpawn) {
		if !e.Enemy.Swarm {
			levels[e.Enemy.Level]++
		}
	}
	for _, level := range []int{4, 6, 7, 8, 9} {
		about(t, "a level", levels[level], 500, 200)
	}
	equal(t, "levels", len(levels), 5)
}

func TestSiegeScalesSwarmsAndBossesAndCarriesFractionsOfGold(t *testing.T) {
	a := play(t, Siege)
	a.Rules.Enemies.BountyFactor, a.Rules.Items.DropChance = [3]int{1, 1, 1}, sim.Certain
	a.Rules.Waves.Table[0].Regulars = 0
	equal(t, "swarm HP", a.Enemy(a.await(EventSpawn).Enemy.ID).HP, 20)
	a.overwhelm()
	equal(t, "boss HP", a.Enemy(a.await(EventBossSpawn).Enemy.ID).HP, 500)
	a.run(40 * second)
	equal(t, "gold from 18 × 0.4 and 25 × 2", a.Gold, 30+57)
	equal(t, "items, from the boss alone", len(a.Items), 1)
}

func TestASiegeChestIsRolledWhenItDropsAndPaysWhenOpened(t *testing.T) {
	a := play(t, Siege)
	a.overwhelm()
	drop := a.await(EventChestDrop)
	chest := a.Chests[0].Chest
	a.Upgrades.SummonLevel = 50
	gold, items := a.Gold, len(a.Items)
	a.do(OpenChest(drop.Index))
	equal(t, "gold", a.Gold-gold, []int64{100, 150, 250, 400}[drop.Tier])
	equal(t, "items", len(a.Items)-items, []int{1, 2, 2, 3}[drop.Tier])
	want := TowerTag{ID: a.Bench[0].ID, Level: 2 + int(drop.Tier), Star: 1 + int(drop.Tier), Attribute: chest.Card.Attribute}
	equal(t, "tower", a.Bench[0].TowerTag, want)
}

func TestTheTenthBossIsAVictoryAndTheRunGoesOn(t *testing.T) {
	a := play(t, Siege)
	for i := range a.Rules.Waves.Table {
		a.Rules.Waves.Table[i].Swarm = 1
	}
	a.overwhelm()
	a.run(900 * second)
	equal(t, "won early", a.Won, false)
	a.await(EventVictory)
	equal(t, "bosses", a.Tally.Bosses, 10)
	a.run(200 * second)
	equal(t, "won, over", [2]bool{a.Won, a.Over}, [2]bool{true, false})
	equal(t, "victories", len(a.seen(EventVictory)), 1)
}

func TestWavesPastTheTableDoubleTheLevelsAndQuarterTheGold(t *testing.T) {
	waves := play(t, Siege).Rules.Waves
	want := waves.Wave(11)
	want.TopLevel, want.SwarmLevel, want.BossLevel, want.Gold = 4*want.TopLevel, 4*want.SwarmLevel, 4*want.BossLevel, want.Gold/16
	want.Regulars = 30
	equal(t, "wave 13", waves.Wave(13), want)
	equal(t, "the boss of wave 864", waves.Wave(864).BossLevel, MaxLevel)
}

func TestHowOnePlaysDoesNotChangeTheEnemiesOfASeed(t *testing.T) {
	idle, busy := play(t, Siege), play(t, Siege)
	busy.overwhelm()
	busy.do(Summon(), Summon())
	idle.watch(300 * second)
	busy.run(300 * second)
	for i, e := range idle.seen(EventSpawn) {
		other := busy.seen(EventSpawn)[i]
		other.Enemy.ID = e.Enemy.ID
		equal(t, "enemy", other.Enemy, e.Enemy)
		equal(t, "entrance", other.Pos, e.Pos)
	}
}
