package field

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
)

// drawBossBar shows the health of the boss that came first, above the field.
func (s *stage) drawBossBar() {
	const height, face = 34, 84
	var boss *defense.Enemy
	for i := 0; i < len(s.Game.Enemies) && boss == nil; i++ {
		if e := &s.Game.Enemies[i]; e.Kind == defense.Boss {
			boss = e
		}
	}
	if boss == nil || s.Game.Over {
		return
	}
	monster, age := monsterOf(boss.EnemyTag), s.since(boss.Spawned)
	bar := gfx.Centered(gfx.V(s.Sight.Center().X+face/4, s.Sight.Y+44), min(620, s.Sight.W*0.68), height)
	s.c.Push(gfx.Place(gfx.V(0, -40*(1-fx.Back(fx.Span(age, 0, 0.5)))), 0, 1, 1), fx.Span(age, 0, 0.25))
	s.c.Box(bar.Inset(-6), paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: 18, Line: 3.5, Bevel: 2})
	s.c.Box(bar, paint.BoxStyle{Top: s.c.Ink(), Bottom: paint.PanelDeep, Radius: 12})
	fill := bar.Inset(3)
	fill.W = max(fill.W*min(float32(boss.HP)/float32(boss.MaxHP), fx.Out(fx.Span(age, 0.3, 1.3))), face/2)
	s.c.Box(fill, paint.BoxStyle{Top: paint.Loss, Bottom: bossRed.Mix(s.c.Ink(), 0.2), Radius: 9, Gloss: 0.6})
	s.c.Disc(bar.At(0, 0.5).Sub(gfx.V(12, 0)), face*0.45, paint.BoxStyle{Top: bossRed, Bottom: paint.PanelDeep, Line: 4, Bevel: 4})
	art.MonsterIcon(s.c, monster, gfx.Centered(bar.At(0, 0.5).Sub(gfx.V(12, 6)), face, face))
	s.c.Text(s.c.T(monster.NameKey()), bar.At(0, 0.5).Add(gfx.V(face/2, -1)), paint.TextStyle{Size: 25, MaxWidth: bar.W * 0.55})
	s.c.Text(paint.Short(boss.HP), bar.At(1, 0.5).Sub(gfx.V(14, 1)), paint.TextStyle{Size: 25, Align: paint.Right})
	s.c.Pop()
}
