package defense

import (
	"slices"

	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

func ofLevel(p replay.Promotion) bool { return p.To.Level > p.From.Level }

// notice queues the promotion that an event calls for.
func (s *Screen) notice(e *defense.Event) {
	g := s.game
	switch e.Kind {
	case defense.EventSummon, defense.EventMerge, defense.EventChestOpened, defense.EventStar:
	default:
		return
	}
	s.topLevel, s.topStar = max(s.topLevel, e.Tower.Level), max(s.topStar, e.Tower.Star)
	if s.Practice || e.Tower.ID == 0 {
		return
	}
	// "Merge all" may have merged it again already, and then only its tag is left.
	tower := defense.Tower{}
	if t := g.Tower(e.Tower.ID); t != nil {
		tower = *t
	}
	tower.TowerTag = e.Tower
	before := tower
	if e.Kind == defense.EventStar && tower.Star == defense.MaxStar {
		before.Star--
		s.Promotions = append(s.Promotions, replay.Promotion{From: figures(g, &before), To: figures(g, &tower)})
	} else if previous, higher := s.Profile.ReachLevel(tower.Level); higher && previous > 0 {
		before.Level = previous
		if waiting := slices.IndexFunc(s.Promotions, ofLevel); waiting >= 0 {
			before.Level = s.Promotions[waiting].From.Level
			s.Promotions = slices.Delete(s.Promotions, waiting, waiting+1)
		}
		s.Promotions = append(s.Promotions, replay.Promotion{From: figures(g, &before), To: figures(g, &tower)})
	}
}

func figures(g *defense.Game, t *defense.Tower) replay.Tower {
	stats := g.Stats(t)
	return replay.Tower{
		Attribute: t.Attribute, Level: t.Level, Star: t.Star,
		Damage: stats.Damage, DamagePerSecond: stats.DamagePerSecond(), Range: stats.Range,
	}
}
