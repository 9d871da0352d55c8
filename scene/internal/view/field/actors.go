package field

import (
	"cmp"
	"slices"

	"mergekeep/scene/internal/art"
)

type role uint8

const (
	castleRole role = iota
	towerRole
	monsterRole
)

// actor is something that stands on the ground, and hides what stands behind it.
type actor struct {
	depth float32
	role  role
	index int // in its role's queue
}

func (s *stage) drawActors() {
	slices.SortFunc(s.actors, func(a, b actor) int {
		if a.depth != b.depth {
			return cmp.Compare(a.depth, b.depth)
		}
		return cmp.Or(cmp.Compare(a.role, b.role), a.index-b.index)
	})
	for _, a := range s.actors {
		switch a.role {
		case castleRole:
			s.drawCastle()
		case towerRole:
			s.drawTower(&s.towers[a.index])
		case monsterRole:
			s.drawMonster(&s.monsters[a.index])
		}
	}
}

func (s *stage) drawTower(t *towerActor) {
	s.c.PushScale(t.feet, 1, t.opacity)
	art.DrawTower(s.c, t.Tower, t.feet, s.Unit, t.pose)
	s.c.Pop()
}
