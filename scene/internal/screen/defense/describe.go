package defense

import (
	"strings"

	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// describer puts towers, items and commands into the player's language, with this run's numbers.
type describer struct {
	ctx  *screen.Context
	game *defense.Game
}

// figure is one of a tower's numbers.
type figure struct {
	key   string
	write func(defense.Stats) string
}

var (
	dpsFigure        = figure{"defense.dps", func(s defense.Stats) string { return paint.Short(s.DamagePerSecond()) }}
	damageFigure     = figure{"defense.damage", func(s defense.Stats) string { return paint.Short(s.Damage) }}
	rateFigure       = figure{"defense.rate", func(s defense.Stats) string { return hundredths(s.ShotsPerSecond()) }}
	rangeFigure      = figure{"defense.reach", func(s defense.Stats) string { return paint.Short(int64(s.Range)) }}
	critChanceFigure = figure{"defense.crit_chance", func(s defense.Stats) string { return percent(s.CritChance) }}
	critDamageFigure = figure{"defense.crit_damage", func(s defense.Stats) string { return percent(s.CritDamage) }}
	splashFigure     = figure{"defense.splash", func(s defense.Stats) string { return paint.Short(int64(s.Splash)) }}
)

func percent(n int) string { return paint.Short(int64(n)) + "%" }

func hundredths(d sim.Decimal) string {
	const step = sim.One / 100
	return ((d + step/2) / step * step).String()
}

func seconds(d defense.Duration) string {
	return (sim.One * sim.Decimal(d.Ticks()) / sim.TicksPerSecond).String()
}

func becomes(before, after string) string { return before + " " + glyph.Arrow + " " + after }

// changes lists each figure of a tower that would differ, as "Damage 10 → 13".
func (d describer) changes(attribute kind.Attribute, before, after defense.Stats) []string {
	figures := []figure{damageFigure, rateFigure, rangeFigure, critChanceFigure, critDamageFigure, dpsFigure}
	if attribute == kind.Bomb || d.game.Rules.HasRoads() {
		figures = append(figures, splashFigure)
	}
	var lines []string
	for _, f := range figures {
		if was, now := f.write(before), f.write(after); was != now {
			lines = append(lines, d.ctx.T(f.key)+"  "+becomes(was, now))
		}
	}
	if lines == nil {
		return []string{d.ctx.T("defense.no_change")}
	}
	return lines
}

func (d describer) attributeName(a kind.Attribute) string { return d.ctx.T("attribute." + a.String()) }

func (d describer) towerName(t defense.TowerTag) string {
	return d.ctx.T("defense.tower_name", d.attributeName(t.Attribute), t.Level)
}

func (d describer) dpsLine(t *defense.Tower) string {
	return d.ctx.T(dpsFigure.key) + "  " + dpsFigure.write(d.game.Stats(t))
}

func (d describer) tower(t *defense.Tower) string {
	words := d.towerName(t.TowerTag) + " " + strings.Repeat(glyph.Star, t.Star) + "\n" + d.effect(t.Attribute) + "\n" + d.dpsLine(t)
	var beaten []string
	for _, species := range d.appendAnswered(nil, t.Attribute) {
		beaten = append(beaten, lore.SpeciesName(d.ctx.Canvas, species))
	}
	if beaten != nil {
		words += "\n" + d.ctx.T("siege.good_against") + ": " + strings.Join(beaten, ", ")
	}
	return words
}

// allFigures is the tooltip that holds what a tower's panel leaves out.
func (d describer) allFigures(t *defense.Tower) string {
	c, stats := d.ctx, d.game.Stats(t)
	lines := []string{c.T("defense.dps_tip", stats.CritChance, stats.CritDamage)}
	for _, f := range [...]figure{damageFigure, rateFigure, rangeFigure} {
		lines = append(lines, c.T(f.key)+"  "+f.write(stats))
	}
	return strings.Join(append(lines, c.T("defense.tallies_tip", paint.Short(t.Dealt), paint.Short(int64(t.Kills)))), "\n")
}

// effect says what an attribute does, with the numbers of this run's rules.
func (d describer) effect(a kind.Attribute) string {
	rules := &d.game.Rules.Attributes
	// These attributes work differently once the rules give them a newer mechanic, or take an older one away.
	switch {
	case a == kind.Ball && rules.Ball.PromoteChance == 0:
		return d.ctx.T("siege.effect_ball", hundredths(sim.One*sim.One/rules.Ball.Interval))
	case a == kind.Power && rules.Power.Pierce > 0:
		return d.ctx.T("siege.effect_power", rules.Power.Damage)
	case a == kind.Blood && rules.Blood.Mend > 0:
		return d.ctx.T("siege.effect_blood", rules.Blood.Mend)
	case a == kind.Water && rules.Water.Spread > 0:
		return d.ctx.T("siege.effect_water", rules.Water.SlowTo, seconds(rules.Water.Duration))
	case a == kind.Fire && rules.Fire.Spread > 0:
		return d.ctx.T("siege.effect_fire", rules.Fire.Burn, paint.Whole(rules.Fire.Times))
	case a == kind.Wall && rules.Wall.Spread > 0:
		return d.ctx.T("siege.effect_wall", seconds(rules.Wall.Duration))
	}
	blanks := [kind.AttributeCount][]any{
		kind.Water: {rules.Water.SlowTo, seconds(rules.Water.Duration)},
		kind.Fire:  {rules.Fire.Burn, paint.Whole(rules.Fire.Times)},
		kind.Bomb:  {rules.Bomb.Splash},
		kind.Ball:  {hundredths(sim.One * sim.One / rules.Ball.Interval), rules.Ball.PromoteChance, paint.Whole(rules.Ball.PromoteTo)},
		kind.Power: {rules.Power.Damage},
		kind.Wall:  {seconds(rules.Wall.Duration)},
		kind.Blood: {rules.Blood.Heal},
	}
	return d.ctx.T("defense.effect_"+a.String(), blanks[a]...)
}

func (d describer) itemName(item defense.Item) string {
	return d.ctx.T("item."+item.Kind.String()) + " " + percent(item.Percent)
}

// item tells what an item does, and what it would do for the selected tower.
func (d describer) item(item defense.Item, selected *defense.Tower) string {
	lines := []string{d.itemName(item), d.ctx.T("defense.item_" + item.Kind.String())}
	if selected != nil {
		if equip := defense.Equip(item.ID, selected.ID, defense.AnySlot); d.game.Check(equip) == defense.Allowed {
			lines = append(lines, d.equipChanges(equip)...)
		}
	}
	return strings.Join(lines, "\n")
}

// equipChanges lists what an allowed Equip command would do to its tower.
func (d describer) equipChanges(equip defense.Command) []string {
	g := d.game
	item, _ := g.Item(equip.ID)
	t := g.Tower(equip.Target)
	after, slot := *t, equip.Index
	for i := len(after.Equipment) - 1; i >= 0; i-- {
		if equip.Index == defense.AnySlot && after.Equipment[i].ID == 0 {
			slot = i
		} else if after.Equipment[i].ID == item.ID {
			after.Equipment[i] = defense.Item{}
		}
	}
	after.Equipment[slot] = *item
	return d.changes(t.Attribute, g.Stats(t), g.Stats(&after))
}

// refusalKeys are the refusals' text keys, joined once so that a frame need not.
var refusalKeys = func() (keys [defense.RefusalCount]string) {
	for refusal := range keys {
		keys[refusal] = "refusal." + defense.Refusal(refusal).Key()
	}
	return keys
}()

func (d describer) reason(refusal defense.Refusal) string { return d.ctx.T(refusalKeys[refusal]) }
