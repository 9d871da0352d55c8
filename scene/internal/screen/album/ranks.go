package album

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/profile"
)

// rankPlace sorts a rank into gold, silver or bronze, as the places of a podium: 0, 1 or 2.
func rankPlace(rank int) int { return 2 - min((rank-1)*3/(profile.TopRank-1), 2) }

// drawRank draws a rank's crest if it has been won, and else an empty socket with its number.
func drawRank(ctx *screen.Context, at gfx.Vec2, radius float32, rank int, won bool) {
	if won {
		art.RankIcon(ctx.Canvas, rank, gfx.Centered(at, 2.3*radius, 2.3*radius))
		return
	}
	ctx.Disc(at, radius*0.9, paint.BoxStyle{Top: paint.PanelDeep, Line: 2.5, Inset: 5})
	ctx.Text(paint.Whole(rank), at, paint.TextStyle{Size: radius * 1.2, Color: dimLight.Mix(paint.Lavender, 0.3), Align: paint.Center, MaxWidth: radius * 1.5, Bare: true})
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
