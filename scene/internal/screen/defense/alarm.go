package defense

import (
	"slices"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
)

// warnOfUnopposedBoss says so when a boss stands at the gate out of every tower's range, since it would bring the castle down unhurt.
func (s *Screen) warnOfUnopposedBoss() {
	if s.playing() && !s.grip.dragging() && !s.spells.aiming && bossIsUnopposed(s.game) {
		c := s.ctx
		c.PushScale(gfx.V(c.Size.X/2, s.layout.captionY), 1+0.04*breath(c), 1)
		drawCaption(c, s.layout.captionY, paint.Format("%s %s", glyph.Warning, c.T("siege.boss_unopposed")), paint.Loss)
		c.Pop()
	}
}

func bossIsUnopposed(g *defense.Game) bool {
	for i := range g.Enemies {
		boss := &g.Enemies[i]
		if boss.Kind != defense.Boss || !boss.AtGate {
			continue
		}
		if !slices.ContainsFunc(g.Field, func(t defense.Tower) bool { return t.Pos.Within(g.Stats(&t).Range, boss.Pos) }) {
			return true
		}
	}
	return false
}
