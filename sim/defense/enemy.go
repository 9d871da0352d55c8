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
	// A monster with a Species has its wave's number as its Level. It is a Walker or a Boss, and a
	// Swarm if it is small: one that swarms, or what is left of one that split.
	Species Species `since:"2"`
}

// Enemy walks to the gate, straight or by a road, and strikes the castle from there. A monster with
// a Species strikes once and is gone, unless it is a boss.
//
// The fields that every tick reads come first, so that they share a line of the processor's cache.
type Enemy struct {
	// Pos is where it is, and Prev where it was a tick ago.
	Pos, Prev Point
	// Bearing is the unit vector that points back the way it came, in 1/2³⁰.
	Bearing Point
	// Distance still to go to the gate, and the usual and slowed Speed a tick, in Point units.
	Distance, Speed, SlowSpeed int32
	AtGate                     bool
	Flying, Faded              bool `since:"2"`
	// It is slowed, stunned or burning while the tick is at most these.
	SlowUntil, StunUntil sim.Tick
	HP                   int64
	// Corner is where its present straight ends, counted from the gate, and Beyond is the Distance
	// that will be left there. Both are zero for one that goes straight to the gate.
	Corner Point `since:"2"`
	Beyond int32 `since:"2"`
	EnemyTag

	MaxHP     int64
	Damage    int64 // to the castle, each strike
	Wave      int   // the Siege wave that sent it, or 0
	BurnUntil sim.Tick
	StrikeIn  sim.Tick // ticks to its next strike, once AtGate

	Spawned, LastHit, LastStrike sim.Tick

	// One that is OnRoad keeps to its Lane, an offset from the middle of that Road.
	OnRoad bool  `since:"2"`
	Road   uint8 `since:"2"`
	Lane   Point `since:"2"`
	// What its trait is doing. Enraged is a boss's second phase.
	Armoured, Charging, HasCharged, Enraged bool `since:"2"`
	Shield                                  int  `since:"2"` // hits that it will still stop
	Sprinting                               bool `since:"2"` // by a twist
	// Before DrainedUntil, its healing goes to the castle.
	DrainedUntil sim.Tick `since:"2"`
	Embers       int64    `since:"2"` // the damage of its strongest burn
}

// Slowed reports whether the enemy is wet at a tick, which holds it back.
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

func (g *Game) addEnemy(tag EnemyTag, pos Point) {
	if len(g.Enemies) >= MaxEnemies {
		return
	}
	tag.ID = g.newID()
	bearing, distance := bearingOf(pos, gate)
	speed := perTick(g.Rules.Enemies.of(tag.Kind).Speed)
	g.Enemies = append(g.Enemies, Enemy{
		EnemyTag: tag, Pos: pos, Prev: pos,
		Bearing: bearing, Distance: distance, Speed: speed,
		SlowSpeed: int32(g.Rules.Attributes.Water.SlowTo.PercentOf(int64(speed))),
		Wave:      g.Spawner.Wave, Spawned: g.Tick,
		SlowUntil: Never, StunUntil: Never, BurnUntil: Never, LastHit: Never, LastStrike: Never,
	})
	e := &g.Enemies[len(g.Enemies)-1]
	g.setStar(e, tag.Star)
	g.announce(e)
}

func (g *Game) announce(e *Enemy) {
	g.Tally.PeakEnemies = max(g.Tally.PeakEnemies, len(g.Enemies))
	if e.Kind == Boss {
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
