// Package lore puts the rules of Siege into words: relics, traits, boss moves, reactions, spells, ground, ranks and banners.
//
//	entry := lore.Relic(c, g.Rules.Relic(id))
//	c.Text(entry.Name, at, style)
//
// Every figure comes from the rules that are passed in, and asking again allocates nothing.
package lore

import (
	"mergekeep/scene/internal/paint"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// Entry is the words for one thing, in the canvas's language.
type Entry struct {
	Name string
	// Text says what it does, in a sentence or two.
	Text string
	// Answer says what the player can do about a trait or a boss's move. Other entries have none.
	Answer string
	// Attributes are those that answer a trait, or that make a reaction: the hit's, then the mark's.
	// Plain fills the rest.
	Attributes [2]kind.Attribute
}

// entry reads the name at a key and the text at that key with "_text" added.
func entry(c *paint.Canvas, key string, with figures) Entry {
	return Entry{Name: c.T(key), Text: fill(c.T(paint.Format("%s_text", key)), with)}
}

// Spell describes a spell, without its cooldown.
func Spell(c *paint.Canvas, rules *defense.Rules, spell defense.Spell) Entry {
	r := &rules.Spells
	return entry(c, paint.Format("lore.%s", spell.String()), figures{
		{"shells", whole(r.Barrage.Shells)}, {"stun", seconds(r.Frost.Stun)}, {"wet", seconds(r.Frost.Wet)}, {"heal", r.Repair.Heal},
	})
}

// Reaction describes any reaction but NoReaction.
func Reaction(c *paint.Canvas, rules *defense.Rules, reaction defense.Reaction) Entry {
	r := &rules.Reactions
	row := [defense.ReactionCount]struct {
		numbers    defense.ReactionNumbers
		attributes [2]kind.Attribute
	}{
		defense.Steam:    {r.Steam, [2]kind.Attribute{kind.Fire, kind.Water}},
		defense.Shatter:  {r.Shatter, [2]kind.Attribute{kind.Power, kind.Wall}},
		defense.Wildfire: {r.Wildfire, [2]kind.Attribute{kind.Bomb, kind.Fire}},
		defense.Bounce:   {r.Bounce, [2]kind.Attribute{kind.Ball, kind.Water}},
	}[reaction]
	words := entry(c, paint.Format("lore.%s", reaction.String()), figures{{"damage", row.numbers.Damage}, {"count", whole(row.numbers.Count)}})
	words.Attributes = row.attributes
	return words
}

// Patch describes special ground that gives bonus percent more of something.
func Patch(c *paint.Canvas, patch defense.PatchKind, bonus int) Entry {
	return entry(c, paint.Format("lore.%s", patch.String()), figures{{"bonus", whole(bonus)}})
}

// Map describes a battlefield by its roads, so that a player's own map gets true words too.
func Map(c *paint.Canvas, m *defense.Map) Entry {
	key := "lore.one_road"
	if len(m.Roads) > 1 && m.TakeTurns {
		key = "lore.roads_in_turn"
	} else if len(m.Roads) > 1 {
		key = "lore.roads_at_once"
	}
	return Entry{Name: MapName(c, m.Name), Text: fill(c.T(key), figures{{"roads", whole(len(m.Roads))}})}
}

// MapName is the name to show for a map's name in the rules.
func MapName(c *paint.Canvas, name string) string {
	if key := paint.Format("theme.%s", name); c.Has(key) {
		return c.T(key)
	}
	return titled(name)
}

func whole(n int) sim.Decimal { return sim.Decimal(n) * sim.One }

func seconds(d defense.Duration) sim.Decimal { return sim.Decimal(d) * sim.One / sim.TicksPerSecond }
