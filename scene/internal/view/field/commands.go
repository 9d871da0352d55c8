package field

import (
	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
)

// landing drops a tower onto its place, where it squashes and springs back.
func landing(s *stage, m moment) {
	const dropSeconds = 0.1
	falling := 1 - fx.In(fx.Span(m.age, 0, dropSeconds))
	s.towers.nudge(towerNudge{id: m.Tower.ID, lift: 0.7 * falling, squash: 0.3*fx.Wobble(fx.Span(m.age, dropSeconds, 0.7), 1.7)*(1-falling) - 0.12*falling})
	if landed, ok := m.later(dropSeconds, 0.6); ok {
		s.particles.dust(landed, m.at, 1.25)
	}
}

// departure leaves a puff where a tower stood.
func departure(s *stage, m moment) {
	gone := m.Tower
	if m.Kind == defense.EventMove {
		gone = m.Was
	}
	vanishPuff(s, m, gone)
}

func vanishPuff(s *stage, m moment, gone defense.TowerTag) {
	if gone.OnField {
		s.particles.cloud(m, s.above(s.ToScreen(gone.Pos), 0.5), 0, spray{count: 6, speed: 0.6, size: 0.38, color: paint.Cream})
	}
}

// merge: the two towers lean apart, slam together, and the new one springs out of the flash.
func merge(s *stage, m moment) {
	const slamAt, apart = 0.2, 0.85
	if leaving, ok := m.later(0, 0.5); ok {
		vanishPuff(s, leaving, m.Dragged)
	}
	if !m.Tower.OnField {
		return
	}
	if closing, ok := m.later(0, slamAt); ok {
		s.towers.nudge(towerNudge{id: m.Tower.ID, hidden: true})
		gap := apart * fx.Lerp(0.55, 1, fx.Out(fx.Span(closing.t, 0, 0.5))) * (1 - fx.In(fx.Span(closing.t, 0.5, 1)))
		for i, tag := range [...]defense.TowerTag{m.Was, m.Dragged} {
			side := float32(2*i - 1)
			ground := s.moved(m.at, gfx.V(side*gap, 0))
			s.towers.add(&towerActor{
				Tower: art.TowerOf(tag), feet: s.above(ground, 0.35*fx.Arch(closing.t)), opacity: 1,
				pose: art.TowerPose{Aim: fx.Tau/4 + side, Squash: -0.15 * closing.t, Wash: s.flashing(blaze, 0.7*fx.Span(closing.t, 0.7, 1))},
			}, ground)
		}
		return
	}
	at, color := s.above(m.at, towerMiddle), paint.AttributeColor(m.Tower.Attribute).Mix(paint.Gold, 0.3)
	born, _ := m.later(slamAt, 1.3)
	s.towers.nudge(towerNudge{
		id: m.Tower.ID, grow: 0.4 * fx.Pulse(born.age, 0.1, 0.5), squash: 0.3 * fx.Wobble(born.age/0.8, 2.2),
		wash: s.flashing(blaze, 0.9*fx.Span(born.age, 0.18, 0)),
	})
	if burst, ok := born.later(0, 0.55); ok {
		s.brush.starburst(starburst{at: at, radius: 1.9, t: 0.25 + burst.t*1.8, spikes: 10, color: paint.Gold})
		s.particles.streaks(burst, at, spray{count: 12, speed: 2.6, size: 0.13, color: color})
		s.particles.dust(burst, m.at, 1.7)
		s.brush.ripple(m.at, 2.6, burst.t, color)
		s.quake.rumble(0.07 * fx.Pulse(burst.age, 0.01, 0.2))
	}
	s.particles.twinkles(born, at, spray{count: 9, speed: 9, size: 0.55, color: paint.Gold})
	s.particles.debris(born, at, shot.Star, spray{count: 5, speed: 10, size: 0.75, color: paint.StarColor(m.Tower.Star)})
	words := s.c.T("field.level", m.Tower.Level)
	s.labels.float(born, s.above(m.at, 2.3), words, 0.62, paint.Gold)
}

