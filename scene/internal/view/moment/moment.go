// Package moment gives a highlight its words, its colours and its picture.
package moment

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
	"mergekeep/sim/highlight"
	"mergekeep/sim/kind"
)

// Title names a moment, with words from a catalog such as Canvas.T reads.
func Title(m highlight.Moment, words func(key string, blanks ...any) string) string {
	key := "highlight." + string(m.Kind)
	switch m.Kind {
	case highlight.Marked:
		return words(key, paint.GameClock(m.Peak))
	case highlight.Victory, highlight.BossKill:
		return words(key, words(monster(m.Enemy).NameKey()))
	case highlight.NearDeath, highlight.MultiKill, highlight.FourRows, highlight.Escape, highlight.Streak:
		return words(key, m.Count)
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
	case highlight.LegendaryChest, highlight.Victory, highlight.FiveStars, highlight.FourRows:
		return kind.Legendary
	case highlight.EpicChest, highlight.LastStand, highlight.NearDeath, highlight.Escape:
		return kind.Epic
	case highlight.BossKill, highlight.Marked, highlight.LuckySummon, highlight.Streak:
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
		art.MonsterIcon(c, monster(m.Enemy), area)
	case highlight.MultiKill:
		for _, spot := range [...]gfx.Vec2{{X: 0.5, Y: 0.32}, {X: 0.27, Y: 0.66}, {X: 0.73, Y: 0.68}} {
			art.MonsterIcon(c, monster(m.Enemy), gfx.Centered(area.At(spot.X, spot.Y), area.W*0.62, area.H*0.62))
		}
	case highlight.LuckySummon, highlight.BigMerge, highlight.FiveStars:
		art.TowerIcon(c, art.TowerOf(m.Tower), area)
	case highlight.NearDeath:
		c.Text(glyph.Heart, area.Center(), paint.TextStyle{Size: area.H * 0.8, Color: paint.Lighten(paint.Loss), Lower: paint.Deepen(paint.Loss), Align: paint.Center})
	case highlight.LastStand:
		art.DrawCastle(c, area.At(0.66, 0.62), area.H/8.8, art.CastlePose{Health: 0.2})
	case highlight.FourRows:
		art.LandslideIcon(c, area)
	case highlight.Escape, highlight.Streak:
		art.QuarryIcon(c, area)
	case highlight.Marked:
		art.ClapperIcon(c, area)
	}
}

func monster(e defense.EnemyTag) art.Monster {
	return art.Monster{Level: e.Level, Star: e.Star, Boss: e.Kind == defense.Boss, Speeder: e.Kind == defense.Speeder}
}
