package defense

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// waveCard is the HUD's card that tells what is coming.
type waveCard struct{ shared }

// forecast is what the wave card tells: where the run stands, and what comes next.
type forecast struct {
	title, countdown string
	progress         float32
	bossAt           float32        // along the bar, or 0 if no boss is still to come
	coming           [3]art.Monster // as many as have a level
	details          string
}

func (w *waveCard) siegeForecast() forecast {
	c, rules, status := w.ctx, &w.game.Rules.Waves, w.game.Waves()
	next, length := status.Next, float32(rules.Length.Ticks())
	f := forecast{
		title:     c.T("defense.wave", status.Number),
		countdown: c.T("defense.next_in", countdown(status.NextIn)),
		progress:  1 - float32(status.NextIn)/length,
		coming: [...]art.Monster{
			{Level: next.BossLevel, Star: next.BossStar, Boss: true}, w.walker(next.TopLevel), w.walker(next.SwarmLevel),
		},
		details: c.T("defense.wave_tip", status.Number+1, next.Swarm*len(rules.SwarmsAt), next.SwarmLevel, next.Regulars, next.TopLevel, next.BossLevel, rules.Victory),
	}
	if status.BossIn > 0 {
		f.bossAt = float32(rules.BossAt.Ticks()) / length
	}
	return f
}

// campaignForecast has no monsters, since drawNextWaves shows them.
func (w *waveCard) campaignForecast() forecast {
	c, rules, status := w.ctx, w.game.Rules, w.game.Waves()
	length := float32(rules.WaveLength())
	f := forecast{
		title:     c.T("siege.wave_of", status.Number, rules.VictoryWave()),
		countdown: countdown(status.NextIn),
		progress:  1 - float32(status.NextIn)/length,
		details:   c.T("siege.wave_tip", status.Number, lore.SpeciesName(c.Canvas, w.game.Campaign.Plans[0].Boss), rules.VictoryWave()),
	}
	if status.Number > rules.VictoryWave() {
		f.title = c.T("defense.wave", status.Number)
	}
	if status.BossIn > 0 {
		f.bossAt = float32(rules.Campaign.BossAt.Ticks()) / length
	}
	return f
}

func (w *waveCard) classicForecast() forecast {
	c, g := w.ctx, w.game
	trickle, top := g.Rules.Trickle, g.TopLevel()
	toCome := trickle.PerLevel - g.Spawner.Regulars%trickle.PerLevel
	wait := sim.Tick(toCome-1)*trickle.Interval.Ticks() + max(g.Spawner.Due-g.Tick, 0)
	next := w.walker(top + 1)
	if g.Rules.Enemies.KindAt(top+1) == defense.Boss {
		next = art.Monster{Level: top + 1, Star: 1, Boss: true}
	}
	return forecast{
		title:     c.T("defense.threat", top),
		countdown: c.T("defense.next_in", countdown(wait)),
		progress:  1 - float32(wait)/float32(sim.Tick(trickle.PerLevel)*trickle.Interval.Ticks()),
		coming:    [3]art.Monster{next},
		details:   c.T("defense.threat_tip", top, trickle.PerLevel),
	}
}

// walker is the ordinary enemy of a level, or of the level below if that one is a boss's.
func (w *waveCard) walker(level int) art.Monster {
	enemies := &w.game.Rules.Enemies
	if enemies.KindAt(level) == defense.Boss {
		level--
	}
	return art.Monster{Level: level, Star: 1, Speeder: enemies.KindAt(level) == defense.Speeder}
}

func countdown(ticks sim.Tick) string {
	return paint.GameClock(ticks + sim.TicksPerSecond - 1)
}

func (w *waveCard) draw(area gfx.Rect) {
	const leastForWords = 250
	c := w.ctx
	var f forecast
	switch {
	case w.game.Rules.HasRoads():
		f = w.campaignForecast()
		w.drawNextWaves(w.layout.forecast)
	case w.game.Waves().Number > 0:
		f = w.siegeForecast()
	default:
		f = w.classicForecast()
	}
	c.Readout(area)
	explain(c, ui.Named("wave"), area, func() string { return f.details })

	inside := area.Inset(10)
	for i, monster := range f.coming {
		if monster.Level == 0 || i > 0 && inside.W-inside.H < leastForWords {
			break
		}
		drawComing(c, monster, ui.CutRight(&inside, inside.H, 4))
	}
	inside = gfx.R(inside.X+8, inside.Y, inside.W-14, inside.H-2)
	title := ui.CutTop(&inside, inside.H*0.6, 2)
	used := c.Text(f.countdown, title.At(1, 0.52), paint.TextStyle{Size: c.SmallText(), Color: paint.Lavender, Align: paint.Right, MaxWidth: title.W * 0.46})
	c.Text(f.title, title.At(0, 0.48), paint.TextStyle{Size: 36, Color: paint.Cream, Lower: paint.Gold, MaxWidth: title.W - used - 8})
	c.Bar(inside, f.progress, ui.Blue)
	if f.bossAt > 0 {
		c.Text(glyph.Skull, inside.At(f.bossAt, 0.5), paint.TextStyle{Size: 32, Color: paint.Cream, Lower: paint.Loss, Align: paint.Center})
	}
}

// drawComing is the portrait of an enemy that the next wave brings, with its level.
func drawComing(c *screen.Context, monster art.Monster, area gfx.Rect) {
	drawMonsterPortrait(c, monster, area)
	c.Text(paint.Short(int64(monster.Level)), area.At(0.98, 0.86), paint.TextStyle{Size: c.SmallText(), Align: paint.Right, MaxWidth: area.W})
}

func drawMonsterPortrait(c *screen.Context, monster art.Monster, area gfx.Rect) {
	color := screen.Slate
	if monster.Boss {
		color = ui.Red
	}
	c.Box(area, paint.BoxStyle{Top: paint.Deepen(color), Bottom: color.Mix(gfx.White, 0.3), Radius: area.H * 0.23, Line: 3, Inset: 8})
	art.MonsterIcon(c.Canvas, monster, area.Inset(area.H*0.05))
}
