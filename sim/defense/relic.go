package defense

import (
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// RelicID is a relic's place in Rules.Relics, counted from 1. The zero RelicID is none.
type RelicID uint8

// OfferSize is how many relics a chest offers.
const OfferSize = 3

// RelicOffer is a chest's relics. It fills from the front, and is short only once few are left.
type RelicOffer [OfferSize]RelicID

// Count is how many relics are on offer.
func (o RelicOffer) Count() int {
	if i := slices.Index(o[:], 0); i >= 0 {
		return i
	}
	return OfferSize
}

// Relic gives a relic's rules, for reading.
func (r *Rules) Relic(id RelicID) *Relic { return &r.Relics[id-1] }

// HeldRelic is a relic that the player has taken, and what it has done since.
type HeldRelic struct {
	Relic     RelicID
	Taken     sim.Tick
	LastActed sim.Tick // or Never
	// Times counts how often it has acted, or changed a shot, a kill or a strike.
	Times int
	// Damage is what it dealt itself, and its share of what it made towers deal.
	Damage int64
	// Gold is what it paid, less what it took. Healed is the castle's HP that it gave.
	Gold, Healed int64

	// Occasions counts towards each effect's Every, and Stacks how often it has grown or fortified.
	Occasions, Stacks [MaxEffects]int
	Words             Words
}

// Words is a set of triggers and actions, by which the game passes over relics that have no say in a matter.
type Words uint64

// The actions take the low bits, and the triggers those from here on.
const firstTriggerBit = 48

// onEnemy stands for the action Damage with a condition about the enemy.
const onEnemy Words = 1 << (firstTriggerBit - 1)

func (a Action) word() Words  { return 1 << a }
func (t Trigger) word() Words { return 1 << (firstTriggerBit + t) }

func (e *Effect) words() Words {
	if e.Do == Damage && e.If.IsAboutEnemy() {
		return onEnemy
	}
	return e.When.word() | e.Do.word()
}

// rollOffer draws relics of a chest's tier that are neither held nor on offer already. When a tier
// runs out, the nearest one makes up the number, the lower first.
func (g *Game) rollOffer(tier kind.Tier) (offer RelicOffer) {
	if len(g.Rules.Relics) == 0 {
		return offer
	}
	for n := range OfferSize - g.twist.FewerRelics {
		var room [MaxRelics]RelicID
		pool, nearest := room[:0], 2*kind.TierCount
		for i := range g.Rules.Relics {
			id, gap := RelicID(i+1), 2*(int(tier)-int(g.Rules.Relics[i].Rarity))
			if gap < 0 {
				gap = 1 - gap
			}
			if gap > nearest || slices.Contains(offer[:], id) || g.isSpokenFor(id) {
				continue
			}
			if gap < nearest {
				pool, nearest = pool[:0], gap
			}
			pool = append(pool, id)
		}
		if len(pool) > 0 {
			offer[n] = pool[g.Random.Relics.Below(len(pool))]
		}
	}
	return offer
}

func (g *Game) isSpokenFor(id RelicID) bool {
	return slices.ContainsFunc(g.Relics, func(held HeldRelic) bool { return held.Relic == id }) ||
		slices.ContainsFunc(g.Chests, func(c QueuedChest) bool { return slices.Contains(c.Offer[:], id) })
}

func (g *Game) takeRelic(id RelicID) {
	held := HeldRelic{Relic: id, Taken: g.Tick, LastActed: Never}
	for _, effect := range g.Rules.Relic(id).Effects {
		held.Words |= effect.words()
	}
	g.Relics = append(g.Relics, held)
	g.HeldWords |= held.Words
	g.emit(EventRelicTaken, gate).Relic = id
	for len(g.Field) > g.TowerLimit() {
		g.returnToBench(g.weakestTower().ID)
	}
}

func (g *Game) weakestTower() *Tower {
	weakest := &g.Field[0]
	for i := range g.Field {
		if t := &g.Field[i]; g.Stats(t).DamagePerSecond() < g.Stats(weakest).DamagePerSecond() {
			weakest = t
		}
	}
	return weakest
}

// occasion is what a trigger or a question to the relics is about. Any part may be missing.
type occasion struct {
	source
	enemy *Enemy
	pos   Point
}

func towerOccasion(t *Tower) occasion {
	return occasion{source: source{by: t.TowerTag, owner: t}, pos: t.Pos}
}

// applies reports whether an effect's tower and condition fit an occasion.
func (g *Game) applies(effect *Effect, o *occasion) bool {
	if effect.Tower != kind.Plain && effect.Tower != o.by.Attribute {
		return false
	}
	switch effect.If {
	case Anyway:
		return true
	case Placed:
		return o.by.OnField
	case Alone:
		return o.by.OnField && !g.hasNeighbour(&o.by, effect.Radius)
	case CastleLow:
		return g.Castle.HP*3 < g.Castle.MaxHP
	case CastleHigh:
		return g.Castle.HP*10 >= g.Castle.MaxHP*9
	case AfterSpell:
		return g.Tick < g.Spells.LastCast+effect.Seconds.Ticks()
	}
	return o.enemy != nil && o.enemy.meets(effect.If, g.Tick)
}

func (e *Enemy) meets(c Condition, now sim.Tick) bool {
	switch c {
	case Burning:
		return e.Burning(now)
	case Wet:
		return e.Slowed(now)
	case Stunned:
		return e.Stunned(now)
	case IsBoss:
		return e.Kind == Boss
	case Unhurt:
		return e.HP == e.MaxHP
	}
	return true
}

func (g *Game) hasNeighbour(t *TowerTag, radius int) bool {
	for i := range g.Field {
		if other := &g.Field[i]; other.ID != t.ID && other.Pos.Within(radius, t.Pos) {
			return true
		}
	}
	return false
}
