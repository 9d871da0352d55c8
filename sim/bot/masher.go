package bot

import (
	"slices"

	"mergekeep/sim/defense"
)

// decideAsMasher presses Merge all, Place best, the cheapest upgrade and Summon, and nothing else.
// It buys the upgrade while that costs less than a few summons, or summons would take all its gold.
func decideAsMasher(b *Bot, g *defense.Game) defense.Command {
	const summonsPerUpgrade = 4
	if len(b.queued) == 0 {
		b.queued = PlaceBest(g)
	}
	if len(b.queued) > 0 {
		command := b.queued[0]
		b.queued = b.queued[1:]
		return command
	}
	cheapest, price := wait, defense.OutOfReach
	for u := defense.UpSummonLevel; !u.IsOwn(); u++ {
		if quote := g.Quote(defense.Buy(u, 1)); quote.Price < price {
			cheapest, price = defense.Buy(u, 1), quote.Price
		}
	}
	if len(g.Field) >= g.TowerLimit() && price/summonsPerUpgrade < g.SummonPrice() {
		return firstAllowed(g, defense.MergeAll(), cheapest)
	}
	return firstAllowed(g, defense.MergeAll(), cheapest, defense.Summon())
}

// PlaceBest gives the next step of the Place best button, or nothing once it is done: apply the
// commands and ask again. A step fills a free place with the bench's strongest tower, or swaps that
// for a placed tower which it would beat on the same ground, so the field never gets weaker.
func PlaceBest(g *defense.Game) []defense.Command {
	newcomer := best(g.Bench, func(t *defense.Tower) int64 { return strength(g, t) })
	if newcomer == nil || g.Over {
		return nil
	}
	if len(g.Field) < g.TowerLimit() {
		x, y := nextPost(g)
		if place := defense.Place(newcomer.ID, x, y); allowed(g, place) {
			return []defense.Command{place}
		}
		return nil
	}
	gain := func(veteran *defense.Tower) int64 {
		if !allowed(g, defense.Return(veteran.ID)) {
			return 0
		}
		standIn := *newcomer
		standIn.ID, standIn.Pos, standIn.OnField = veteran.ID, veteran.Pos, true
		return strength(g, &standIn) - strength(g, veteran)
	}
	if veteran := best(g.Field, gain); gain(veteran) > 0 {
		x, y := veteran.Pos.Pixel()
		return []defense.Command{defense.Return(veteran.ID), defense.Place(newcomer.ID, x, y)}
	}
	return nil
}

// nextPost finds the first unguarded stretch of road from the gate outwards, so that a boss at the
// gate is always in range. It keeps to the side of the road that is nearer the field's middle, clear
// of the HUD. Finding the best ground is left to the player.
func nextPost(g *defense.Game) (x, y int) {
	const firstPost, postGap, guarded, inwards = 170, 190, 140, 40 // pixels
	if !g.Rules.HasRoads() {
		post := posts[len(g.Field)%len(posts)]
		return post[0], post[1]
	}
	roads := len(g.Rules.Map().Roads)
	stretch := g.RoadPoint(0, firstPost)
	for n := range roads * (1 + len(g.Field)) * 2 {
		p := g.RoadPoint(n%roads, firstPost+n/roads*postGap)
		if !slices.ContainsFunc(g.Field, func(t defense.Tower) bool { return t.Pos.Within(guarded, p) }) {
			stretch = p
			break
		}
	}
	x, y = stretch.Pixel()
	return min(max(x, 0), defense.FieldWidth), y + min(max(defense.GateY-y, -inwards), inwards)
}
