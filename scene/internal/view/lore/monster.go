package lore

import (
	"cmp"

	"mergekeep/scene/internal/paint"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

var speciesKeys = [defense.SpeciesCount]string{
	defense.NoSpecies: "lore.monster",
	defense.Snaggle:   "monster.imp", defense.Pincher: "monster.crab", defense.Rattler: "monster.skeleton", defense.Wobbler: "monster.jelly",
	defense.Moaner: "monster.ghost", defense.Tusker: "monster.boar", defense.Grumpcap: "monster.shroom", defense.Flitter: "monster.bat",
	defense.Rocketfin: "monster.shark", defense.Gourdling: "monster.pumpkin",
	defense.Croak: "monster.toad", defense.Grond: "monster.ogre", defense.Cinderfist: "monster.golem", defense.Vexwing: "monster.dragon",
}

// SpeciesName is what a species is called.
func SpeciesName(c *paint.Canvas, species defense.Species) string { return c.T(speciesKeys[species]) }

// fastSpeed is the speed, in pixels a second, from which speed counts as a trait.
const fastSpeed = 150 * sim.One

// Trait describes what sets a species apart under the rules: a boss's Move, or else the first trait that it has.
func Trait(c *paint.Canvas, rules *defense.Rules, species defense.Species) Entry {
	m := rules.Monsters.Of(species)
	trait := func(key string, with figures, first, second kind.Attribute) Entry {
		words := answered(c, key, with)
		words.Attributes = [2]kind.Attribute{first, second}
		return words
	}
	switch {
	case m.Move.Kind != defense.NoMove:
		return Move(c, rules, species)
	case m.Flies:
		return answered(c, "trait.flies", figures{})
	case m.Armour != defense.ArmourTrait{}:
		return trait("trait.armour", figures{{"hit", m.Armour.Hit}, {"splash", m.Armour.Splash}}, kind.Power, kind.Fire)
	case m.Shield > 0:
		return trait("trait.shield", figures{{"hits", whole(m.Shield)}}, kind.Ball, kind.Bomb)
	case m.Split.Count > 0:
		return trait("trait.split", figures{{"count", whole(m.Split.Count)}}, kind.Fire, kind.Bomb)
	case m.Fade.Seconds > 0:
		return trait("trait.fade", figures{{"seconds", seconds(m.Fade.Seconds)}, {"every", seconds(m.Fade.Every)}}, kind.Water, kind.Plain)
	case m.Charge.Below > 0:
		return trait("trait.charge", figures{{"below", m.Charge.Below}, {"speed", m.Charge.Speed}}, kind.Wall, kind.Plain)
	case m.Heal.Share > 0:
		return trait("trait.heal", figures{{"every", seconds(m.Heal.Every)}}, kind.Blood, kind.Plain)
	case m.Burst.Radius > 0:
		return answered(c, "trait.burst", figures{{"seconds", seconds(m.Burst.Seconds)}})
	case m.Swarms:
		return trait("trait.swarm", figures{}, kind.Bomb, kind.Fire)
	case m.Speed >= fastSpeed:
		return trait("trait.fast", figures{}, kind.Water, kind.Wall)
	}
	return answered(c, "trait.none", figures{})
}

func answered(c *paint.Canvas, key string, with figures) Entry {
	words := entry(c, key, with)
	words.Answer = c.T(paint.Format("%s_answer", key))
	return words
}

// Move describes a boss's move. A species that has none gives the zero Entry.
func Move(c *paint.Canvas, rules *defense.Rules, boss defense.Species) Entry {
	move := &rules.Monsters.Of(boss).Move
	if move.Kind == defense.NoMove {
		return Entry{}
	}
	words := answered(c, paint.Format("trait.%s", move.Kind.String()), figures{{"seconds", seconds(move.Seconds)}, {"share", move.Share}})
	if move.Kind == defense.TakeFlight && move.Count > 0 {
		words.Text = sentences(words.Text, c.T("trait.calls", move.Count, SpeciesName(c, move.Calls)))
	}
	return words
}

// Phase describes how a boss changes in its second phase. A species that has none gives the zero Entry.
func Phase(c *paint.Canvas, rules *defense.Rules, boss defense.Species) Entry {
	m := rules.Monsters.Of(boss)
	if m.Phase.Below == 0 {
		return Entry{}
	}
	larger := "trait.phase_wider"
	if m.Move.Kind == defense.TakeFlight {
		larger = "trait.phase_calls_more"
	}
	var earlier, last string
	for _, change := range [...]struct {
		happens bool
		key     string
	}{
		{m.Phase.ShedsArmour, "trait.phase_sheds"}, {m.Phase.Speed > sim.One, "trait.phase_faster"},
		{m.Phase.Every < sim.One, "trait.phase_sooner"}, {m.Phase.Size > sim.One, larger},
	} {
		if change.happens {
			earlier, last = joined(earlier, ", ", last), c.T(change.key)
		}
	}
	changes := cmp.Or(joined(earlier, c.T("trait.phase_and"), last), c.T("trait.phase_other"))
	return Entry{Name: c.T("trait.phase"), Text: c.T("trait.phase_text", m.Phase.Below, changes)}
}

func sentences(first, second string) string { return joined(first, " ", second) }

// joined puts a separator between two texts, unless one of them is empty.
func joined(first, separator, second string) string {
	if first == "" || second == "" {
		separator = ""
	}
	return paint.Format("%s%s%s", first, separator, second)
}
