package scores

import (
	"cmp"
	"hash/crc32"

	"mergekeep/assets/model/trophy"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/score"
	"mergekeep/sim/board"
	"mergekeep/sim/kind"
)

// step is one place of the podium. Its lengths are in the side steps' radii.
type step struct {
	across   float32 // from the middle
	radius   float32
	tenths   int     // its height, in tenths of its own radius
	champion float32 // the side of the tower that stands on it
	level    int     // that tower's
	metal    gfx.Color
}

var steps = [trophy.Places]step{
	{0, 1.2, 15, 2.45, 15, paint.Gold},
	{-2.32, 1, 14, 2.05, 8, gfx.Hex(0xB9C9EE)},
	{2.32, 1, 12, 1.95, 3, gfx.Hex(0xE08A45)},
}

// The podium's size, with its champions and their names.
const podiumWidth, podiumHeight = 7.1, 5.6

func (s *scores) drawPodium(ctx *screen.Context, area gfx.Rect) {
	tier := kind.Legendary
	if s.period == today {
		tier = kind.Epic
	}
	colors := ctx.Look.Tier(tier)
	ctx.Alcove(area, tier)
	area = area.Inset(4)
	unit := min(area.W/podiumWidth, area.H/podiumHeight)
	ground := area.At(0.5, 1).Add(gfx.V(0, -unit*0.85))
	ctx.PushClip(area)
	ctx.Sunburst(gfx.Centered(ground.Add(gfx.V(0, -unit*2.7)), area.W*1.15, area.W*1.15), colors.Light)
	ctx.Pop()
	drawStage(ctx, area, ground.Y-unit*0.55, colors.Shadow)
	ctx.Shadow(ground.Add(gfx.V(0, unit*0.08)), unit*3.5, unit*0.5, ctx.Ink().Fade(0.45))
	for place := len(steps) - 1; place >= 0; place-- {
		s.drawStep(ctx, place, ground.Add(gfx.V(steps[place].across*unit, 0)), unit)
	}
	if len(s.standing.Rows) > 0 {
		ctx.Glitter(gfx.Centered(ground.Add(gfx.V(0, -unit*3)), unit*3.4, unit*2.4), uint64(tier), colors.Light)
	}
}

// drawStage lays a carpet from a height down, and hangs bunting across the upper corners.
func drawStage(ctx *screen.Context, area gfx.Rect, horizon float32, shade gfx.Color) {
	carpet := gfx.R(area.X, horizon, area.W, area.Y+area.H-horizon)
	ctx.Box(carpet, paint.BoxStyle{Top: gfx.Hex(0xD42A56), Bottom: shade.Mix(gfx.Hex(0x8A1448), 0.6), Radius: 18})
	ctx.Box(gfx.R(area.X-4, horizon-8, area.W+8, 24), paint.BoxStyle{Top: paint.Gold, Bottom: paint.GoldDeep, Radius: 4, Line: 4, Gloss: 0.3})
	ctx.PushClip(area)
	art.Bunting(ctx.Canvas, area, area.W*0.062)
	ctx.Pop()
}

func (s *scores) drawStep(ctx *screen.Context, place int, foot gfx.Vec2, unit float32) {
	step := steps[place]
	top, banner := art.PodiumStep(ctx.Canvas, place, step.tenths, foot, unit*step.radius)
	ctx.Text(paint.Whole(place+1), banner, paint.TextStyle{Size: unit * step.radius * 0.62, Lower: paint.Lighten(step.metal), Align: paint.Center})
	side := step.champion * unit
	stand := gfx.R(top.X-side/2, top.Y+unit*0.2-side, side, side)
	if place >= len(s.standing.Rows) {
		ctx.Shadow(top, unit*0.5, unit*0.13, ctx.Ink().Fade(0.35))
		ctx.Text("?", stand.At(0.5, 0.55), paint.TextStyle{Size: side * 0.6, Color: paint.Cream, Lower: step.metal, Align: paint.Center})
		return
	}
	row := s.standing.Rows[place]
	whole := gfx.R(foot.X-unit, stand.Y, 2*unit, foot.Y+unit*0.7-stand.Y)
	offered := s.watch(ctx, ui.ID{Name: "podium", N: place}, whole, row)

	// The third drops onto its step first, and the winner last.
	age := s.page.Age - 0.16*float32(len(steps)-1-place)
	ctx.PushMotion(landing(ctx, top, unit, age, offered), fx.Span(age, 0, 0.08))
	art.TowerIcon(ctx.Canvas, art.Tower{Attribute: mascot(row), Level: step.level, Star: len(steps) - place}, stand)
	ctx.Pop()

	ctx.Push(gfx.Identity(), fx.Span(age, 0, 0.2))
	ctx.Text(score.Rolling(s.course(ctx).Mode, row.Score, s.page.Filled()), gfx.V(top.X, stand.Y-unit*0.22), paint.TextStyle{
		Size: unit * 0.25 * step.champion, Lower: paint.Lighten(step.metal), Align: paint.Center, MaxWidth: 2 * unit,
	})
	plate := gfx.Centered(foot.Add(gfx.V(0, unit*0.45)), 2.2*unit, max(unit*0.5, 48))
	ctx.Nameplate(plate, elide(ctx.Canvas, nameOf(ctx, row), plate.W-plate.H*1.2, smallest), step.metal)
	s.drawProof(ctx, plate.At(1, 0).Add(gfx.V(-14, -6)), row.Proof)
	ctx.Pop()
}

// landing drops a champion onto its feet, where it squashes and then breathes, or hops if it is eager.
func landing(ctx *screen.Context, feet gfx.Vec2, unit, age float32, eager bool) gfx.Transform {
	const fall, rebound = 0.2, 0.6
	if ctx.Comfort.ReducedMotion {
		return gfx.Identity()
	}
	lift := 0.8 * (1 - fx.In(fx.Span(age, 0, fall)))
	if eager {
		lift += 0.12 * fx.Arch(fx.Fract(age*2.5))
	}
	squash := 0.2*fx.Wobble((age-fall)/rebound, 2) + 0.012*fx.Sin(age*2.6)
	return gfx.Place(feet.Add(gfx.V(0, -lift*unit)), 0, 1+squash, 1-squash).Mul(gfx.Place(feet.Mul(-1), 0, 1, 1))
}

// mascot gives each stored run, and online each name, the same tower on every board.
func mascot(row board.Row) kind.Attribute {
	return kind.Water + kind.Attribute(crc32.ChecksumIEEE([]byte(cmp.Or(row.File, row.Name)))%(kind.AttributeCount-1))
}

// drawProof pins a tick on a verified online score, and a spinner on any that is being checked.
// A local score needs no tick, since it is listed only if it verifies.
func (s *scores) drawProof(ctx *screen.Context, at gfx.Vec2, proof board.Proof) {
	switch {
	case proof == board.Verified && s.source == online:
		ctx.Notch(at, glyph.Check, ui.Green)
	case proof == board.Checking:
		drawSpinner(ctx, at, 16)
	}
}

func drawSpinner(ctx *screen.Context, at gfx.Vec2, radius float32) {
	ctx.Ring(at, radius, paint.RingStyle{Color: ctx.Ink(), Width: radius * 0.7})
	ctx.Push(gfx.Place(at, fx.Tau*fx.Fract(float32(ctx.Now)), 1, 1), 1)
	ctx.Ring(gfx.Vec2{}, radius, paint.RingStyle{Color: paint.TimeCyan, Width: radius * 0.36, Gap: 0.35})
	ctx.Pop()
}
