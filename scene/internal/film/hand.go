package film

import (
	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim/kind"
	"mergekeep/sim/replay"
)

// show plays the recorded clicks, with long waits trimmed, and clicks on if they run out. An Epic
// or a Legendary is what a clip is for, so it plays in full even if the player skipped it.
func (o *opening) show(lengths look.Beats) *reveal.Show {
	viewing := o.viewing
	if viewing.Skip != nil && o.tier() >= kind.Epic {
		viewing = replay.Viewing{Auto: true}
	}
	h := hand{show: reveal.NewShow(reveal.OfPrize(o.prize, ""), lengths, viewing.Auto)}
	for _, click := range viewing.Clicks {
		if viewing.Skip != nil && *viewing.Skip < click {
			h.skip(*viewing.Skip)
			viewing.Skip = nil
		}
		h.click(inSeconds(click))
	}
	if viewing.Skip != nil {
		h.skip(*viewing.Skip)
	}
	for !h.done() {
		h.click(longAfter)
	}
	return h.show
}

func inSeconds(m replay.Millis) float32 { return float32(m) / 1000 }

// longAfter is a time that no reveal reaches unless it is waiting for a click.
const longAfter = 1e6

// hand gives a show its inputs. Recorded times come in, and less trimmed they are the show's.
type hand struct {
	show          *reveal.Show
	last, trimmed float32
}

// prompted is when the show next asks for a click, or else when it ends.
func (h *hand) prompted() float32 {
	const step = 1.0 / 128
	at := h.last
	for at < h.show.End() && !h.show.Prompting(at) {
		at += step
	}
	return at
}

func (h *hand) done() bool { return h.prompted() >= h.show.End() }

// reach moves on to a recorded time, or as near as patience with the prompt allows.
func (h *hand) reach(recorded, prompted float32) {
	const glance, read = 0.6, 1.5 // at a shut chest, and at the cards
	patience := float32(read)
	if h.show.CanSkip(prompted) {
		patience = glance
	}
	h.last = min(max(recorded-h.trimmed, h.last), prompted+patience)
	h.trimmed = max(h.trimmed, min(recorded, longAfter/2)-h.last)
}

func (h *hand) click(recorded float32) {
	prompted := h.prompted()
	h.reach(recorded, prompted)
	h.last = max(h.last, prompted) // the track rounds its times
	h.show.Click(h.last)
}

func (h *hand) skip(recorded replay.Millis) {
	h.reach(inSeconds(recorded), h.prompted())
	h.show.Skip(h.last)
}
