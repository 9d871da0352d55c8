package theater

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/scene/internal/view/spectacle"
	"mergekeep/sim/defense"
)

// drawRelics lines the player's relics up where the field has room, and explains the one under the cursor.
func (s *Screen) drawRelics(g *defense.Game) {
	const side, bossBar = 58, 720
	c, stage := s.ctx, s.layout.stage
	strip := gfx.R(margin, stage.Y, (stage.W-bossBar)/2, side)
	if c.Portrait() {
		strip = gfx.R(4, stage.Y+side+margin, side, stage.H-2*(side+margin))
	}
	spectacle.DrawRelics(c.Canvas, g, strip)
	for i := range g.Relics {
		id, area := ui.ID{Name: "relic", N: i}, spectacle.RelicPlace(strip, i, len(g.Relics))
		if c.Region(id, area).Hovered {
			words := lore.Relic(c.Canvas, g.Rules.Relic(g.Relics[i].Relic))
			c.Tooltip(id, area, paint.Format("%s\n%s", words.Name, words.Text))
		}
	}
}
