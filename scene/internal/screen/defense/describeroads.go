package defense

import (
	"slices"

	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// appendAnswered adds the species to whose trait an attribute is a good answer.
func (d describer) appendAnswered(answered []defense.Species, a kind.Attribute) []defense.Species {
	for species := range defense.Species(defense.SpeciesCount) {
		if good := lore.Trait(d.ctx.Canvas, d.game.Rules, species).Attributes; a != kind.Plain && slices.Contains(good[:], a) {
			answered = append(answered, species)
		}
	}
	return answered
}

// unanswered reports whether some attribute answers a species' trait, and no placed tower has one.
func (d describer) unanswered(species defense.Species) bool {
	good := lore.Trait(d.ctx.Canvas, d.game.Rules, species).Attributes
	return good[0] != kind.Plain && !slices.ContainsFunc(d.game.Field, func(t defense.Tower) bool {
		return t.Attribute != kind.Plain && slices.Contains(good[:], t.Attribute)
	})
}

// species tells a species' name, its trait, and what answers that.
func (d describer) species(species defense.Species) string {
	trait := lore.Trait(d.ctx.Canvas, d.game.Rules, species)
	words := d.speciesTitle(species) + "\n" + trait.Text + "\n" + trait.Answer
	if d.game.Rules.Monsters.Of(species).Phase.Below > 0 {
		words += "\n" + lore.Phase(d.ctx.Canvas, d.game.Rules, species).Text
	}
	return words
}

func (d describer) speciesTitle(species defense.Species) string {
	c := d.ctx.Canvas
	return paint.Format("%s: %s", lore.SpeciesName(c, species), lore.Trait(c, d.game.Rules, species).Name)
}

// relicTally says what a relic has done in this run, by its most telling figure.
func (d describer) relicTally(held *defense.HeldRelic) string {
	c := d.ctx
	switch {
	case held.Damage > 0:
		return c.T("siege.relic_damage", paint.Short(held.Damage))
	case held.Healed > 0:
		return c.T("siege.relic_healed", paint.Short(held.Healed))
	case held.Gold > 0:
		return c.T("siege.relic_gold", paint.Short(held.Gold))
	case held.Gold < 0:
		return c.T("siege.relic_cost", paint.Short(-held.Gold))
	case held.Times > 0:
		return c.T("siege.relic_times", paint.Short(int64(held.Times)))
	}
	return c.T("siege.relic_idle")
}

func (d describer) relic(held *defense.HeldRelic) string {
	words := lore.Relic(d.ctx.Canvas, d.game.Rules.Relic(held.Relic))
	return words.Name + "\n" + words.Text + "\n" + d.relicTally(held)
}

// neglect names the largest thing that a player left unused when the castle fell, or is empty. Such a
// lapse loses more runs than any one monster does.
func (d describer) neglect() string {
	const summonsWorth = 10 // of gold, which counts as a hoard
	c, g := d.ctx, d.game
	switch {
	case slices.ContainsFunc(g.Chests, func(chest defense.QueuedChest) bool { return g.Tick-chest.Dropped > g.Rules.WaveLength()/2 }):
		return c.T("siege.left_chest")
	case g.Gold >= sim.Mul(g.SummonPrice(), summonsWorth):
		return c.T("siege.left_gold", paint.Short(g.Gold))
	case len(g.Field) < g.TowerLimit():
		return c.T("siege.left_room", len(g.Field), g.TowerLimit())
	case g.Rules.Spells.Cooldown(defense.Barrage) > 0 && g.Tally.Casts < g.Waves().Number:
		return c.T("siege.left_spells")
	}
	return ""
}

// placement says in one line what a tower would get from standing where commands would put it.
func (d describer) placement(commands []defense.Command) string {
	c, g := d.ctx, d.game
	t := afterPlacing(g, commands)
	words := c.T("siege.covers", roadInRange(g, t.Pos, g.Stats(&t).Range))
	if bonus := g.Rules.BountyBonus(t.Pos); bonus > 0 {
		words = paint.Format("%s  %s %s", words, glyph.Up, c.T("siege.far_gold", bonus))
	}
	for _, patch := range [...]defense.PatchKind{defense.Hill, defense.Spring} {
		if bonus := g.PatchBonus(patch, t.Pos); bonus > 0 {
			words = paint.Format("%s  %s %s", words, glyph.Star, c.T("siege.on_"+patch.String(), bonus))
		}
	}
	if wait := g.Rules.Towers.Settle; t.Clock > 0 && wait > 0 {
		words = paint.Format("%s  %s %s", words, glyph.Clock, c.T("siege.settles", seconds(wait)))
	}
	return words
}
