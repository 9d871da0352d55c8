package defense

import (
	"sort"

	"mergekeep/sim"
)

// EnemyKind decides an enemy's speed and toughness.
type EnemyKind uint8

// The kinds of enemy.
const (
	Walker EnemyKind = iota
	Speeder
	Boss
)

// EnemyTag is enough to draw an enemy. Events carry a copy.
type EnemyTag struct {
	ID    ID
	Kind  EnemyKind
	Swarm bool // one of a Siege swarm: small, weak and many
	Level int
	Star  int // 1 to MaxRolledStar
}

// Enemy walks straight to the gate, and strikes the castle from there.
type Enemy struct {
	// Pos is where it is, and Prev where it was a tick ago.
	Pos, Prev Point
	// Bearing is the unit vector from the gate to it, in 1/2³⁰.
	Bearing Point
	// Distance from the gate, and the usual and slowed Speed a tick, in Point units.
	Distance, Speed, SlowSpeed int32
	AtGate                     bool
	// It is slowed, stunned or burning while the tick is at most these.
	SlowUntil, StunUntil sim.Tick
	HP                   int64
	EnemyTag

	MaxHP     int64
	Damage    int64 // to the castle, each strike
	Wave      int   // the Siege wave that sent it, or 0
	BurnUntil sim.Tick
	StrikeIn  sim.Tick // ticks to its next strike, once AtGate

	Spawned, LastHit, LastStrike sim.Tick
}

// Slowed reports whether Water holds the enemy back at a tick.
func (e *Enemy) Slowed(now sim.Tick) bool { return now <= e.SlowUntil }

// Stunned reports whether Wall holds the enemy still at a tick.
func (e *Enemy) Stunned(now sim.Tick) bool { return now <= e.StunUntil }

// Burning reports whether Fire is at work on the enemy at a tick.
func (e *Enemy) Burning(now sim.Tick) bool { return now <= e.BurnUntil }

// Enemy finds a living enemy, or gives nil. The pointer is for reading, and is
// good until the next Step.
func (g *Game) Enemy(id ID) *Enemy {
	if i, found := g.enemyIndex(id); found && g.Enemies[i].HP > 0 {
		return &g.Enemies[i]
	}
	return nil
}

func (g *Game) enemyIndex(id ID) (int, bool) {
	i := sort.Search(len(g.Enemies), func(i int) bool { return g.Enemies[i].ID >= id })
	return i, i < len(g.Enemies) && g.Enemies[i].ID == id
}

const bearingBits = 30

func (g *Game) addEnemy(tag EnemyTag, pos Point) {
	if len(g.Enemies) >= MaxEnemies {
		return
	}
	tag.ID = g.newID()
	distance := sim.Sqrt(pos.distanceSquared(gate))
	speed := perTick(g.Rules.Enemies.of(tag.Kind).Speed)
	g.Enemies = append(g.Enemies, Enemy{
		EnemyTag: tag, Pos: pos, Prev: pos,
		Bearing: Point{
			X: int32(int64(pos.X-gate.X) << bearingBits / distance),
			Y: int32(int64(pos.Y-gate.Y) << bearingBits / distance),
		},
		Distance: int32(distance), Speed: speed,
		SlowSpeed: int32(g.Rules.Attributes.Water.SlowTo.PercentOf(int64(speed))),
		Wave:      g.Spawner.Wave, Spawned: g.Tick,
		SlowUntil: Never, StunUntil: Never, BurnUntil: Never, LastHit: Never, LastStrike: Never,
	})
	e := &g.Enemies[len(g.Enemies)-1]
	g.setStar(e, tag.Star)
	g.Tally.PeakEnemies = max(g.Tally.PeakEnemies, len(g.Enemies))
	if tag.Kind == Boss {
		g.emitEnemy(EventBossSpawn, e)
	} else {
		g.emitEnemy(EventSpawn, e)
	}
}

// setStar gives an enemy a star's maximum HP and castle damage, keeping its wounds.
func (g *Game) setStar(e *Enemy, star int) {
	stats := g.Rules.Enemies.Stats(e.Kind, e.Level, star)
	factor := sim.One
	if e.Swarm {
		factor = g.Rules.Waves.SwarmHP
	} else if e.Kind == Boss && e.Wave > 0 {
		factor = g.Rules.Waves.numbered(e.Wave).BossHP
	}
	maxHP := max(1, factor.Times(stats.HP))
	e.HP = max(1, maxHP-(e.MaxHP-e.HP))
	e.Star, e.MaxHP, e.Damage = star, maxHP, stats.Damage
}

func (g *Game) moveEnemies() {
	now, stop := g.Tick, int32(g.Rules.Enemies.StopDistance*Px)
	enemies := g.Enemies
	for i := range enemies {
		e := &enemies[i]
		e.Prev = e.Pos
		if e.Stunned(now) {
			continue
		}
		if e.AtGate {
			if e.StrikeIn--; e.StrikeIn <= 0 {
				g.strike(e)
			}
			continue
		}
		step := e.Speed
		if e.Slowed(now) {
			step = e.SlowSpeed
		}
		distance := max(e.Distance-step, stop)
		e.Distance, e.AtGate = distance, distance == stop
		e.Pos.X = GateX*Px + int32(int64(e.Bearing.X)*int64(distance)>>bearingBits)
		e.Pos.Y = GateY*Px + int32(int64(e.Bearing.Y)*int64(distance)>>bearingBits)
	}
}

func (g *Game) strike(e *Enemy) {
	e.StrikeIn, e.LastStrike = sim.TicksPerSecond, g.Tick
	g.Castle.HP = max(0, g.Castle.HP-e.Damage)
	g.Castle.LastHit = g.Tick
	g.emitEnemy(EventCastleHit, e).Amount = e.Damage
}
