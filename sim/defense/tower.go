package defense

import (
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// Priority is how a tower chooses among the enemies in its range. Ties go to the oldest.
type Priority uint8

// The priorities.
const (
	Nearest   Priority = iota
	Oldest             // on the field longest
	Strongest          // most HP left
	ClosestToCastle
	PriorityCount = iota
)

// Tower stands on the field or waits on the bench.
type Tower struct {
	TowerTag

	Speed, Power, Range int // its own upgrades
	Time                int64
	Equipment           [SlotCount]Item // an empty slot has ID 0
	Priority            Priority
	AutoSpend           bool // it spends its Time by itself

	Target   ID    // the enemy it last shot at, until that dies
	Aim      Point // where Target was at the latest look, ten times a second
	LastShot sim.Tick
	Dealt    int64 // HP taken from enemies; a merge adds both towers' figures
	Kills    int

	Clock          sim.Tick // ticks spent on the field
	CooldownMicros int64

	// It holds its fire before SettledAt because it was moved, before StunUntil, and while a boss has it.
	SettledAt, StunUntil sim.Tick    `since:"2"`
	SwallowedBy          ID          `since:"2"`
	ShotsFired           int         `since:"2"`
	TimeCarry            sim.Decimal `since:"2"` // the fraction of Time that it is owed
}

// TowerTag is enough to draw a tower. Events and shots carry a copy.
type TowerTag struct {
	ID        ID
	Pos       Point // zero on the bench
	OnField   bool
	Attribute kind.Attribute
	Level     int
	Star      int // 1 to MaxStar
}

// OwnUpgrades is the total of the tower's own upgrades, which opens its slots.
func (t *Tower) OwnUpgrades() int { return t.Speed + t.Power + t.Range }

// CanFire reports whether nothing keeps a placed tower from firing at a tick.
func (t *Tower) CanFire(now sim.Tick) bool {
	return now >= t.SettledAt && now >= t.StunUntil && t.SwallowedBy == 0
}

// Tower finds a tower on the field or the bench, or gives nil. The pointer is
// for reading, and is good until the next Apply.
func (g *Game) Tower(id ID) *Tower {
	for i := range g.Field {
		if g.Field[i].ID == id {
			return &g.Field[i]
		}
	}
	for i := range g.Bench {
		if g.Bench[i].ID == id {
			return &g.Bench[i]
		}
	}
	return nil
}

// TowerLimit is how many towers may stand on the field.
func (g *Game) TowerLimit() int {
	limit := int64(max(1, g.Rules.Towers.Limit+g.Upgrades.TowerLimit+g.twist.TowerLimit))
	return int(min(max(g.peekModifier(TowerLimit, occasion{}).Times(limit), 1), maxField))
}

// SummonPrice is the gold that the next summon costs.
func (g *Game) SummonPrice() int64 {
	if g.Rules.hasShop() {
		return g.Rules.Shop.summonPrice(g.Upgrades.SummonLevel, g.Tally.Summons)
	}
	return g.Rules.SummonPrice(g.Upgrades.SummonLevel)
}

func (g *Game) checkSummon() Refusal {
	switch {
	case len(g.Bench) >= MaxBench:
		return BenchFull
	case g.Gold < g.SummonPrice():
		return NotEnoughGold
	}
	return Allowed
}

func (g *Game) summon() {
	g.Gold -= g.SummonPrice()
	g.Tally.Summons++
	g.dealTower()
	g.trigger(OnSummon, towerOccasion(&g.Bench[len(g.Bench)-1]))
}

// dealTower rolls a tower of the summon level onto the bench.
func (g *Game) dealTower() *Event {
	rules, luck := &g.Rules.Towers, &g.Random.Summons
	star := 1 + luck.Pick(rules.StarOdds[:])
	attribute := kind.Plain
	if luck.Chance(rules.AttributeChance) {
		attribute = g.Rules.Pools.Attribute(luck)
	}
	return g.emitTower(EventSummon, g.addTower(g.Upgrades.SummonLevel, star, attribute))
}

func (g *Game) addTower(level, star int, attribute kind.Attribute) *Tower {
	tag := TowerTag{ID: g.newID(), Level: min(level, g.Rules.TopTowerLevel()), Star: star, Attribute: attribute}
	t := Tower{TowerTag: tag, LastShot: Never}
	if g.Rules.Towers.ReadyOrders {
		t.AutoSpend, t.Priority = true, ClosestToCastle
	}
	g.Bench = append(g.Bench, t)
	return &g.Bench[len(g.Bench)-1]
}

// takeTower removes a tower from the field or the bench.
func (g *Game) takeTower(id ID) Tower {
	t := *g.Tower(id)
	home := &g.Bench
	if t.OnField {
		home = &g.Field
	}
	*home = slices.DeleteFunc(*home, func(other Tower) bool { return other.ID == id })
	return t
}

func (g *Game) checkPlace(t *Tower, x, y int) Refusal {
	switch {
	case !onField(x, y):
		return OffField
	case !t.OnField && len(g.Field) >= g.TowerLimit():
		return FieldFull
	}
	if _, found := g.StandingPlace(t.ID, x, y); !found {
		return NoRoom
	}
	return Allowed
}

func (g *Game) place(t *Tower, pos Point) {
	before, event := t.TowerTag, EventMove
	if !t.OnField {
		g.Field = append(g.Field, g.takeTower(t.ID))
		t, event = &g.Field[len(g.Field)-1], EventPlace
	}
	if t.Clock > 0 { // Only its first placing is free, or a trip to the bench would dodge the wait.
		t.SettledAt = g.Tick + g.Rules.Towers.Settle.Ticks()
	}
	t.OnField, t.Pos, t.Target, t.Aim = true, pos, 0, Point{FieldWidth * Px, pos.Y}
	g.emitTower(event, t).Was = before
}

func (g *Game) checkReturn(t *Tower) Refusal {
	switch {
	case !t.OnField:
		return NotOnField
	case len(g.Bench) >= MaxBench:
		return BenchFull
	}
	return Allowed
}

func (g *Game) returnToBench(id ID) {
	t := g.takeTower(id)
	g.emitTower(EventReturn, &t)
	t.OnField, t.Pos, t.Target = false, Point{}, 0
	g.Bench = append(g.Bench, t)
}

func (g *Game) discardTower(id ID) {
	t := g.takeTower(id)
	g.unequipAll(&t)
	g.emitTower(EventDiscard, &t)
}
