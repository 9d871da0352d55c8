package field

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/sim/defense"
)

// Danger is how hard pressed the castle is, from 0 to 1, for the music.
func Danger(g *defense.Game) float32 {
	const crowd, bossWeight = 30, 20 // this many enemies at the gate are half of the danger
	var press float32
	for i := range g.Enemies {
		e := &g.Enemies[i]
		near := fx.Lerp(1, 0.25, fx.Clamp(float32(e.Distance)/(defense.FieldWidth*defense.Px)))
		if e.Kind == defense.Boss {
			near = (near + 1) * bossWeight
		}
		press += near
	}
	return 1 - health(g)*crowd/(crowd+press)
}

// Failing reports whether the castle is about to fall: it is badly hurt, or those at its gate
// would bring it down within seconds.
func Failing(g *defense.Game) bool { return alarm(g) > 0 }

// alarm rises from 0 to 1 as the castle's fall comes nearer.
func alarm(g *defense.Game) float32 {
	const lowHealth, fewSeconds = 0.35, 6
	if g.Over {
		return 0
	}
	var perSecond float32
	for i := range g.Enemies {
		switch e := &g.Enemies[i]; {
		case e.AtGate && e.Species == defense.NoSpecies:
			perSecond += float32(e.Damage)
		case e.AtGate && e.Kind == defense.Boss: // the rest strike only once
			perSecond += float32(e.Damage) / float32(fx.Seconds(g.Rules.Campaign.BossStrike.Ticks()))
		}
	}
	return max(fx.Span(health(g), lowHealth, lowHealth/2), fx.Span(perSecond*fewSeconds/float32(g.Castle.HP), 1, 2))
}

func health(g *defense.Game) float32 { return float32(g.Castle.HP) / float32(g.Castle.MaxHP) }
