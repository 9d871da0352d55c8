package opening

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
)

// haul shows, a page at a time, the rewards that one press has collected. It needs no further
// press: each page stays for as long as it takes to read, unless the player moves on sooner.
type haul struct {
	unread []reveal.Reward
	total  int
	age    float32 // of the page, in seconds
}

// frame plays and draws the page, and reports whether the last one is over.
func (h *haul) frame(ctx *screen.Context) bool {
	const leastSeconds, secondsPerTile = 2, 0.8
	page := h.unread[:min(len(h.unread), reveal.HaulPage)]
	before := h.age
	h.age += min(ctx.Delta, longestStep)
	for i := range page {
		if lands := reveal.TileStagger * float32(i); before <= lands && lands < h.age {
			ctx.Play(synth.Cue{Sound: synth.CardPop, Step: i})
		}
	}
	reveal.DrawHaul(ctx.Canvas, page, h.total, h.age)

	left := 1 - h.age/(leastSeconds+secondsPerTile*float32(len(page)))
	prompt := gfx.V(ctx.Size.X/2, ctx.Size.Y-80)
	ctx.Text(ctx.T("reveal.prompt_continue"), prompt, paint.TextStyle{Size: 46, Align: paint.Center, Color: gfx.White, Lower: paint.Cream})
	ctx.Bar(gfx.Centered(prompt.Add(gfx.V(0, 50)), 380, 20), max(left, 0), ui.Amber)
	// The second half of a double click must not sweep away tiles that have yet to land.
	landed := h.age > reveal.TileStagger*float32(len(page))+0.35
	if pressed := advancePressed(ctx) || ctx.KeyPressed(gfx.KeyEscape); pressed && landed || left <= 0 {
		h.unread, h.age = h.unread[len(page):], 0
	}
	return len(h.unread) == 0
}
