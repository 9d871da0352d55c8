package defense

import (
	"mergekeep/sim"
	"mergekeep/sim/loot"
)

// Limits that hold in play, so that any real run can be saved and loaded.
const (
	// MaxTicks is 24 hours; a run that lasts so long ends there.
	MaxTicks sim.Tick = 24 * 60 * 60 * sim.TicksPerSecond
	// MaxLevel bounds the level of towers, enemies and upgrades, and an item's percent.
	MaxLevel = 1_000_000
	// MaxBench bounds the towers on the bench; commands that would add more are refused.
	MaxBench = 1000
	// maxItems bounds the inventory; commands that would add more are refused, and drops are missed.
	maxItems = 1000
	// maxField bounds the tower limit.
	maxField = 200
	// MaxEnemies bounds the living enemies; further ones do not appear.
	MaxEnemies = 2000
	// maxShots bounds the shots in flight; towers hold their fire there.
	maxShots = 5000
	// maxBurns bounds the burns; further hits light none.
	maxBurns = 10_000
	// maxChests bounds the unopened chests; further ones do not drop.
	maxChests = 2000
	// maxFires bounds the patches of burning ground; further moves light none.
	maxFires = 32
)

// Never is the tick of something that has not happened, far before any run.
const Never sim.Tick = -1_000_000

// ID names a tower, item, enemy or shot for a whole run. Later things have
// higher ids, and 0 names nothing.
type ID uint32

// State is all that a run remembers: plain data, with ids instead of pointers.
type State struct {
	Seed uint64
	Tick sim.Tick
	Over bool // the castle has fallen
	Won  bool // the victory wave's boss is dead; the run goes on

	Gold     int64
	Castle   Castle
	Upgrades Upgrades

	Field   []Tower       // placed towers, in the order they were placed
	Bench   []Tower       // in the order they arrived
	Items   []Item        // the inventory, in the order they arrived
	Enemies []Enemy       // all alive, oldest first
	Shots   []Shot        // oldest first
	Burns   []Burn        // soonest due first
	Chests  []QueuedChest // unopened, oldest first

	Patches  []Patch      `since:"2"` // which never change
	Fires    []GroundFire `since:"2"` // oldest first
	Bosses   []BossState  `since:"2"` // of the living bosses that have a species
	Relics   []HeldRelic  `since:"2"` // in the order they were taken
	Spells   Spells       `since:"2"`
	Campaign Campaign     `since:"2"`

	Tally Tally
	// Harm is what each species has done to the castle, in the order that they first struck.
	Harm []Harm `since:"2"`

	// The rest is bookkeeping that views have no use for.
	Spawner   Spawner
	Random    Streams
	LastID    ID
	GoldCarry sim.Decimal // the fraction of a gold piece that is owed
	HealCarry sim.Decimal // the fraction of a Blood heal that is owed
	HeldWords Words       `since:"2"` // of all the held relics together
}

// Castle is what the player defends.
type Castle struct {
	HP, MaxHP int64
	LastHit   sim.Tick
}

// heal never raises a fallen castle. It gives the HP that were gained.
func (c *Castle) heal(amount int64) int64 {
	if c.HP == 0 {
		return 0
	}
	gained := min(amount, c.MaxHP-c.HP)
	c.HP += gained
	return gained
}

// QueuedChest is a chest that has dropped and waits to be opened.
type QueuedChest struct {
	Index   int // counts the run's chests from 0
	Pos     Point
	Dropped sim.Tick
	Chest   loot.Chest
	// Offer is the relics of which the player takes one. It is empty under rules that have none.
	Offer RelicOffer `since:"2"`
}

// Tally is the run's statistics.
type Tally struct {
	Kills, Bosses, Chests int // bosses killed and chests dropped
	Summons, Merges       int
	PeakEnemies           int
	GoldEarned            int64
	FirstKill, FirstChest sim.Tick // or Never

	Casts, Reactions int `since:"2"`
	// Damage is all the HP taken from enemies, and SpellDamage the spells' part of it.
	Damage, SpellDamage int64 `since:"2"`
}

// Harm is what one species has done to the castle.
type Harm struct {
	Species Species
	Strikes int
	Damage  int64
	Last    sim.Tick
}

// Streams keeps each kind of luck apart, so that how someone plays does not
// change which towers, enemies or chests a seed deals.
type Streams struct {
	Summons, Spawns, Combat, Drops, Forge sim.Stream
	Chests                                loot.Roller
	Relics                                sim.Stream `since:"2"`
}

// withCarry gives ⌊amount × factor⌋, and keeps the fractions in carry until they add up.
func withCarry(amount int64, factor sim.Decimal, carry *sim.Decimal) int64 {
	*carry += sim.Decimal(amount) % sim.One * (factor % sim.One) % sim.One
	whole := sim.Add(factor.Times(amount), int64(*carry/sim.One))
	*carry %= sim.One
	return whole
}
