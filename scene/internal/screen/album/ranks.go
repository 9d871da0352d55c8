package album

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/profile"
)

// rankPlace sorts a rank into gold, silver or bronze, as the places of a podium: 0, 1 or 2.
func rankPlace(rank int) int { return 2 - min((rank-1)*3/(profile.TopRank-1), 2) }

// drawRank draws a rank's number on a stud, which is of metal if the rank has been won.
func drawRank(ctx *screen.Context, at gfx.Vec2, radius float32, rank int, won bool) {
	style := paint.TextStyle{Size: radius * 1.2, Align: paint.Center, MaxWidth: radius * 1.5}
	if won {
		metal := gfx.Hex([...]uint32{0xFFC21F, 0xA9BDEE, 0xE8873C}[rankPlace(rank)])
		ctx.Disc(at, radius, paint.BoxStyle{Top: paint.Lighten(metal), Bottom: paint.Deepen(metal), Line: 3.5, Bevel: 3, Gloss: 0.2})
	} else {
		ctx.Disc(at, radius*0.9, paint.BoxStyle{Top: paint.PanelDeep, Line: 2.5, Inset: 5})
		style.Color, style.Bare = dimLight.Mix(paint.Lavender, 0.3), true
	}
	ctx.Text(paint.Whole(rank), at, style)
}

// drawLadder draws every rank in a row, lit up to the best that has been won.
func drawLadder(ctx *screen.Context, area gfx.Rect, best int) {
	stud := func(rank int) gfx.Rect { return ui.Cell(area, profile.TopRank, 1, 0, rank-1) }
	ctx.Line(stud(1).Center(), stud(profile.TopRank).Center(), 12, paint.BoxStyle{Top: paint.PanelDeep, Line: 2.5})
	if best > 1 {
		ctx.Line(stud(1).Center(), stud(best).Center(), 12, paint.BoxStyle{Top: paint.Gold, Line: 2.5})
	}
	for rank := profile.TopRank; rank >= 1; rank-- {
		drawRank(ctx, stud(rank).Center(), stud(rank).W*either[float32](rank == best, 0.58, 0.42), rank, rank <= best)
	}
}
