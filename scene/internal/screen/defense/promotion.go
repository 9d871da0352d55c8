package defense

import (
	"slices"

	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

func raisesLevel(p replay.Promotion) bool { return p.To.Level > p.From.Level }

// queuePromotion queues the promotion that an event calls for.
func (r *run) queuePromotion(e *defense.Event) {
	g := r.game
	switch e.Kind {
	case defense.EventSummon, defense.EventMerge, defense.EventChestOpened, defense.EventStar:
	default:
		return
	}
	r.topLevel, r.topStar = max(r.topLevel, e.Tower.Level), max(r.topStar, e.Tower.Star)
	if r.Practice || e.Tower.ID == 0 {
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
		r.Promotions = append(r.Promotions, replay.Promotion{From: figures(g, &before), To: figures(g, &tower)})
	} else if previous, higher := r.Profile.ReachLevel(tower.Level); higher && previous > 0 {
		before.Level = previous
		if waiting := slices.IndexFunc(r.Promotions, raisesLevel); waiting >= 0 {
			before.Level = r.Promotions[waiting].From.Level
			r.Promotions = slices.Delete(r.Promotions, waiting, waiting+1)
		}
		r.Promotions = append(r.Promotions, replay.Promotion{From: figures(g, &before), To: figures(g, &tower)})
	}
}

func figures(g *defense.Game, t *defense.Tower) replay.Tower {
	stats := g.Stats(t)
	return replay.Tower{
		Attribute: t.Attribute, Level: t.Level, Star: t.Star,
		Damage: stats.Damage, DamagePerSecond: stats.DamagePerSecond(), Range: stats.Range,
	}
}
