package theater

import (
	"time"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/kind"
	"mergekeep/sim/replay"
)

// shelf lists the stored runs, newest first.
type shelf struct {
	entrance screen.Entrance
	scroll   ui.Scroll
}

func (s *shelf) Frame(c *screen.Context) {
	c.Mixer.SetMusic(synth.TitleMusic, 0)
	s.entrance.Advance(c)
	c.Wallpaper(gfx.Hex(0xC23B6E), gfx.Hex(0x2B1048))
	body := c.Header(c.T("theater.replays"), &s.entrance, 1760)
	hint := ui.CutBottom(&body, 64, gap)
	c.Prose(c.T("theater.hint"), hint, paint.TextStyle{Size: 26, Color: paint.Cream, Align: paint.Center})
	if runs := c.Runs(); len(runs) > 0 {
		s.drawRuns(c, body, runs)
	} else {
		drawEmpty(c, gfx.Centered(body.Center(), min(body.W, 760), 520))
	}
}

func (s *shelf) drawRuns(c *screen.Context, area gfx.Rect, runs []replay.Stored) {
	const pitch, leastWidth, staggered = 164, 700, 12
	columns := max(1, int(area.W/leastWidth))
	rows := (len(runs) + columns - 1) / columns
	c.Scrolled(ui.Named("replays"), area, &s.scroll, float32(rows)*pitch-screen.Gap, func(page gfx.Rect) {
		for i := range runs {
			order, cell := min(i, staggered), ui.Cell(page, columns, rows, screen.Gap, i)
			if s.entrance.Due(order) && cell.Intersect(area).H > 0 {
				s.entrance.Push(c, order)
				drawTicket(c, i, cell, runs[i])
				c.Pop()
			}
		}
	})
}

// drawTicket is one run: its poster, who played it for what score, and its buttons.
func drawTicket(c *screen.Context, i int, area gfx.Rect, run replay.Stored) {
	const side = 88
	c.Plate(area)
	inside := area.Inset(14)
	drawPoster(c, ui.CutLeft(&inside, inside.H, screen.Gap), run.Summary)
	watch := gfx.Centered(ui.CutRight(&inside, side+20, gap).Center(), side+12, side+12)
	if c.Button(ui.ID{Name: "watch", N: i}, watch, ui.Button{Label: glyph.Play, Color: ui.Green}) {
		c.Open(screen.Theater{File: run.File})
	}
	keepButton(c, ui.ID{Name: "keep", N: i}, gfx.Centered(ui.CutRight(&inside, side-8, gap).Center(), side-8, side-8), run, 0)

	top := ui.CutTop(&inside, inside.H*0.48, 0)
	ui.CutLeft(&top, c.Text(score.Write(run.Mode, int64(run.Score)), top.At(0, 0.5), paint.TextStyle{Size: 54, Color: paint.Cream, Lower: paint.Gold, MaxWidth: top.W / 2}), screen.Gap)
	if key, color := distinction(c, run.Summary); key != "" {
		tag := gfx.R(top.X, top.Center().Y-20, min(c.TextWidth(c.T(key), 24)+30, top.W), 40)
		c.Box(tag, paint.BoxStyle{Top: color, Bottom: paint.Deepen(color), Radius: 14, Line: 3, Gloss: 0.3})
		c.Text(c.T(key), tag.Center(), paint.TextStyle{Size: 24, Align: paint.Center, MaxWidth: tag.W - 16})
	}
	c.Text(c.PlayerName(run.Summary), inside.At(0, 0.24), paint.TextStyle{Size: 30, MaxWidth: inside.W})
	about := modes.Title(c.Canvas, run.Course())
	if run.Date > 0 {
		about += "   " + time.UnixMilli(run.Date).Format(c.T("theater.date"))
	}
	c.Text(about, inside.At(0, 0.78), paint.TextStyle{Size: 24, Color: paint.Lavender, MaxWidth: inside.W})
}

// distinction gives the text key and colour of what sets a run apart, if anything does.
func distinction(c *screen.Context, run replay.Summary) (string, gfx.Color) {
	switch {
	case run.Ending == replay.Unfinished:
		return "theater.unfinished", ui.Violet
	case run.Bot != "":
		return "", gfx.Color{}
	case run.Practice:
		return "menu.custom", ui.Violet
	case run.Score > 0 && int64(run.Score) == c.Profile.BestOn(run.Course()):
		return "theater.best", ui.Red
	case run.Daily:
		return "theater.daily", ui.Blue
	}
	return "", gfx.Color{}
}

// drawPoster shows a run's picture in a light that is richer the better its score.
func drawPoster(c *screen.Context, area gfx.Rect, run replay.Summary) {
	c.Alcove(area, score.Tier(run.Mode, int64(run.Score)))
	c.Glow(area.Center(), area.W/2, area.H/2, paint.Cream.Fade(0.85))
	modes.Named(run.Mode).Poster(c.Canvas, area, run.Seed)
}

func drawEmpty(c *screen.Context, area gfx.Rect) {
	c.Plate(area)
	inside := area.Inset(28)
	picture := ui.CutTop(&inside, 290, screen.Gap)
	c.Sunburst(gfx.Centered(picture.Center(), 1.2*picture.H, 1.2*picture.H), paint.Lavender)
	art.TowerIcon(c.Canvas, art.Tower{Attribute: kind.Water, Level: 5, Star: 1}, picture)
	c.Text(c.T("theater.none"), ui.CutTop(&inside, 64, 0).Center(), paint.TextStyle{Size: 50, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center, MaxWidth: inside.W})
	c.Prose(c.T("theater.none_about"), inside, paint.TextStyle{Size: 30, Align: paint.Center})
}
