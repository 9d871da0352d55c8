package album

import (
	"slices"

	"mergekeep/assets/model/trophy"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/scene/internal/view/modes"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
)

// recordShelves leads with Siege's maps. An older season is listed only if the player has a record in it.
func recordShelves(p *profile.Profile, portrait bool) ([]shelf, thing) {
	maps := shelf{title: "menu.siege", uncounted: true, tier: kind.Legendary, columns: 3, height: either[float32](portrait, 250, 260)}
	others := shelf{title: "album.other_modes", uncounted: true, tier: kind.Rare, columns: either(portrait, 2, 3), height: either[float32](portrait, 140, 118)}
	totals := shelf{title: "album.totals", uncounted: true, tier: kind.Epic, columns: others.columns, height: others.height}
	for _, m := range mode.All {
		for _, v := range screen.OfficialVenues(m.Name) {
			own, _ := mode.Named(v.Course.Mode)
			switch course := courseRecord(v.Course); {
			case v.Map != nil:
				maps.things = append(maps.things, mapRecord{v.Course, v.Map, landscape.ThemeOf(v.Map)})
			case slices.Contains(others.things, thing(course)):
			case v.Course.SeasonNumber() == own.Season || course.found(p):
				others.things = append(others.things, course)
			}
		}
	}
	for i := range tallies {
		totals.things = append(totals.things, &tallies[i])
	}
	shelves := []shelf{maps, others, totals}
	return shelves, latestFound(shelves, []string{p.LastChoice().Map.String()})
}

// mapRecord is the records of one of Siege's maps, one for each rank.
type mapRecord struct {
	course mode.Course
	ground *defense.Map
	theme  profile.Theme
}

func (m mapRecord) id() ui.ID { return ui.Named(m.ground.Name) }

func (m mapRecord) bestAt(p *profile.Profile, rank int) int64 {
	m.course.Rank = rank
	return p.BestOn(m.course)
}

func (m mapRecord) bestRank(p *profile.Profile) int { return p.BestRankOn(m.theme) }

func (m mapRecord) longest(p *profile.Profile) (best int64) {
	for rank := 1; rank <= profile.TopRank; rank++ {
		best = max(best, m.bestAt(p, rank))
	}
	return best
}

func (m mapRecord) found(p *profile.Profile) bool { return m.longest(p) > 0 }

func (m mapRecord) drawTile(ctx *screen.Context, area gfx.Rect) {
	inside := drawNamedNiche(ctx, area, kind.Legendary, m.found(ctx.Profile), lore.MapName(ctx.Canvas, m.ground.Name)).Inset(-4)
	foot := ui.CutBottom(&inside, 52, 2)
	landscape.Sketch(ctx.Canvas, m.ground, inside, 10)
	if rank := m.bestRank(ctx.Profile); rank > 0 {
		drawRank(ctx, foot.At(0, 0.5).Add(gfx.V(28, -8)), 30, rank, true)
	}
	drawValue(ctx, foot.Center(), paint.TextStyle{Size: 44, Align: paint.Center, MaxWidth: foot.W - 100}, scoreText(m.course, m.longest(ctx.Profile)))
}

// exhibit is a cup in the metal of the best rank won.
func (m mapRecord) exhibit(p *profile.Profile) exhibit {
	rank := m.bestRank(p)
	return exhibit{mesh: trophy.Cup(rankPlace(max(rank, 1))), hidden: rank == 0}
}

func (m mapRecord) caption(ctx *screen.Context) caption {
	return caption{name: modes.Title(ctx.Canvas, m.course), tier: kind.Legendary}
}

const rankRowHeight = 62

func (mapRecord) footerHeight(*screen.Context) float32 { return 40 + profile.TopRank/2*rankRowHeight }

