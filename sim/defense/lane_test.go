package defense_test

import (
	"slices"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

func seasonTwo(t testing.TB, setup Setup) *Rules {
	t.Helper()
	set, err := rules.OfSeason(Siege, 2)
	if err == nil {
		err = set.SetUp(setup)
	}
	if err != nil {
		t.Fatal(err)
	}
	return set.Defense
}

// lane is season 2 on one straight road level with the gate, with no waves, and with round numbers
// that tuning leaves alone. A new tower of any attribute hits for 100 once a second, within 300
// pixels, and a wave's HP is 1000. The changes are made before the run starts.
func lane(t testing.TB, changes ...func(*Rules)) *arena {
	t.Helper()
	r := seasonTwo(t, Setup{})
	r.Maps = []Map{{Name: "meadow", HP: sim.One, RoadWidth: 60, Roads: [][][2]int{{{FieldWidth, GateY}, {GateX, GateY}}}}}
	r.Campaign.Table = []CampaignWave{{Budget: 80, HP: 1000, BossHP: sim.One, Damage: sim.One, Gold: 10 * sim.One, ChestGold: 100}}
	r.StartGold, r.Castle.HP, r.Castle.Mend, r.Items.DropChance, r.Campaign.FarBounty = 1000, 1000, 0, 0, 0
	r.Towers.Damage, r.Towers.Range, r.Towers.IntervalMillis, r.Towers.CritChance = 100, 300, 1000, 0
	r.Towers.LevelFactor, r.Towers.Limit, r.Towers.Radius, r.Towers.ReadyOrders = 2_200_000, 6, 30, false
	r.Towers.ShotSpeed = 10_000 * sim.One

	plain, at := Factors{Damage: sim.One, Interval: sim.One}, &r.Attributes
	at.Water.Factors, at.Fire.Factors, at.Bomb.Factors, at.Ball.Factors = plain, plain, plain, plain
	at.Power, at.Wall.Factors, at.Blood.Factors = plain, plain, plain
	at.Power.Pierce = sim.Certain
	at.Water.SlowTo, at.Water.Duration, at.Wall.Duration = 50*sim.One, 200, 200
	at.Fire.Burn, at.Fire.Times, at.Bomb.Splash, at.Bomb.Radius = 20*sim.One, 3, sim.Certain, 100
	r.Reactions = ReactionRules{}
	for s := Snaggle; s < SpeciesCount; s++ {
		m := r.Monsters.Of(s)
		m.HP, m.Speed, m.Damage, m.Cost = sim.One, 100*sim.One, 10, sim.One
	}
	for _, change := range changes {
		change(r)
	}
	a := &arena{Game: New(r, 1), t: t}
	a.Spawner.Due, a.Spawner.Wave = MaxTicks+1, 1
	return a
}

// verge is the row beside the lane's road on which the tests' towers stand.
const verge = GateY - 70

// beside places a new tower of level 1 next to the road, in column x.
func (a *arena) beside(attribute kind.Attribute, x int) ID {
	a.t.Helper()
	id := a.GiveTower(1, 1, attribute)
	a.do(Place(id, x, verge))
	return id
}

// walker is a monster that starts in column x.
func (a *arena) walker(s Species, x int) ID { return a.SendMonster(s, x-GateX) }

// statue is a monster that stands still in column x. A Rocketfin has no trait but its speed.
func (a *arena) statue(s Species, x int) ID {
	id := a.walker(s, x)
	a.Enemy(id).Speed, a.Enemy(id).SlowSpeed = 0, 0
	return id
}

// statues stands a Rocketfin in each column.
func (a *arena) statues(columns ...int) (ids []ID) {
	for _, x := range columns {
		ids = append(ids, a.statue(Rocketfin, x))
	}
	return ids
}

// volley has a new tower in column x fire so many times at what is nearest, and then leave.
func (a *arena) volley(attribute kind.Attribute, x, shots int) {
	a.t.Helper()
	id := a.beside(attribute, x)
	for a.Tower(id).ShotsFired < shots {
		a.await(EventShot)
	}
	a.run(5) // for the last shot to land
	a.do(Discard(id))
}

// lost gives the HP that each enemy has lost, or -1 for one that is gone.
func (a *arena) lost(ids ...ID) []int64 {
	var lost []int64
	for _, id := range ids {
		if lost = append(lost, -1); a.Enemy(id) != nil {
			lost[len(lost)-1] = a.wounds(id)
		}
	}
	return lost
}

func (a *arena) expectLost(ids []ID, want ...int64) {
	a.t.Helper()
	if got := a.lost(ids...); !slices.Equal(got, want) {
		a.t.Errorf("the enemies have lost %v HP, want %v", got, want)
	}
}

func (a *arena) column(id ID) int { x, _ := a.Enemy(id).Pos.Pixel(); return x }

func (a *arena) grant(relic string) {
	a.t.Helper()
	i := slices.IndexFunc(a.Rules.Relics, func(r Relic) bool { return r.ID == relic })
	if i < 0 {
		a.t.Fatalf("there is no relic %q", relic)
	}
	a.GiveRelic(RelicID(i + 1))
}
