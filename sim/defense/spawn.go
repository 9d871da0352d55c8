package defense

import (
	"slices"

	"mergekeep/sim"
)

// Spawner is how far the schedule of enemies has come.
type Spawner struct {
	Due sim.Tick // nothing arrives before this tick
	// Regulars counts the whole run's in Classic, and this wave's in Siege.
	Regulars int
	// Siege's wave, from 1 (0 before the first tick), and what it has sent.
	Wave, Swarmers, Bosses int
	// BossesSeen is Classic's boss levels that have appeared, ascending.
	BossesSeen []int
}

// TrickleRules is Classic's schedule: one enemy at a time, slowly stronger.
type TrickleRules struct {
	Interval Duration `toml:"seconds" range:"0.01,600"`
	// PerLevel is how many enemies come before the highest level rises by one.
	PerLevel int `toml:"per_level" range:"1,100000"`
	// Chests drop at kill number FirstChest, and each ChestEvery kills after it.
	FirstChest int `toml:"first_chest" range:"1,100000"`
	ChestEvery int `toml:"chest_every" range:"1,100000"`
}

// TopLevel is the highest level that Classic's next enemy can have; 0 in Siege.
func (g *Game) TopLevel() int {
	if !g.Rules.trickles() {
		return 0
	}
	return min(g.Spawner.Regulars/g.Rules.Trickle.PerLevel+1, MaxLevel)
}

func (g *Game) spawnEnemies() {
	switch {
	case g.Tick < g.Spawner.Due:
	case g.Rules.HasRoads():
		g.marchWave()
	case g.Rules.sendsWaves():
		g.spawnWave()
	default:
		g.spawnTrickle()
	}
}

// entrance draws a height in column x.
func (g *Game) entrance(x int) Point { return At(x, g.Random.Spawns.Between(0, FieldHeight)) }

func (g *Game) spawnTrickle() {
	g.addRegular(g.drawTrickleLevel())
	g.Spawner.Due += g.Rules.Trickle.Interval.Ticks()
}

// drawTrickleLevel draws again if it meets a boss that has come already.
func (g *Game) drawTrickleLevel() int {
	for {
		level := g.Random.Spawns.Between(1, g.TopLevel())
		if g.Rules.Enemies.KindAt(level) != Boss {
			return level
		}
		if i, seen := slices.BinarySearch(g.Spawner.BossesSeen, level); !seen {
			g.Spawner.BossesSeen = slices.Insert(g.Spawner.BossesSeen, i, level)
			return level
		}
	}
}

func (g *Game) addRegular(level int) {
	rules := &g.Rules.Enemies
	star := 1 + g.Random.Spawns.Pick(rules.StarOdds[:])
	g.addEnemy(EnemyTag{Kind: rules.KindAt(level), Level: level, Star: star}, g.entrance(FieldWidth))
	g.Spawner.Regulars++
}

// spawnWave sends whatever is due, and notes when the next thing will be.
func (g *Game) spawnWave() {
	rules, s := &g.Rules.Waves, &g.Spawner
	if g.Tick >= rules.start(s.Wave+1) {
		*s = Spawner{Wave: s.Wave + 1, BossesSeen: s.BossesSeen}
		g.emit(EventWaveStart, gate).Index = s.Wave
	}
	wave, start := rules.numbered(s.Wave), rules.start(s.Wave)
	now := g.Tick - start

	for rules.swarmerAt(wave, s.Swarmers) <= now {
		g.addSwarmer(wave)
	}
	for rules.regularAt(wave, s.Regulars) <= now {
		level := g.Random.Spawns.Between((wave.TopLevel+1)/2, wave.TopLevel)
		g.addRegular(g.Rules.Enemies.belowBoss(level))
	}
	if rules.bossAt(s.Bosses) <= now {
		g.addEnemy(EnemyTag{Kind: Boss, Level: wave.BossLevel, Star: wave.BossStar}, g.entrance(FieldWidth))
		s.Bosses++
	}
	s.Due = start + min(rules.Length.Ticks(),
		rules.swarmerAt(wave, s.Swarmers), rules.regularAt(wave, s.Regulars), rules.bossAt(s.Bosses))
}

func (g *Game) addSwarmer(wave Wave) {
	x := FieldWidth
	if g.Spawner.Wave == 1 && g.Spawner.Swarmers < wave.Swarm {
		x = g.Rules.Waves.FirstSwarmX
	}
	level := g.Rules.Enemies.belowBoss(wave.SwarmLevel)
	g.addEnemy(EnemyTag{Kind: g.Rules.Enemies.KindAt(level), Swarm: true, Level: level, Star: 1}, g.entrance(x))
	g.Spawner.Swarmers++
}
