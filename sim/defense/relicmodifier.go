package defense

import (
	"iter"

	"mergekeep/sim"
)

// heldEffect is one effect of a relic that the player holds.
type heldEffect struct {
	*Effect
	held  *HeldRelic
	index int
}

// heldEffects goes through the effects of every held relic, in the order that they were taken.
func (g *Game) heldEffects() iter.Seq[heldEffect] {
	return func(yield func(heldEffect) bool) {
		for i := range g.Relics {
			effects := g.Rules.Relic(g.Relics[i].Relic).Effects
			for j := range effects {
				if !yield(heldEffect{&effects[j], &g.Relics[i], j}) {
					return
				}
			}
		}
	}
}

func (g *Game) holds(a Action) bool { return g.HeldActions&(1<<a) != 0 }

// factor is what the effect multiplies its number by.
func (h heldEffect) factor() sim.Decimal {
	switch h.Do {
	case Grow:
		return sim.One + h.Amount*sim.Decimal(h.held.Stacks[h.index])/100
	case ExtraShots:
		return sim.One * sim.Decimal(1+h.Count)
	}
	return sim.One + h.Amount/100
}

func (h *HeldRelic) noteActing(now sim.Tick) {
	h.Times++
	h.LastActed = now
}

// peekModifier multiplies together what the held relics do to a number, and changes nothing.
func (g *Game) peekModifier(a Action, o occasion) sim.Decimal {
	product := sim.One
	if g.holds(a) {
		for h := range g.heldEffects() {
			if h.Do == a && g.applies(h.Effect, &o) {
				product = sim.Decimal(h.factor().Times(int64(product)))
			}
		}
	}
	return product
}

// modifier is peekModifier for a number that is being used, so the relics count as acting.
func (g *Game) modifier(a Action, o occasion) sim.Decimal {
	if !g.holds(a) {
		return sim.One
	}
	for h := range g.heldEffects() {
		if h.Do == a && g.applies(h.Effect, &o) {
			h.held.noteActing(g.Tick)
		}
	}
	return g.peekModifier(a, o)
}

// changesStats reports whether the effect bears on a tower's Stats just now.
func (g *Game) changesStats(h heldEffect, o *occasion) bool {
	if h.Do == Grow {
		return h.held.Stacks[h.index] > 0 && (h.Tower == 0 || h.Tower == o.by.Attribute)
	}
	return h.Do <= ExtraShots && g.applies(h.Effect, o)
}

// withRelics changes all of a tower's stats but its range, which reach gives.
func (g *Game) withRelics(t *Tower, s Stats) Stats {
	const widest, slowest = 2000, 60_000_000
	o := towerOccasion(t)
	for h := range g.heldEffects() {
		if !g.changesStats(h, &o) {
			continue
		}
		switch h.Do {
		case Damage, Grow:
			s.Damage = max(1, h.factor().Times(s.Damage))
		case Rate:
			s.IntervalMicros = min(sim.MulDiv(s.IntervalMicros, int64(sim.One), int64(h.factor())), slowest)
		case Splash:
			s.Splash = int(min(h.factor().Times(int64(s.Splash)), widest))
		case CritChance:
			s.CritChance = min(max(s.CritChance+int(h.Amount/sim.One), 0), 100)
		case ExtraShots:
			s.ExtraShots = min(s.ExtraShots+h.Count, MaxVictims)
		}
	}
	return s
}

// noteShot counts a shot for each relic that has changed it.
func (g *Game) noteShot(t *Tower) {
	o := towerOccasion(t)
	for h := range g.heldEffects() {
		if h.Do != Grow && g.changesStats(h, &o) {
			h.held.noteActing(g.Tick)
		}
	}
}

// againstEnemy applies the relics whose damage depends on the victim. The others are in the shot already.
func (g *Game) againstEnemy(e *Enemy, damage int64, from *source) int64 {
	if !g.holds(Damage) {
		return damage
	}
	o := occasion{source: *from, enemy: e}
	for h := range g.heldEffects() {
		if h.Do == Damage && h.If.IsAboutEnemy() && g.applies(h.Effect, &o) {
			changed := h.factor().Times(damage)
			h.held.Damage = sim.Add(h.held.Damage, max(0, min(changed, e.HP)-damage))
			h.held.noteActing(g.Tick)
			damage = changed
		}
	}
	return damage
}

// creditModifiers gives the relics that make a tower stronger their share of the HP that it took.
func (g *Game) creditModifiers(taken int64, t *Tower) {
	const credited = 1<<Damage | 1<<Rate | 1<<ExtraShots | 1<<Grow
	if g.HeldActions&credited == 0 {
		return
	}
	o := towerOccasion(t)
	for h := range g.heldEffects() {
		if credited&(uint64(1)<<h.Do) != 0 && g.changesStats(h, &o) && h.factor() > sim.One {
			without := sim.MulDiv(taken, int64(sim.One), int64(h.factor()))
			h.held.Damage = sim.Add(h.held.Damage, taken-without)
			taken = without
		}
	}
}
