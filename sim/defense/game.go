// Package defense is the merge tower defense behind Siege and Classic.
//
// Commands go in through [Game.Apply], time passes through [Game.Step], and
// state and events come out. Views read the exported [State] and never write
// it. The same rules, seed and commands give the same run on every platform.
//
//	g := defense.New(rules, seed)
//	err := g.Apply(defense.Summon()) // nil, or a Refusal
//	show(g.Events())
//	g.Step()
//	show(g.Events())
package defense

import (
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/loot"
)

// Logic is the newest version of this package's behaviour. Old replays must play as they did, so a
// new mechanic raises it, and is switched on by rules that older files lack. The state that it needs
// goes in [State], tagged with the new number as [sim.Hasher] describes.
const Logic = 2

// Game is one run. Its queries never allocate and never change it.
type Game struct {
	// Rules is shared with clones, and must not change during the run.
	Rules *Rules
	// Logic is the version of behaviour that the run began under.
	Logic int
	State

	// These follow from the rules, and are shared with clones.
	battlefield *Map
	roads       []road
	monsters    [SpeciesCount]*Monster
	twist       Twist // all of the setup's in one

	// These hold nothing that outlasts a tick.
	events     []Event
	eventCount uint64 // in this tick, commands included
	anyKilled  bool
	searched   int // how many towers have looked for a target
	grid       *grid
	arriving   []arrival
	gifts      int // free summons that relics owe
	actions    int // how often relics have acted
}

// Room for a crowded Siege, so that its ticks do not allocate.
const (
	roomForEnemies = 1024
	roomForShots   = 512
	roomForEvents  = 1024
	roomForLoot    = 128
)

// New starts a run. The rules must be valid, as those of assets/rules are.
func New(rules *Rules, seed uint64) *Game { return NewWithLogic(rules, seed, rules.Logic()) }

// NewWithLogic is New for a replay, which names the version of logic that it was played under.
func NewWithLogic(rules *Rules, seed uint64, logic int) *Game {
	g := &Game{Rules: rules, Logic: logic, State: State{
		Seed:     seed,
		Gold:     rules.StartGold,
		Castle:   Castle{HP: rules.Castle.HP, MaxHP: rules.Castle.HP, LastHit: Never},
		Upgrades: Upgrades{SummonLevel: 1},
		Tally:    Tally{FirstKill: Never, FirstChest: Never},
		Random: Streams{
			Summons: sim.NewStream(seed, "summons"),
			Spawns:  sim.NewStream(seed, "spawns"),
			Combat:  sim.NewStream(seed, "combat"),
			Drops:   sim.NewStream(seed, "drops"),
			Forge:   sim.NewStream(seed, "forge"),
			Chests:  loot.NewRoller(seed),
		},
	}}
	g.battlefield, g.roads, g.monsters = rules.Map(), layRoads(rules.Map()), rules.Monsters.rows()
	g.Random.Relics, g.Spells.LastCast = sim.NewStream(seed, "relics"), Never
	g.reserve()
	if rules.HasRoads() {
		g.twist = combined(rules.ActiveTwists())
		g.grantSetup()
		g.layPatches(g.battlefield)
		g.startCampaign()
	}
	return g
}

// Step runs one tick. It does nothing once the run is over.
func (g *Game) Step() {
	g.events = g.events[:0]
	if g.Over {
		return
	}
	g.Tick++
	g.eventCount = 0

	g.spawnEnemies()
	g.moveEnemies()
	g.runTraits()
	g.runBosses()
	g.runTowers()
	g.moveShots()
	g.burnEnemies()
	g.runSpells()
	g.triggerEachSecond()
	g.settleUp()
	g.regenerate()
	g.endIfOver()
}

// settleUp ends a tick or a command. It does what had to wait because it moves enemies or towers in memory.
func (g *Game) settleUp() {
	g.removeKilled()
	g.addArrivals()
	for ; g.gifts > 0; g.gifts-- {
		if len(g.Bench) < MaxBench {
			g.dealTower().Auto = true
		}
	}
	g.actions = 0
}

// Events gives what the latest Step or Apply caused, in order. The next call
// of either reuses the slice, so copy the events that you keep.
func (g *Game) Events() []Event { return g.events }

var hasher = sim.NewHasher[State]().QuickFrom(2)

// Hash fingerprints all the State that the run's logic has.
func (g *Game) Hash() sim.Hash { return hasher.Sum(&g.State, g.Logic) }

// Score is the whole seconds survived.
func (g *Game) Score() int { return g.Tick.Seconds() }

// Clone gives an independent copy that will play out the same.
func (g *Game) Clone() *Game {
	c := *g
	c.Field = slices.Clone(g.Field)
	c.Bench = slices.Clone(g.Bench)
	c.Items = slices.Clone(g.Items)
	c.Enemies = slices.Clone(g.Enemies)
	c.Shots = slices.Clone(g.Shots)
	c.Burns = slices.Clone(g.Burns)
	c.Chests = slices.Clone(g.Chests)
	c.Spawner.BossesSeen = slices.Clone(g.Spawner.BossesSeen)
	c.Bosses = slices.Clone(g.Bosses)
	c.Fires = slices.Clone(g.Fires)
	c.Relics = slices.Clone(g.Relics)
	c.Campaign.Planned = slices.Clone(g.Campaign.Planned)
	c.Harm = slices.Clone(g.Harm)
	c.events, c.grid, c.arriving = slices.Clone(g.events), nil, nil
	return &c
}

func (g *Game) reserve() {
	g.Enemies = make([]Enemy, 0, roomForEnemies)
	g.Shots = make([]Shot, 0, roomForShots)
	g.Burns = make([]Burn, 0, roomForShots)
	g.Items = make([]Item, 0, roomForLoot)
	g.Chests = make([]QueuedChest, 0, roomForLoot)
	g.Spawner.BossesSeen = make([]int, 0, roomForLoot)
	g.Bosses = make([]BossState, 0, roomForLoot)
	g.Fires = make([]GroundFire, 0, maxFires)
	g.Harm = make([]Harm, 0, SpeciesCount)
	g.arriving = make([]arrival, 0, roomForShots)
	g.grid = newGrid()
	g.events = make([]Event, 0, roomForEvents)
}

func (g *Game) newID() ID {
	g.LastID++
	return g.LastID
}

// regenerate heals the castle and the bosses, once a second.
func (g *Game) regenerate() {
	if g.Tick%sim.TicksPerSecond != 0 {
		return
	}
	g.Castle.heal(g.Rules.Castle.Regen.PercentOf(g.Castle.MaxHP))
	if !g.twist.NoMending {
		g.Castle.heal(withCarry(1, g.Rules.Castle.Mend, &g.HealCarry))
	}
	for i := range g.Enemies {
		e := &g.Enemies[i]
		if regen := g.Rules.Enemies.of(e.Kind).Regen; regen > 0 {
			e.HP += min(regen.PercentOf(e.MaxHP), e.MaxHP-e.HP)
		}
	}
}

func (g *Game) endIfOver() {
	if g.Castle.HP == 0 || g.Tick >= MaxTicks {
		g.Over = true
		g.emit(EventGameOver, gate).Amount = int64(g.Score())
	}
}
