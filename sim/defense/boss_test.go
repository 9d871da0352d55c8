package defense_test

import (
	"testing"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

// bossFight stands a boss of 100,000 HP in column 1000, with a weak tower and a strong one in its reach.
func bossFight(t *testing.T, boss Species) (a *arena, enemy, weak, strong ID) {
	a = lane(t, func(r *Rules) {
		m := r.Monsters.Of(boss)
		m.HP, m.Armour = 100*sim.One, ArmourTrait{}
		m.Move.Every, m.Move.Reach, m.Move.Radius, m.Move.Seconds, m.Move.Share = 1000, 400, 80, 500, sim.One
		m.Phase = PhaseRules{Below: 50 * sim.One, Speed: 2 * sim.One, Every: sim.One / 2, Size: 2 * sim.One}
	})
	enemy, weak, strong = a.statue(boss, 1000), a.beside(kind.Plain, 850), a.GiveTower(2, 1, kind.Plain)
	a.do(Place(strong, 1150, verge))
	return a, enemy, weak, strong
}

func TestEveryMoveIsShownTwoSecondsAhead(t *testing.T) {
	for boss := Croak; boss < SpeciesCount; boss++ {
		a, _, _, _ := bossFight(t, boss)
		warning, move := a.await(EventBossWarning), a.await(EventBossMove)
		equal(t, "warning", move.Tick-warning.Tick, 2*second)
		equal(t, "its move", move.Move, []Move{Swallow, ThrowClub, SetAlight, TakeFlight}[boss-Croak])
		equal(t, "its mark", move.Aim, warning.Aim)
	}
}

func TestCroakSwallowsTheStrongestTowerUntilItIsHurtEnough(t *testing.T) {
	a, boss, _, strong := bossFight(t, Croak)
	swallowed := a.await(EventBossMove)
	equal(t, "the tower", swallowed.Tower.ID, strong)
	a.refuses(Place(strong, 500, verge), Swallowed)
	a.refuses(Merge(a.GiveTower(2, 1, kind.Plain), strong), Swallowed)
	shots, hp := a.Tower(strong).ShotsFired, a.Enemy(boss).HP
	a.await(EventRelease)
	equal(t, "shots from inside", a.Tower(strong).ShotsFired, shots)
	equal(t, "HP that freed it", hp-a.Enemy(boss).HP, 1000)
	a.do(Place(strong, 500, verge))
}

func TestABossThatDiesGivesBackItsTower(t *testing.T) {
	a, boss, _, strong := bossFight(t, Croak)
	a.await(EventBossMove)
	a.Enemy(boss).HP = 1
	a.await(EventKill)
	equal(t, "held by, and bosses", [2]int{int(a.Tower(strong).SwallowedBy), len(a.Bosses)}, [2]int{})
}

func TestATowerThatIsMovedOffTheMarkEscapes(t *testing.T) {
	for _, boss := range []Species{Croak, Grond} {
		a, _, _, strong := bossFight(t, boss)
		a.await(EventBossWarning)
		a.do(Place(strong, 1000, verge))
		a.await(EventBossMove)
		a.run(second + 10) // The rest of its wait after moving.
		equal(t, "it can fire", a.Tower(strong).CanFire(a.Tick), true)
	}
}

func TestGrondsClubStunsOnlyTheTowersOnItsMark(t *testing.T) {
	a, _, weak, strong := bossFight(t, Grond)
	a.await(EventBossMove)
	equal(t, "stunned for", a.Tower(strong).StunUntil-a.Tick, 5*second)
	equal(t, "the other can fire", a.Tower(weak).CanFire(a.Tick), true)
}

func TestCinderfistsFireHalvesTheRateOfTheTowersInIt(t *testing.T) {
	a, _, weak, strong := bossFight(t, Cinderfist)
	intervals := func() [2]int64 {
		return [2]int64{a.Stats(a.Tower(weak)).IntervalMicros, a.Stats(a.Tower(strong)).IntervalMicros}
	}
	a.await(EventBossMove)
	equal(t, "while it burns", intervals(), [2]int64{1_000_000, 2_000_000})
	a.run(5 * second)
	equal(t, "after", intervals(), [2]int64{1_000_000, 1_000_000})
}

func TestCinderfistShedsItsArmourInItsSecondPhase(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Monsters.Cinderfist.Armour.Hit = 50 * sim.One })
	boss := a.statue(Cinderfist, 1000)
	a.Enemy(boss).HP = 540
	a.volley(kind.Plain, 1000, 2)
	equal(t, "HP after a cut hit and a whole one", a.Enemy(boss).HP, 390)
}

func TestVexwingFliesAboveSplashAndCallsFlitters(t *testing.T) {
	a, boss, _, _ := bossFight(t, Vexwing)
	a.Rules.Monsters.Vexwing.Move.Count, a.Rules.Monsters.Vexwing.Move.Speed = 3, sim.One/100
	a.await(EventBossMove)
	equal(t, "flying, and enemies", [2]any{a.Enemy(boss).Flying, len(a.Enemies)}, [2]any{true, 4})
	equal(t, "what it called", a.Enemies[3].Species, Flitter)
	a.run(5 * second)
	equal(t, "flying later", a.Enemy(boss).Flying, false)
}

func TestASecondPhaseIsFasterAndItsMovesAreLargerAndCloserTogether(t *testing.T) {
	a, boss, _, _ := bossFight(t, Grond)
	a.Enemy(boss).HP = 50_001
	a.await(EventBossPhase)
	equal(t, "pixels a tick", a.Enemy(boss).Speed, 2*Px)
	a.Enemy(boss).Speed = 0
	move := a.await(EventBossMove)
	equal(t, "radius", move.Radius, 160)
	equal(t, "rest", a.await(EventBossWarning).Tick-move.Tick, 5*second)
	equal(t, "phases", len(a.seen(EventBossPhase)), 1)
}

func TestStunsAndSlowsWearOffABossSoonerEachTime(t *testing.T) {
	for _, attribute := range []kind.Attribute{kind.Wall, kind.Water} {
		a := lane(t, func(r *Rules) { r.Campaign.BossWearOff, r.Monsters.Grond.Move = 50*sim.One, MoveRules{} })
		boss := a.statue(Grond, 1000)
		a.beside(attribute, 1000)
		for _, want := range []sim.Tick{200, 100, 50, 25} {
			a.await(map[kind.Attribute]EventKind{kind.Wall: EventStun, kind.Water: EventSlow}[attribute])
			equal(t, attribute.String(), max(a.Enemy(boss).StunUntil, a.Enemy(boss).SlowUntil)-a.Tick, want)
		}
	}
}
