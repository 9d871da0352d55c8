package bot

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// place puts a tower on the best free spot among those that suit.
func (w *warden) place(t *defense.Tower, suits func(defense.Point) bool) defense.Command {
	if w.Forgoes == Placement {
		return defense.Place(t.ID, w.whim.Between(0, defense.FieldWidth), w.whim.Between(0, defense.FieldHeight))
	}
	if p := w.survey.best(w.g, t.ID, w.survey.needs(w.g, t), suits); p != nil {
		return defense.Place(t.ID, p.x, p.y)
	}
	return wait
}

// dodge moves a tower off the mark of a boss that is about to swallow it. The other moves cost
// little more than the wait after moving would.
func (w *warden) dodge() defense.Command {
	for _, boss := range w.g.Bosses {
		if !boss.Warning || w.g.Rules.Monsters.Of(w.g.Enemy(boss.Enemy).Species).Move.Kind != defense.Swallow {
			continue
		}
		for i := range w.g.Field {
			if t := &w.g.Field[i]; t.Pos.Within(boss.Radius, boss.Mark) {
				return w.place(t, func(p defense.Point) bool { return !p.Within(boss.Radius, boss.Mark) })
			}
		}
	}
	return wait
}

// bossAtHome finds a boss on the last stretch of its road, or gives nil.
func (w *warden) bossAtHome() *defense.Enemy {
	const lastStretch = 450 * defense.Px
	for _, boss := range w.g.Bosses {
		if e := w.g.Enemy(boss.Enemy); e.Distance < lastStretch {
			return e
		}
	}
	return nil
}

// chaseBoss brings towers to the gate, strongest first, until they can kill a boss there in good time.
func (w *warden) chaseBoss() defense.Command {
	const goodSeconds = 12
	boss := w.bossAtHome()
	if boss == nil || w.Forgoes == Placement {
		return wait
	}
	stop, fire := w.g.RoadPoint(int(boss.Road), 2*sampleStep), int64(0)
	reaches := func(t *defense.Tower) bool { return t.Pos.Within(w.g.Stats(t).Range, stop) }
	t := best(w.g.Field, func(t *defense.Tower) int64 {
		if reaches(t) {
			fire = sim.Add(fire, strength(w.g, t))
			return -1
		}
		return strength(w.g, t)
	})
	if t == nil || reaches(t) || sim.Mul(fire, goodSeconds) > boss.HP {
		return wait
	}
	offHill := *t
	offHill.OnField = false
	reach := w.g.Stats(&offHill).Range - sampleStep/2
	return w.place(t, func(p defense.Point) bool { return p.Within(reach, stop) })
}

// improvePlaces looks at one tower, and moves it if it has no target and a far better spot is free.
func (w *warden) improvePlaces() defense.Command {
	const worthTheWait = 120 // percent
	if w.Forgoes == Placement || len(w.g.Field) == 0 || w.bossAtHome() != nil {
		return wait
	}
	t := &w.g.Field[w.g.Tick.Seconds()%len(w.g.Field)]
	if w.g.Tick-t.LastShot < sim.TicksPerSecond || !t.CanFire(w.g.Tick) {
		return wait
	}
	x, y := t.Pos.Pixel()
	needs, here := w.survey.needs(w.g, t), w.survey.spotAt(w.g, x, y)
	if p := w.survey.best(w.g, t.ID, needs, anywhere); p != nil && p.worth(needs) > here.worth(needs)/100*worthTheWait {
		return defense.Place(t.ID, p.x, p.y)
	}
	return wait
}