// drawFooter lists the longest run at each rank, down two columns.
func (m mapRecord) drawFooter(ctx *screen.Context, area gfx.Rect) {
	const rows = profile.TopRank / 2
	p := ctx.Profile
	ctx.Text(ctx.T("album.by_rank"), ui.CutTop(&area, 40, 0).At(0.5, 0.42), paint.TextStyle{Size: 26, Color: paint.Cream, Align: paint.Center, MaxWidth: area.W})
	for i := range profile.TopRank {
		rank, cell := i+1, ui.Cell(area, 2, rows, 8, i%rows*2+i/rows)
		ctx.Well(cell, cell.H)
		drawRank(ctx, ui.CutLeft(&cell, cell.H, 0).Center(), cell.H*0.46, rank, rank <= m.bestRank(p))
		if best := m.bestAt(p, rank); best > 0 {
			drawValue(ctx, cell.Center(), paint.TextStyle{Size: 34, Align: paint.Center, MaxWidth: cell.W}, scoreText(m.course, best))
		} else {
			ctx.Text(either(rank > p.OpenRank(), glyph.Lock, "–"), cell.Center(), paint.TextStyle{Size: 26, Color: dimLight, Align: paint.Center, Bare: true})
		}
	}
}

// courseRecord is the best score on a course that has no ranks.
type courseRecord mode.Course

func (c courseRecord) id() ui.ID { return ui.ID{Name: paint.Format("record-%s", c.Mode), N: c.Season} }

func (c courseRecord) found(p *profile.Profile) bool { return p.BestOn(mode.Course(c)) > 0 }

func (c courseRecord) figure(ctx *screen.Context) figure {
	course := mode.Course(c)
	return figure{modes.Title(ctx.Canvas, course), ctx.T(paint.Format("album.best_%s", c.Mode)), scoreText(course, ctx.Profile.BestOn(course))}
}

func (c courseRecord) drawPicture(ctx *screen.Context, area gfx.Rect) {
	modes.Named(c.Mode).Trophy(ctx.Canvas, area)
}

func (c courseRecord) drawTile(ctx *screen.Context, area gfx.Rect) {
	c.drawPicture(ctx, c.figure(ctx).drawTile(ctx, area, kind.Rare))
}

func (c courseRecord) caption(ctx *screen.Context) caption {
	return caption{name: c.figure(ctx).name, tier: kind.Rare}
}

func (courseRecord) footerHeight(*screen.Context) float32 { return figureHeight }

func (c courseRecord) drawFooter(ctx *screen.Context, area gfx.Rect) {
	c.figure(ctx).drawLarge(ctx, area)
}

// tally is a count that only ever rises. Its words are the texts album.KEY and album.KEY_about.
type tally struct {
	key     string
	count   func(*profile.Profile) int64
	picture func(*screen.Context, gfx.Rect)
}

var tallies = []tally{
	{"streak", func(p *profile.Profile) int64 { return int64(p.Daily.Best) }, func(ctx *screen.Context, in gfx.Rect) { art.CalendarIcon(ctx.Canvas, in) }},
	{"highest_level", func(p *profile.Profile) int64 { return int64(p.HighestLevel) }, func(ctx *screen.Context, in gfx.Rect) {
		art.TowerIcon(ctx.Canvas, art.Tower{Attribute: kind.Power, Level: max(ctx.Profile.HighestLevel, 1), Star: 1}, in)
	}},
	{"opened", func(p *profile.Profile) int64 { return p.Opened }, func(ctx *screen.Context, in gfx.Rect) { art.ChestIcon(ctx.Canvas, kind.Legendary, in) }},
}

func (t *tally) id() ui.ID { return ui.Named(t.key) }

func (t *tally) found(p *profile.Profile) bool { return t.count(p) > 0 }

func (t *tally) figure(ctx *screen.Context) figure {
	value := either(t.found(ctx.Profile), paint.Short(t.count(ctx.Profile)), "")
	return figure{ctx.T(paint.Format("album.%s", t.key)), ctx.T(paint.Format("album.%s_about", t.key)), value}
}

func (t *tally) drawPicture(ctx *screen.Context, area gfx.Rect) { t.picture(ctx, area) }

func (t *tally) drawTile(ctx *screen.Context, area gfx.Rect) {
	t.picture(ctx, t.figure(ctx).drawTile(ctx, area, kind.Epic))
}

func (t *tally) caption(ctx *screen.Context) caption {
	return caption{name: t.figure(ctx).name, tier: kind.Epic}
}

func (*tally) footerHeight(*screen.Context) float32 { return figureHeight }

func (t *tally) drawFooter(ctx *screen.Context, area gfx.Rect) { t.figure(ctx).drawLarge(ctx, area) }

// scoreText is "" if there is no score.
func scoreText(course mode.Course, best int64) string {
	return either(best > 0, score.Write(course.Mode, best), "")
}
