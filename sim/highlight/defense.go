package highlight

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// ChestLands is how long after its drop a boss's chest has come to rest, and not yet flown off.
const ChestLands = 13 * second / 5

const (
	luckyStar     = 3
	bigMergeLevel = 5
)

// Note is Watch for Siege and Classic.
func (f *Finder) Note(g *defense.Game) {
	events := g.Events()
	for i := range events {
		e := &events[i]
		f.event(e)
		f.rescues.note(e, g)
		if e.Kind == defense.EventRelic {
			f.chain.note(e, g.Rules)
		}
	}
	f.keep(f.peril.note(g))
	f.keep(f.rescues.ended(g.Tick))
	f.keep(takeIfOver(&f.spree.best, g.Tick))
	f.keep(takeIfOver(&f.chain.best, g.Tick))
}

func (f *Finder) keep(m Moment, happened bool) {
	if happened {
		f.found = append(f.found, m)
	}
}

func (f *Finder) event(e *defense.Event) {
	add := func(m Moment, lead, tail sim.Tick) { f.found = append(f.found, m.around(e.Tick, lead, tail)) }
	switch e.Kind {
	case defense.EventKill:
		f.spree.kill(e)
		if e.Enemy.Kind == defense.Boss {
			add(Moment{Kind: BossKill, Enemy: e.Enemy, worth: bossWorth + min(2*e.Enemy.Level, 190)}, 5*second, 4*second)
		}
	case defense.EventBossPhase:
		add(Moment{Kind: BossPhase, Enemy: e.Enemy, Pos: e.Pos, worth: bossPhaseWorth + min(12*e.Enemy.Level, 170)}, 3*second, 4*second)
	case defense.EventChestDrop:
		f.drop, f.celebrated = e.Tick, e.Tick+ChestLands
	case defense.EventVictory:
		f.celebrated = e.Tick + 6*second
		add(Moment{Kind: Victory, Enemy: e.Enemy, worth: victoryWorth}, 5*second, 6*second)
	case defense.EventChestOpened:
		f.chest(e.Tick, e.Tier)
	case defense.EventSummon:
		if e.Tower.Star > luckyStar {
			add(Moment{Kind: LuckySummon, Tower: e.Tower, worth: fourStarWorth}, 2*second, 3*second)
		} else if e.Tower.Star == luckyStar {
			add(Moment{Kind: LuckySummon, Tower: e.Tower, worth: threeStarWorth + min(5*e.Tower.Level, 100)}, 2*second, 3*second)
		}
	case defense.EventStar:
		if e.Tower.Star == defense.MaxStar {
			add(Moment{Kind: FiveStars, Tower: e.Tower, worth: fiveStarsWorth}, 2*second, 4*second)
		}
	case defense.EventMerge:
		if level := e.Tower.Level; level > f.topLevel && level >= bigMergeLevel {
			add(Moment{Kind: BigMerge, Tower: e.Tower, worth: mergeWorth + min(25*level, 400)}, 2*second, 4*second)
		}
		f.topLevel = max(f.topLevel, e.Tower.Level)
	case defense.EventGameOver:
		f.lastStand(e.Tick)
	default:
	}
}
