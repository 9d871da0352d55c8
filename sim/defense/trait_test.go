package defense_test

import (
	"testing"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

func TestSnagglesComeInSwarmsThatEarnNoTimeAndFallTogetherToABomb(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Monsters.Snaggle.HP, r.Items.DropChance = sim.One/10, sim.Certain })
	swarm := []ID{a.statue(Snaggle, 1000), a.statue(Snaggle, 1040), a.statue(Snaggle, 1090), a.statue(Snaggle, 1110)}
	bomb := a.beside(kind.Bomb, 1000)
	a.run(second / 2)
	a.expectLost(swarm, -1, -1, -1, 0)
	equal(t, "Time and items", [2]int{int(a.Tower(bomb).Time), len(a.Items)}, [2]int{})
}

func TestAPinchersArmourCutsHitsAndSplashMostButNotPowerOrBurns(t *testing.T) {
	for attribute, want := range map[kind.Attribute]int64{kind.Plain: 40, kind.Bomb: 10, kind.Power: 100, kind.Fire: 40 + 3*20} {
		a := lane(t, func(r *Rules) { r.Monsters.Pincher.Armour = ArmourTrait{Hit: 60 * sim.One, Splash: 90 * sim.One} })
		crab := a.statue(Pincher, 1000)
		a.volley(attribute, 1000, 1)
		a.run(4 * second)
		equal(t, attribute.String(), a.wounds(crab), want)
	}
}

func TestARattlersShieldStopsItsFirstHitsAndWhatTheyCarry(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Monsters.Rattler.Shield = 3 })
	rattler := a.statue(Rattler, 1000)
	a.volley(kind.Wall, 1000, 3)
	equal(t, "wounds, blocks and stuns", [3]int{int(a.wounds(rattler)), len(a.seen(EventBlocked)), len(a.seen(EventStun))}, [3]int{0, 3, 0})
	a.volley(kind.Plain, 1000, 1)
	equal(t, "the fourth hit", a.wounds(rattler), 100)
}

func TestAWobblerSplitsOnceUnlessItDiesBurning(t *testing.T) {
	for attribute, pieces := range map[kind.Attribute]int{kind.Plain: 3, kind.Fire: 0} {
		a := lane(t, func(r *Rules) { r.Monsters.Wobbler.Split = SplitTrait{Count: 3, HP: 10 * sim.One} })
		a.Enemy(a.statue(Wobbler, 1000)).HP = 1
		a.volley(attribute, 1000, 1)
		equal(t, "pieces", len(a.Enemies), pieces)
		for _, piece := range a.Enemies {
			equal(t, "a piece's HP and strike", [2]int64{piece.HP, piece.Damage}, [2]int64{100, 1})
		}
		a.beside(kind.Plain, 800)
		a.run(5 * second)
		equal(t, "left, and gold for the parent alone", [2]int{len(a.Enemies), int(a.Gold)}, [2]int{0, 1010})
	}
}

func TestAMoanerFadesOutOfReachUnlessItIsWet(t *testing.T) {
	// It is out of reach from 2 s to 4 s, so a tower that fires each second gets in two shots of four.
	for attribute, want := range map[kind.Attribute]int64{kind.Plain: 200, kind.Water: 400} {
		a := lane(t, func(r *Rules) { r.Monsters.Moaner.Fade = FadeTrait{Every: 400, Seconds: 200} })
		ghost := a.statue(Moaner, 1000)
		a.beside(attribute, 1000)
		a.run(350)
		equal(t, attribute.String(), a.wounds(ghost), want)
		equal(t, "faded", a.Enemy(ghost).Faded, attribute == kind.Plain)
	}
}

func TestATuskerChargesOnceHurtUntilAStunEndsItForGood(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Monsters.Tusker.Charge = ChargeTrait{Below: 85 * sim.One, Speed: 3 * sim.One} })
	boar := a.walker(Tusker, 1800)
	pace := func() int { before := a.column(boar); a.run(second); return before - a.column(boar) }
	a.volley(kind.Plain, 1700, 1)
	equal(t, "pixels a second at 90%", pace(), 100)
	a.volley(kind.Plain, 1600, 1)
	equal(t, "at 80%", pace(), 300)
	a.volley(kind.Wall, a.column(boar), 1)
	a.run(2 * second)
	a.volley(kind.Plain, a.column(boar), 1)
	equal(t, "after a stun", pace(), 100)
}

