package lore

import (
	"mergekeep/scene/internal/paint"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

// Rank describes the rule that a rank adds to those of the ranks below it.
func Rank(c *paint.Canvas, rules *defense.Rules, rank int) Entry {
	if rank <= 1 {
		return entry(c, "twist.first_rank", figures{})
	}
	return Twist(c, rules, &rules.Ranks[rank-2])
}

// Twist describes the rule of a rank or of a day. It has a sentence for each key that is set, so a
// player's own twist gets true words too.
func Twist(c *paint.Canvas, rules *defense.Rules, t *defense.Twist) Entry {
	words := Entry{Name: titled(t.ID)}
	if key := paint.Format("twist.%s", t.ID); c.Has(key) {
		words.Name = c.T(key)
	}
	for i := range rules.Relics {
		if rules.Relics[i].ID == t.Relic {
			relic := Relic(c, &rules.Relics[i])
			words.Text = c.T("twist.does_relic", relic.Name, relic.Text)
		}
	}
	if t.LeastTier > kind.Common {
		words.Text = sentences(words.Text, c.T("twist.does_least_tier", c.TierName(t.LeastTier)))
	}
	for _, part := range [...]struct {
		key    string
		amount sim.Decimal
	}{
		{"theft", t.Theft}, {"escort", whole(t.Escort)}, {"ward", whole(t.WardEvery)}, {"no_mending", oneIf(t.NoMending)},
		{"sprint", whole(t.Sprint)}, {"fewer_relics", whole(t.FewerRelics)}, {"regrowth", t.Regrowth}, {"enraged", oneIf(t.BossesEnraged)},
		{"tower_limit", whole(t.TowerLimit)}, {"start_gold", whole(int(t.StartGold))}, {"spell_rate", whole(t.SpellRate)},
		{"gold", whole(t.Gold)}, {"speed", whole(t.Speed)}, {"hp", whole(t.HP)},
	} {
		if part.amount != 0 {
			with := figures{{"amount", part.amount}, {"signed", part.amount}, {"hits", whole(t.WardHits)}}
			words.Text = sentences(words.Text, fill(c.T(paint.Format("twist.does_%s", part.key)), with))
		}
	}
	return words
}

func oneIf(set bool) sim.Decimal {
	if set {
		return sim.One
	}
	return 0
}

// Banner names a card's banner, and says what a run starts with under it. The zero card is the plain banner.
func Banner(c *paint.Canvas, rules *defense.Rules, banner loot.Card) Entry {
	if banner == (loot.Card{}) {
		return entry(c, "twist.plain_banner", figures{})
	}
	attribute := c.T(paint.Format("attribute.%s", banner.Attribute.String()))
	words := Entry{Name: c.T("twist.banner", attribute, banner.Star), Text: c.T("twist.banner_tower")}
	if id := rules.BannerRelic(banner); id != 0 {
		words.Text = c.T("twist.banner_relic", Relic(c, rules.Relic(id)).Name)
	}
	return words
}
