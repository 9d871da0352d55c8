package field

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// drawBossBar shows the health of the boss that came first, above the field or over the castle.
func drawBossBar(in *instant) {
	const height, face = 34, 84
	var boss *defense.Enemy
	for i := 0; i < len(in.Game.Enemies) && boss == nil; i++ {
		if e := &in.Game.Enemies[i]; e.Kind == defense.Boss {
			boss = e
		}
	}
	if boss == nil || in.Game.Over {
		return
	}
	monster, age := MonsterOf(boss.EnemyTag), in.since(boss.Spawned)
	bar := gfx.Centered(gfx.V(in.sight.Center().X+face/4, in.sight.Y+44), min(620, in.sight.W*0.68), height)
	if in.Portrait && in.overRoads() { // the entrances are at the top
		bar.Y = in.sight.Y + in.sight.H - height - 16
	}
	in.c.Push(gfx.Place(gfx.V(0, -40*(1-fx.Back(fx.Span(age, 0, 0.5)))), 0, 1, 1), fx.Span(age, 0, 0.25))
	in.c.Box(bar.Inset(-6), paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: 18, Line: 3.5, Bevel: 2})
	in.c.Box(bar, paint.BoxStyle{Top: in.c.Ink(), Bottom: paint.PanelDeep, Radius: 12})
	fill := bar.Inset(3)
	fill.W = max(fill.W*min(float32(boss.HP)/float32(boss.MaxHP), fx.Out(fx.Span(age, 0.3, 1.3))), face/2)
	top := paint.Loss
	if boss.Enraged {
		top = paint.GoldDeep
	}
	in.c.Box(fill, paint.BoxStyle{Top: top, Bottom: bossRed.Mix(in.c.Ink(), 0.2), Radius: 9, Gloss: 0.6})
	if below := in.Game.Rules.Monsters.Of(boss.Species).Phase.Below; below > 0 && !boss.Enraged { // a notch marks where its second phase begins
		notch := bar.Inset(3).At(float32(below)/float32(sim.Certain), 0.5)
		in.c.Box(gfx.Centered(notch, 11, height+16), paint.BoxStyle{Top: paint.Cream, Bottom: paint.Gold, Radius: 5, Line: 3})
	}
	in.c.Disc(bar.At(0, 0.5).Sub(gfx.V(12, 0)), face*0.45, paint.BoxStyle{Top: bossRed, Bottom: paint.PanelDeep, Line: 4, Bevel: 4})
	art.MonsterIcon(in.c, monster, gfx.Centered(bar.At(0, 0.5).Sub(gfx.V(12, 6)), face, face))
	in.c.Text(in.c.T(monster.NameKey()), bar.At(0, 0.5).Add(gfx.V(face/2, -1)), paint.TextStyle{Size: 25, MaxWidth: bar.W * 0.55})
	in.c.Text(paint.Short(boss.HP), bar.At(1, 0.5).Sub(gfx.V(14, 1)), paint.TextStyle{Size: 25, Align: paint.Right})
	in.c.Pop()
}