func TestAGrumpcapHealsItsNeighboursUntilBloodStealsThat(t *testing.T) {
	a := lane(t, func(r *Rules) {
		r.Monsters.Grumpcap.Heal = HealTrait{Every: 200, Share: 5 * sim.One, Radius: 150, Stolen: 7}
	})
	a.statue(Grumpcap, 1000)
	hurt := a.statues(1100, 1200)
	a.Enemy(hurt[0]).HP, a.Enemy(hurt[1]).HP, a.Castle.HP = 500, 500, 900
	a.run(210)
	a.expectLost(hurt, 450, 500)
	a.volley(kind.Blood, 900, 1)
	a.run(2 * second)
	a.expectLost(hurt, 450, 500)
	equal(t, "the castle", a.Castle.HP, 907)
}

func TestAFlitterFliesStraightOverTheRoadAndAboveSplash(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Maps[0].Roads[0] = [][2]int{{1150, GateY}, {1150, 80}, {GateX, 80}, {GateX, GateY}} })
	bat := a.SendMonster(Flitter, 1600)
	a.run(5 * second)
	equal(t, "half way", a.Enemy(bat).Pos, At(650, GateY))

	a = lane(t)
	both := []ID{a.statue(Rocketfin, 1000), a.statue(Flitter, 1050)}
	a.volley(kind.Bomb, 1000, 1)
	a.expectLost(both, 100, 0)
	a.volley(kind.Bomb, 1060, 1)
	a.expectLost(both, 200, 100)
}

func TestARocketfinIsTwiceAsFastAsAnyOtherAndWaterHoldsItBack(t *testing.T) {
	monsters := &seasonTwo(t, Setup{}).Monsters
	for s := Snaggle; s < SpeciesCount; s++ {
		equal(t, "at most half as fast: "+s.String(), s == Rocketfin || 2*monsters.Of(s).Speed <= monsters.Rocketfin.Speed, true)
	}
	a := lane(t)
	shark := a.walker(Rocketfin, 1800)
	a.volley(kind.Water, 1800, 1)
	before := a.column(shark)
	a.run(second)
	equal(t, "pixels in a wet second", before-a.column(shark), 50)
}

func TestAGourdlingStunsTheTowersCloseToItsDeath(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Monsters.Gourdling.Burst = BurstTrait{Radius: 120, Seconds: 300} })
	a.Enemy(a.statue(Gourdling, 1000)).HP = 1
	near, far := a.beside(kind.Plain, 1000), a.beside(kind.Plain, 1200)
	a.await(EventBurst)
	a.statue(Rocketfin, 1100)
	a.run(290)
	equal(t, "shots from near and far", [2]int{a.Tower(near).ShotsFired, a.Tower(far).ShotsFired}, [2]int{1, 3})
	a.run(150)
	equal(t, "it fires again", a.Tower(near).ShotsFired, 2)
}

func TestAMonsterStrikesOnceAndIsGoneButABossStays(t *testing.T) {
	a := lane(t, func(r *Rules) { r.Campaign.BossStrike = 400 })
	a.walker(Rocketfin, 300)
	a.walker(Grond, 300)
	a.run(10 * second) // They arrive after 0.8 s, so the boss strikes three times.
	equal(t, "castle, enemies, kills and gold", [4]int{int(a.Castle.HP), len(a.Enemies), a.Tally.Kills, int(a.Gold)}, [4]int{960, 1, 0, 1000})
	equal(t, "the walker's harm", a.Harm[0], Harm{Species: Rocketfin, Strikes: 1, Damage: 10, Last: 81})
	equal(t, "the boss's harm", a.Harm[1], Harm{Species: Grond, Strikes: 3, Damage: 30, Last: 881})
}

func TestNoMonsterIsHeldForEverButFrostAlwaysTakesHold(t *testing.T) {
	a := lane(t, withSpells, func(r *Rules) { r.Campaign.StunRest, r.Monsters.Rocketfin.HP = 150, 100*sim.One })
	a.statue(Rocketfin, 1000)
	a.beside(kind.Wall, 1000)
	first := a.await(EventStun) // It lasts two seconds, and the tower fires every second.
	equal(t, "to the next stun", a.await(EventStun).Tick-first.Tick, 4*second)
	a.run(250)
	a.do(Cast(Frost, 1000, GateY))
	equal(t, "frozen while it rests", a.Enemies[0].Stunned(a.Tick+second), true)
}
