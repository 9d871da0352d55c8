// Package moment gives a highlight its words, its colours and its picture.
package moment

import (
	"cmp"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/field"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/highlight"
	"mergekeep/sim/kind"
)

// Title names a moment, with words from a catalog such as Canvas.T reads.
func Title(m highlight.Moment, words func(key string, blanks ...any) string) string {
	key := "highlight." + string(m.Kind)
	switch m.Kind {
	case highlight.Marked:
		return words(key, paint.GameClock(m.Peak))
	case highlight.Victory, highlight.BossKill, highlight.BossPhase:
		return words(key, words(field.MonsterOf(m.Enemy).NameKey()))
	case highlight.RelicChain:
		return words(key, relicName(m.Relic, words), m.Count)
	case highlight.SpellSave:
		return words(key, words("lore."+m.Spell.String()))
	case highlight.NearDeath, highlight.MultiKill, highlight.FourRows, highlight.Escape, highlight.Streak, highlight.Combo, highlight.BackToBack:
		return words(key, m.Count)
	case highlight.Spin:
		return words(paint.Format("%s_%d", key, m.Count))
	case highlight.Finish:
		return words(key, score.Stopwatch(m.Peak))
	case highlight.LuckySummon:
		return words(key, m.Tower.Star)
	case highlight.BigMerge:
		return words(key, m.Tower.Level)
	default:
		return words(key)
	}
}

// Teaser is a Title for before the moment is seen. It leaves a chest's tier for the reveal to tell.
func Teaser(m highlight.Moment, words func(key string, blanks ...any) string) string {
	if m.IsChest() {
		return words("highlight.chest_teaser")
	}
	return Title(m, words)
}

// TeaserIcon is to Icon as Teaser is to Title.
func TeaserIcon(c *paint.Canvas, m highlight.Moment, area gfx.Rect) {
	if m.IsChest() {
		art.ChestIcon(c, kind.Common, area)
	} else {
		Icon(c, m, area)
	}
}

// Tier is the one whose colours a moment wears.
func Tier(m highlight.Moment) kind.Tier {
	switch m.Kind {
	case highlight.LegendaryChest, highlight.Victory, highlight.FiveStars, highlight.FourRows, highlight.SpellSave, highlight.ClearedWell, highlight.Finish:
		return kind.Legendary
	case highlight.EpicChest, highlight.LastStand, highlight.NearDeath, highlight.Escape, highlight.RelicChain, highlight.Spin, highlight.BackToBack:
		return kind.Epic
	case highlight.BossKill, highlight.BossPhase, highlight.Marked, highlight.LuckySummon, highlight.Streak, highlight.Combo, highlight.TimeUp:
		return kind.Rare
	default:
		return kind.Common
	}
}

// Icon fits a moment's picture into a square.
func Icon(c *paint.Canvas, m highlight.Moment, area gfx.Rect) {
	switch m.Kind {
	case highlight.LegendaryChest, highlight.EpicChest:
		art.ChestIcon(c, Tier(m), area)
	case highlight.Victory:
		art.CupIcon(c, 0, area)
	case highlight.BossKill:
		art.MonsterIcon(c, field.MonsterOf(m.Enemy), area)
	case highlight.BossPhase:
		c.Glow(area.Center(), area.W*0.6, area.H*0.6, paint.Loss)
		art.MonsterIcon(c, field.MonsterOf(m.Enemy), area)
	case highlight.RelicChain:
		art.RelicIcon(c, m.Relic.ID, area)
	case highlight.SpellSave:
		art.SpellIcon(c, m.Spell, area, gfx.White)
	case highlight.MultiKill:
		for _, spot := range [...]gfx.Vec2{{X: 0.5, Y: 0.32}, {X: 0.27, Y: 0.66}, {X: 0.73, Y: 0.68}} {
			art.MonsterIcon(c, field.MonsterOf(m.Enemy), gfx.Centered(area.At(spot.X, spot.Y), area.W*0.62, area.H*0.62))
		}
	case highlight.LuckySummon, highlight.BigMerge, highlight.FiveStars:
		art.TowerIcon(c, art.TowerOf(m.Tower), area)
	case highlight.NearDeath:
		c.Text(glyph.Heart, area.Center(), paint.TextStyle{Size: area.H * 0.8, Color: paint.Lighten(paint.Loss), Lower: paint.Deepen(paint.Loss), Align: paint.Center})
	case highlight.LastStand:
		art.DrawCastle(c, area.At(0.66, 0.62), area.H/8.8, art.CastlePose{Health: 0.2})
	case highlight.Spin:
		art.SpinIcon(c, area)
	case highlight.Finish:
		art.SprintIcon(c, area)
	case highlight.TimeUp:
		art.BlitzIcon(c, area)
	case highlight.FourRows, highlight.BackToBack, highlight.ClearedWell:
		art.LandslideIcon(c, area)
	case highlight.Escape, highlight.Streak, highlight.Combo:
		art.QuarryIcon(c, area)
	case highlight.Marked:
		art.ClapperIcon(c, area)
	}
}

// relicName prefers the name in the rules, and falls back on the id of a relic that the game has no words for.
func relicName(relic highlight.Relic, words func(key string, blanks ...any) string) string {
	if relic.Name == "" && lore.IsBuiltIn(relic.ID) {
		return words("relic." + relic.ID)
	}
	return cmp.Or(relic.Name, relic.ID)
}
