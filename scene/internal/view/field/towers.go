package field

import (
	"slices"

	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

type towerActor struct {
	art.Tower
	feet    gfx.Vec2
	pose    art.TowerPose
	opacity float32
	// badge is the size of its level badge: 1 as a rule, and 0 for none.
	badge float32
	lit   bool // by the spotlight
}

// towerNudge is what an effect does to a standing tower.
type towerNudge struct {
	id                 defense.ID
	lift, squash, grow float32
	wash               gfx.Color
	hidden             bool
}

func (s *stage) nudge(n towerNudge) { s.nudges = append(s.nudges, n) }

const (
	towerRadius = 0.74
	// towerMiddle is the height of a tower's head.
	towerMiddle = 0.95
)

// restingAim faces the enemies' side of the field, turned a little towards the viewer.
const restingAim = 0.5

func (s *stage) castTowers() {
	const ghost = 0.35
	if p := s.Preview; p.Range > 0 {
		s.halo(s.ToScreen(p.At), s.chalk(p.Refused))
	}
	for i := range s.Game.Field {
		t := &s.Game.Field[i]
		ground := s.ToScreen(t.Pos)
		a := towerActor{Tower: art.TowerOf(t.TowerTag), feet: ground, pose: s.towerPose(t, ground), opacity: 1, badge: 1}
		for _, n := range s.nudges {
			if n.id != t.ID {
				continue
			}
			a.feet = s.above(a.feet, n.lift)
			a.pose.Squash, a.pose.Grow, a.badge = a.pose.Squash+n.squash, a.pose.Grow+n.grow, a.badge+n.grow
			if n.wash.A > a.pose.Wash.A {
				a.pose.Wash = n.wash
			}
			if n.hidden {
				a.opacity = 0
			}
		}
		switch {
		case a.opacity == 0:
			continue
		case t.ID == s.Lifted:
			a.opacity, a.badge = ghost, 0
		case slices.Contains(s.Partners, t.ID):
			s.beckon(&a, ground)
		case t.ID == s.Selected || t.ID == s.Hovered:
			a.pose.Grow += 0.06
			s.halo(ground, s.chalk(false))
		}
		s.castTower(&a, ground)
	}
}

func (s *stage) castTower(a *towerActor, ground gfx.Vec2) {
	if s.filmed {
		s.spotlight(a, ground)
	}
	s.stain(s.moved(ground, gfx.V(0.08, 0.08)), towerRadius, 0, landscape.Shadow(s.Theme).Fade(a.opacity))
	s.actors = append(s.actors, actor{ground.Y, towerRole, len(s.towers)})
	s.towers = append(s.towers, *a)
}

func (s *stage) towerPose(t *defense.Tower, ground gfx.Vec2) art.TowerPose {
	const windUpSeconds, recoilSeconds, watchSeconds, lookTicks = 0.2, 0.3, 1.5, 10
	pose := art.TowerPose{Aim: restingAim, Time: s.wall + float32(t.ID%16)}
	if s.Game.Over {
		return pose
	}
	sinceShot := s.since(t.LastShot)
	pose.Recoil = fx.In(fx.Span(sinceShot, recoilSeconds, 0))
	if target := s.Game.Enemy(t.Target); target != nil {
		pose.Aim = s.groundOf(target).Sub(ground).Angle()
		if t.CooldownMicros > 0 {
			// It fires at the first look that finds its cooldown spent.
			const lookMicros = lookTicks * sim.TickMillis * 1000
			ticksLeft := sim.Tick((t.CooldownMicros+lookMicros-1)/lookMicros)*lookTicks - t.Clock%lookTicks
			pose.WindUp = fx.InOut(fx.Span(-s.since(s.Game.Tick+ticksLeft), windUpSeconds, 0)) * (1 - pose.Recoil)
		}
	} else if sinceShot < watchSeconds {
		pose.Aim = s.ToScreen(t.Aim).Sub(ground).Angle()
	}
	return pose
}

// beckon makes a tower hop in a ring of light, under an arrow.
func (s *stage) beckon(a *towerActor, ground gfx.Vec2) {
	hop := fx.Arch(fx.Fract(s.wall * 1.8))
	a.feet, a.pose.Squash = s.above(a.feet, 0.14*hop), a.pose.Squash+0.05-0.1*hop
	s.halo(ground, paint.Gold)
	s.piece(piece{model: shot.Arrow, at: s.above(ground, 2.3+0.22*hop), angle: fx.Tau / 2, size: 1.1, tint: paint.Gold})
}

func (s *stage) halo(ground gfx.Vec2, color gfx.Color) {
	s.stain(ground, 1.02, 0, color.Fade(0.6))
	s.floorLights = append(s.floorLights, light{shape: ringLight, at: ground, radius: 1.05, flat: 1 - groundSlant, color: color})
}
