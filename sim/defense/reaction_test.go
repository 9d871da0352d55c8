package defense_test

import (
	"testing"

	"mergekeep/sim"
	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

func withReactions(r *Rules) {
	r.Reactions = ReactionRules{
		Steam:    ReactionNumbers{Damage: 50 * sim.One, Radius: 80},
		Shatter:  ReactionNumbers{Damage: 150 * sim.One},
		Wildfire: ReactionNumbers{Damage: 100 * sim.One},
		Bounce:   ReactionNumbers{Damage: 70 * sim.One, Radius: 150, Count: 2},
	}
}

func TestFireOnTheWetScaldsTheNeighboursAndDriesTheTarget(t *testing.T) {
	a := lane(t, withReactions)
	crowd := a.statues(1000, 1070, 1090)
	a.volley(kind.Water, 1000, 1)
	a.volley(kind.Fire, 1000, 1)
	a.expectLost(crowd, 100+100+50, 50, 0)
	equal(t, "still wet", a.Enemy(crowd[0]).Slowed(a.Tick), false)
}

func TestPowerShattersTheStunnedAndEndsTheStun(t *testing.T) {
	a := lane(t, withReactions)
	target := a.statues(1000)
	a.volley(kind.Wall, 1000, 1)
	a.volley(kind.Power, 1000, 2)
	a.expectLost(target, 100+(100+150)+100)
}

func TestABombSpreadsTheFireThroughItsBlast(t *testing.T) {
	a := lane(t, withReactions)
	crowd := a.statues(1000, 1090, 1110)
	a.volley(kind.Fire, 1000, 1)
	a.volley(kind.Bomb, 1000, 1)
	a.run(4 * second)
	a.expectLost(crowd, 100+60+100, 100+60, 0)
}

func TestABallBouncesBetweenTheWetAlone(t *testing.T) {
	a := lane(t, withReactions)
	crowd := a.statues(1000, 1050, 1140, 1280, 1400)
	for _, i := range []int{0, 2, 3, 4} {
		a.Enemy(crowd[i]).SlowUntil = MaxTicks
	}
	a.volley(kind.Ball, 1000, 1)
	a.expectLost(crowd, 100, 0, 70, 70, 0)
}

func TestNothingReactsWithTheUnmarked(t *testing.T) {
	for attribute := range kind.Attribute(kind.AttributeCount) {
		a := lane(t, withReactions)
		a.statues(1000, 1050)
		a.volley(attribute, 1000, 3)
		equal(t, "reactions to "+attribute.String(), len(a.seen(EventReaction)), 0)
	}
}
