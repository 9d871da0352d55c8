package defense

import (
	"iter"

	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// heldEffect is one effect of a relic that the player holds.
type heldEffect struct {
	*Effect
	held  *HeldRelic
	index int
}

// heldEffects goes through the held effects that have any of some words, in the order that they were taken.
func (g *Game) heldEffects(words Words) iter.Seq[heldEffect] {
	return func(yield func(heldEffect) bool) {
		if g.HeldWords&words == 0 {
			return
		}
		for i := range g.Relics {
			held := &g.Relics[i]
			if held.Words&words == 0 {
				continue
			}
			effects := g.Rules.Relic(held.Relic).Effects
			for j := range effects {
				if effects[j].words()&words != 0 && !yield(heldEffect{&effects[j], held, j}) {
					return
				}
			}
		}
	}
}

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
	for h := range g.heldEffects(a.word()) {
		if g.applies(h.Effect, &o) {
			product = sim.Decimal(h.factor().Times(int64(product)))
		}
	}
	return product
}

// modifier is peekModifier for a number that is being used, so the relics count as acting.
func (g *Game) modifier(a Action, o occasion) sim.Decimal {
	for h := range g.heldEffects(a.word()) {
		if g.applies(h.Effect, &o) {
			h.held.noteActing(g.Tick)
		}
	}
	return g.peekModifier(a, o)
}

// These actions make a tower deal more, and with a few others they are all that change its Stats.
const (
	strengthWords Words = 1<<Damage | 1<<Rate | 1<<ExtraShots | 1<<Grow
	statWords           = strengthWords | 1<<Range | 1<<Splash | 1<<CritChance
)

// bearsOn reports whether an effect of the statWords changes a tower just now. What a relic has
// grown stays, whatever the condition under which it grew.
func (g *Game) bearsOn(h heldEffect, tower *occasion) bool {
	if h.Do == Grow {
		return h.held.Stacks[h.index] > 0 && (h.Tower == kind.Plain || h.Tower == tower.by.Attribute)
	}
	return g.applies(h.Effect, tower)
}

// withRelics changes all of a tower's stats but its range, which reach gives.
func (g *Game) withRelics(t *Tower, s Stats) Stats {
	const widest, slowest = 2000, 60_000_000
	o := towerOccasion(t)
	for h := range g.heldEffects(statWords) {
		if !g.bearsOn(h, &o) {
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

// noteShot counts a shot for each relic that has changed it. One that grows counts only its growing.
func (g *Game) noteShot(t *Tower) {
	o := towerOccasion(t)
	for h := range g.heldEffects(statWords &^ Grow.word()) {
		if g.bearsOn(h, &o) {
			h.held.noteActing(g.Tick)
		}
	}
}

// againstEnemy applies the relics whose damage depends on the victim. The others are in the shot already.
func (g *Game) againstEnemy(e *Enemy, damage int64, from *source) int64 {
	for h := range g.heldEffects(onEnemy) {
		if e.meets(h.If, g.Tick) && (h.Tower == kind.Plain || h.Tower == from.by.Attribute) {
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
	if g.HeldWords&strengthWords == 0 {
		return
	}
	o := towerOccasion(t)
	for h := range g.heldEffects(strengthWords) {
		if g.bearsOn(h, &o) && h.factor() > sim.One {
			without := sim.MulDiv(taken, int64(sim.One), int64(h.factor()))
			h.held.Damage = sim.Add(h.held.Damage, taken-without)
			taken = without
		}
	}
}