var upgradeColors = [defense.UpgradeCount]gfx.Color{
	defense.UpSpeed: paint.Gold, defense.UpGlobalSpeed: paint.Gold,
	defense.UpPower: paint.Loss, defense.UpGlobalPower: paint.Loss,
	defense.UpRange: paint.TimeCyan, defense.UpGlobalRange: paint.TimeCyan,
	defense.UpCritChance: paint.GoldDeep, defense.UpCritDamage: paint.GoldDeep,
}

// upgrade marks the castle or the towers that have gained by it.
func upgrade(s *stage, m moment) {
	switch {
	case m.Upgrade == defense.UpCastle:
		s.castle.wash = s.flashing(paint.Gain, 0.35*fx.Pulse(m.age, 0.08, 0.6))
		s.particles.rising(m, s.castleMiddle(), shot.Heart, spray{count: 6, speed: 1.4, size: 1.3})
		s.brush.ripple(s.Gate(), 3.5, m.t, paint.Gain)
	case m.Upgrade.IsOwn():
		markUpgraded(s, m, m.Tower, 4)
	case upgradeColors[m.Upgrade].A > 0:
		for i := range s.Game.Field {
			markUpgraded(s, m, s.Game.Field[i].TowerTag, 2)
		}
	}
}

func markUpgraded(s *stage, m moment, t defense.TowerTag, arrows float32) {
	if !t.OnField {
		return
	}
	ground, color := s.ToScreen(t.Pos), upgradeColors[m.Upgrade]
	s.towers.nudge(towerNudge{id: t.ID, squash: 0.16 * fx.Wobble(m.t, 2), wash: s.flashing(color, 0.4*fx.Pulse(m.age, 0.05, 0.4))})
	s.brush.ripple(ground, 1.3, m.t*1.4, color)
	s.particles.rising(m, s.above(ground, 0.7), shot.Arrow, spray{count: arrows, speed: 0.7, size: 1, color: color})
}

// autoUpgrade is only one small arrow, since it may come every second.
func autoUpgrade(s *stage, m moment) {
	s.brush.piece(piece{model: shot.Arrow, at: s.moved(m.at, gfx.V(0.62, -0.7-0.7*fx.Out(m.t))), size: 0.55 * fx.Spring(m.t*2) * shrink(m.t), tint: paint.TimeCyan})
}

// newStar spirals the tower's stars into it.
func newStar(s *stage, m moment) {
	const gatherSeconds = 0.55
	at, color := s.above(m.at, towerMiddle), paint.StarColor(m.Tower.Star)
	if gathering, ok := m.later(0, gatherSeconds); ok {
		for i := range m.Tower.Star {
			offset := fx.Sucked(fx.Tau*float32(i)/float32(m.Tower.Star), 1.9, 3, gathering.t)
			s.brush.piece(piece{model: shot.Star, at: s.moved(at, offset), size: 1.3 * fx.Spring(gathering.t*2), angle: gathering.t * 4, tint: color})
		}
	}
	if burst, ok := m.later(gatherSeconds, 1.4); ok {
		s.towers.nudge(towerNudge{id: m.Tower.ID, grow: 0.3 * fx.Pulse(burst.age, 0.08, 0.5), wash: s.flashing(color, 0.8*fx.Span(burst.t, 0.5, 0))})
		s.brush.ripple(m.at, 2.8, burst.t*1.4, color)
		s.particles.streaks(burst, at, spray{count: 10, speed: 2.4, size: 0.13, color: color})
		s.particles.twinkles(burst, at, spray{count: 10, speed: 7, size: 0.42, color: color})
	}
}

// equip sinks an item into its tower.
func equip(s *stage, m moment) {
	const sinkSeconds = 0.3
	at := s.above(m.at, towerMiddle)
	if sinking, ok := m.later(0, sinkSeconds); ok {
		drawItem(s, m.Item.Kind, s.above(at, 1.3*(1-fx.In(sinking.t))), 0, shrink(sinking.t))
	}
	if worn, ok := m.later(sinkSeconds, 0.8); ok {
		s.particles.twinkles(worn, at, spray{count: 6, speed: 5, size: 0.36, color: paint.TimeCyan})
	}
}
