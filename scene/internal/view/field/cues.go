package field

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// AppendCues adds the sounds of some events to cues, for commands as well as combat. The game is
// as the events left it. Each cue's At is 0. What makes no event, such as a refusal, is the screen's to sound.
func AppendCues(cues []synth.Cue, events []defense.Event, g *defense.Game, portrait bool) []synth.Cue {
	for i := range events {
		e := &events[i]
		sound := func(s synth.Sound, step int) {
			cues = append(cues, synth.Cue{Sound: s, Step: step, Seed: uint32(e.ID>>32*31 + e.ID), Pan: pan(e.Pos, portrait)})
		}
		switch e.Kind {
		case defense.EventSummon:
			sound(synth.Summon, e.Tower.Star)
		case defense.EventMerge:
			sound(synth.Merge, e.Tower.Level)
		case defense.EventPlace, defense.EventMove, defense.EventReturn:
			sound(synth.Place, 0)
		case defense.EventDiscard, defense.EventItemDiscard:
			sound(synth.Discard, 0)
		case defense.EventUpgrade:
			if !e.Auto {
				sound(synth.UpgradeBought, e.Count-1)
			}
		case defense.EventStar:
			sound(synth.Summon, e.Tower.Star)
		case defense.EventEquip:
			sound(synth.Equip, 0)
		case defense.EventUnequip:
			sound(synth.PickUp, 0)
		case defense.EventItemMerge:
			sound(synth.Merge, 1)
		case defense.EventItemDrop:
			sound(synth.ItemDrop, 0)
		case defense.EventShot:
			sound(synth.Shot, int(e.Tower.Attribute))
		case defense.EventHit, defense.EventBlast:
			if e.Kind == defense.EventHit && e.Tower.Attribute == kind.Bomb {
				break // its blast has sounded for all of its victims
			}
			sound(synth.Impact, int(e.Tower.Attribute))
			if e.Crit {
				sound(synth.Critical, 0)
			}
		case defense.EventPromote:
			sound(synth.GemChime, 0)
		case defense.EventKill:
			if isBoss(e) {
				sound(synth.BossDeath, 0)
			} else {
				sound(synth.Kill, 0)
			}
			if isJackpot(e) {
				sound(synth.Jackpot, 0)
			}
		case defense.EventBossSpawn:
			sound(synth.BossHorn, 0)
		case defense.EventWaveStart:
			sound(synth.WaveStart, 0)
		case defense.EventCastleHit:
			sound(synth.CastleHit, 0)
			if Failing(g) {
				sound(synth.CastleWarning, 0)
			}
		case defense.EventChestDrop:
			sound(synth.ChestDrop, 0)
		case defense.EventVictory:
			sound(synth.Victory, 0)
		case defense.EventGameOver:
			sound(synth.GameOver, 0)
		}
	}
	return cues
}

// pan follows the screen's left and right. The bench has no place on the field, and is central.
func pan(p defense.Point, portrait bool) float32 {
	switch {
	case p == defense.Point{}:
		return 0
	case portrait:
		return 2*float32(p.Y)/(defense.FieldHeight*defense.Px) - 1
	}
	return 2*float32(p.X)/(defense.FieldWidth*defense.Px) - 1
}

func isBoss(e *defense.Event) bool { return e.Enemy.Kind == defense.Boss }

// isJackpot leaves out the common threefold bounty, which only throws more coins.
func isJackpot(e *defense.Event) bool { return e.Count >= 10 && e.Amount > 0 }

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
		if e := &g.Enemies[i]; e.AtGate {
			perSecond += float32(e.Damage)
		}
	}
	return max(fx.Span(health(g), lowHealth, lowHealth/2), fx.Span(perSecond*fewSeconds/float32(g.Castle.HP), 1, 2))
}

func health(g *defense.Game) float32 { return float32(g.Castle.HP) / float32(g.Castle.MaxHP) }
