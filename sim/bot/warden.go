package bot

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// warden is the expert on roads: its view of the game for one decision.
type warden struct {
	*Bot
	g *defense.Game
	// liking is how much it wants each attribute, and fielded how many towers have it.
	liking, fielded [kind.AttributeCount]int64
}

// usualLiking gives a field with every attribute, and more of those that do most alone.
var usualLiking = [kind.AttributeCount]int64{
	kind.Plain: 20, kind.Water: 100, kind.Fire: 110, kind.Bomb: 130, kind.Ball: 105, kind.Power: 120, kind.Wall: 95, kind.Blood: 70,
}

func newWarden(b *Bot, g *defense.Game) warden {
	// A relic for an attribute calls for more of its towers. A favourite fills about half the field.
	const perRarity, favouredTimes = 45, 5
	w := warden{Bot: b, g: g, liking: usualLiking}
	for _, held := range g.Relics {
		if relic := g.Rules.Relic(held.Relic); relic.Attribute != kind.Plain {
			w.liking[relic.Attribute] += perRarity * int64(1+relic.Rarity)
		}
	}
	if b.Favor != kind.Plain {
		w.liking[b.Favor] *= favouredTimes
	}
	if b.Without != kind.Plain {
		w.liking[b.Without] = 0
	}
	for i := range g.Field {
		w.fielded[g.Field[i].Attribute]++
	}
	return w
}

// decideAsWarden does what cannot wait, then what is free, and then spends.
func decideAsWarden(b *Bot, g *defense.Game) defense.Command {
	if b.survey == nil {
		b.survey = surveyMap(g)
	}
	w := newWarden(b, g)
	for _, consider := range [...]func(*warden) defense.Command{
		(*warden).dodge, (*warden).castSpell, (*warden).fillField, (*warden).chaseBoss, (*warden).mergeUp,
		(*warden).makeRoom, (*warden).tendItems, (*warden).spend, (*warden).improvePlaces,
	} {
		if command := consider(&w); allowed(g, command) {
			return command
		}
	}
	return wait
}

// wantsAnother is what one more tower of an attribute is worth, and wantsLast what the last one that stands is.
func (w *warden) wantsAnother(a kind.Attribute) int64 { return w.liking[a] / (w.fielded[a] + 1) }
func (w *warden) wantsLast(a kind.Attribute) int64    { return w.liking[a] / max(1, w.fielded[a]) }

// recruit is the bench's highest tower that may stand, or nil.
func (w *warden) recruit() *defense.Tower {
	t := best(w.g.Bench, func(t *defense.Tower) int64 {
		if w.liking[t.Attribute] == 0 {
			return -1
		}
		return int64(t.Level)<<16 + w.wantsAnother(t.Attribute)
	})
	if t == nil || w.liking[t.Attribute] == 0 {
		return nil
	}
	return t
}

func (w *warden) fillField() defense.Command {
	if len(w.g.Field) >= w.g.TowerLimit() {
		return wait
	}
	if t := w.recruit(); t != nil {
		return w.place(t, anywhere)
	}
	return defense.Summon()
}

// mergeUp merges at the lowest level that has a pair, onto the field if it can, so that the towers grow evenly.
func (w *warden) mergeUp() defense.Command {
	if w.Forgoes == Merges {
		return wait
	}
	choice, choiceScore := wait, int64(0)
	for i := range w.g.Bench {
		spare := &w.g.Bench[i]
		for _, others := range [...][]defense.Tower{w.g.Field, w.g.Bench[:i]} {
			for j := range others {
				if other := &others[j]; other.Level == spare.Level {
					command, gain := w.merge(spare, other)
					score := int64(defense.MaxLevel-spare.Level)<<32 + gain
					if other.OnField {
						score += 1 << 24
					}
					if score > choiceScore && allowed(w.g, command) {
						choice, choiceScore = command, score
					}
				}
			}
		}
	}
	return choice
}

// merge keeps whichever attribute the field needs more, and says what that gains.
func (w *warden) merge(dragged, target *defense.Tower) (defense.Command, int64) {
	kept, offered := w.wantsAnother(target.Attribute), w.wantsAnother(dragged.Attribute)
	if target.OnField {
		kept = w.wantsLast(target.Attribute)
	}
	if dragged.OnField {
		offered = w.wantsLast(dragged.Attribute)
	}
	switch {
	case target.OnField && target.Attribute == kind.Plain && offered == 0:
		return wait, 0 // The result would have the attribute that is kept off the field.
	case offered > kept && dragged.Attribute != target.Attribute:
		return defense.MergeForOther(dragged.ID, target.ID), offered - kept
	}
	return defense.Merge(dragged.ID, target.ID), 0
}

// makeRoom frees a place for a bench tower that is higher than the lowest on the field.
func (w *warden) makeRoom() defense.Command {
	field := w.g.Field
	newcomer, lowest := w.recruit(), best(field, func(t *defense.Tower) int64 { return -int64(t.Level)<<40 - strength(w.g, t) })
	if newcomer == nil || lowest == nil || len(field) < w.g.TowerLimit() || newcomer.Level <= lowest.Level {
		return wait
	}
	if w.Forgoes == Merges {
		return defense.Discard(lowest.ID)
	}
	for level := lowest.Level; level <= newcomer.Level; level++ {
		for i := range field {
			for j := range i {
				if field[i].Level == level && field[j].Level == level {
					command, _ := w.merge(&field[i], &field[j])
					return command
				}
			}
		}
	}
	return defense.Return(lowest.ID)
}

func (w *warden) tendItems() defense.Command {
	if w.Forgoes == Items {
		return wait
	}
	return tendItems(w.g, w.itemGain)
}

func (w *warden) itemGain(t *defense.Tower, slot int, item defense.Item) int64 {
	// More range or splash is reckoned at this share of as much more damage.
	const rangeShare, splashShare = 80, 70
	equipped := *t
	equipped.Equipment[slot] = item
	before, after := w.g.Stats(t), w.g.Stats(&equipped)
	now := before.DamagePerSecond()
	gain := after.DamagePerSecond() - now
	gain += now / 100 * rangeShare * int64(after.Range-before.Range) / int64(max(1, before.Range))
	return gain + now/100*splashShare*int64(after.Splash-before.Splash)/int64(max(1, before.Splash))
}
