package defense

import (
	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// EventKind is what happened. Each constant lists the fields that it sets
// besides ID and Tick. Pos is the Enemy's place if one is listed first, and
// the Tower's if that is; it is zero for things on the bench.
type EventKind uint8

// The kinds of event.
const (
	EventSummon  EventKind = iota + 1 // Tower, Auto (a gift from a relic)
	EventMerge                        // Tower (the result), Was (the target before), Dragged
	EventPlace                        // Tower, Was
	EventMove                         // Tower, Was (with the old place)
	EventReturn                       // Tower, as it stood on the field
	EventDiscard                      // Tower
	EventUpgrade                      // Tower (if own; else Pos is the gate), Upgrade, Currency, Count (steps), Amount (price), Auto
	EventStar                         // as EventUpgrade; Tower has its new star

	EventEquip       // Tower, Item
	EventUnequip     // Tower, Item; also when a merge or discard returns it
	EventItemMerge   // Tower (if the result is worn), Item (the result), Amount (the better percent before)
	EventItemDiscard // Item
	EventItemDrop    // Enemy, Item
	EventItemMissed  // Enemy, Item (without an id): the inventory was full

	EventShot    // Tower, Enemy, Aim (the enemy's place), Crit
	EventHit     // Enemy, Tower (as it fired), Amount (damage), Crit, On (armour cut it); one for each victim of a blast
	EventBlast   // Enemy (at its centre), Tower, Radius, Crit; comes before its hits
	EventBurn    // Enemy, Tower, Amount (damage)
	EventSlow    // Enemy, Tower; only when it was not slowed already
	EventStun    // Enemy, Tower; only when it was not stunned already
	EventPromote // Enemy (with its new star), Tower
	EventHeal    // Enemy (that was drained), Tower, Amount (HP gained, above 0)
	EventKill    // Enemy, Tower, Amount (gold), Count (the gold's multiplier: 1, or a jackpot's)

	EventSpawn     // Enemy, other than a boss
	EventBossSpawn // Enemy
	EventWaveStart // Index (the wave, from 1)
	EventCastleHit // Enemy, Amount (damage), On (the enemy is gone with that strike), Count (gold that it stole)

	EventChestDrop   // Enemy, Index, Tier
	EventChestOpened // Pos, Index, Tier; if it pays the run, Amount (gold) and Tower
	EventVictory     // Enemy (the boss)
	EventGameOver    // Pos (the gate), Amount (the score)

	// These happen only under rules with roads. There, an attack by a spell, or by a relic that no
	// tower set off, has a zero Tower.

	EventNewSpecies  // Enemy; comes before the spawn of the run's first of a species
	EventBlocked     // Enemy, Tower, Count (hits that the shield will still stop); in place of a hit
	EventSplit       // Enemy, Count; its small copies spawn at the end of the tick
	EventFade        // Enemy, On (out of reach, and else back)
	EventCharge      // Enemy
	EventMonsterHeal // Enemy (the healer), Radius, Amount (HP in all)
	EventHealStolen  // Enemy (the healer), Amount (HP that the castle gained)
	EventBurst       // Enemy, Radius
	EventTowerStun   // Tower, Enemy (the cause), Count (ticks)

	EventBossWarning // Enemy, Move, Aim (the mark), Radius, Count (ticks until it lands)
	EventBossMove    // Enemy, Move, Aim, Radius, Count (ticks that it lasts), Tower (if one was swallowed)
	EventRelease     // Enemy, Tower, Aim (the tower's place)
	EventBossPhase   // Enemy

	EventReaction   // Enemy, Tower, Reaction; Radius for Steam and Wildfire, and Aim for each Bounce
	EventSpell      // Pos (the aim, or the gate), Spell, Radius, Amount (HP repaired)
	EventShell      // Pos, Radius, Count (shells of the barrage still to come); comes before its hits
	EventRelicTaken // Relic
	// EventRelic sets Pos, Relic, Action, Count (its depth in a chain, from 1), and the Tower and Enemy
	// that set it off, if any. An action on an area has a Radius. One that leaps to other enemies has an
	// event for each, whose Aim differs from Pos. Amount is gold or HP, and below 0 for gold that was lost.
	EventRelic
	EventKindCount
)

// Event is something that happened. It holds all that is needed to draw and
// sound it later, without looking at the state.
type Event struct {
	// ID is unique in the run and rises; a replay gives the same ids.
	ID   uint64
	Tick sim.Tick
	Pos  Point
	Aim  Point

	Kind     EventKind
	Crit     bool
	Auto     bool // bought by AutoSpend
	Upgrade  Upgrade
	Currency Currency
	Tier     kind.Tier
	On       bool
	Move     Move
	Reaction Reaction
	Spell    Spell
	Relic    RelicID
	Action   Action

	Amount int64
	Count  int
	Index  int
	Radius int // pixels

	Enemy               EnemyTag
	Tower, Was, Dragged TowerTag
	Item                Item
}

// eventCountBits is the part of an event's id that counts within its tick.
const eventCountBits = 32

// emit adds an event for the caller to fill in, before the next emit.
func (g *Game) emit(what EventKind, pos Point) *Event {
	g.eventCount++
	g.events = append(g.events, Event{})
	event := &g.events[len(g.events)-1]
	event.ID, event.Tick, event.Kind, event.Pos = uint64(g.Tick)<<eventCountBits|g.eventCount, g.Tick, what, pos
	return event
}

func (g *Game) emitTower(what EventKind, t *Tower) *Event {
	event := g.emit(what, t.Pos)
	event.Tower = t.TowerTag
	return event
}

func (g *Game) emitEnemy(what EventKind, e *Enemy) *Event {
	event := g.emit(what, e.Pos)
	event.Enemy = e.EnemyTag
	return event
}

func (g *Game) emitAttack(what EventKind, e *Enemy, by *TowerTag) *Event {
	event := g.emitEnemy(what, e)
	event.Tower = *by
	return event
}
