package field

import (
	"mergekeep/assets/synth"
	"mergekeep/sim/defense"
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
			if !isDirect(e) {
				break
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
			if paysRichly(e) {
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
