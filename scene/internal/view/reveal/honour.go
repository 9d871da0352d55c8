package reveal

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/kind"
)

// honour is what the subjects that pay nothing have in common: they stay afloat, show an info panel
// beside them, and shrink away when they are collected. Such a subject embeds it.
type honour struct {
	panel panel
}

// honourTraits gives the traits that every honour shares, with one honour's text keys and shadow.
func honourTraits(title, openPrompt, prizeTitle string, shadowWidth float32) traits {
	return traits{
		title: title, openPrompt: openPrompt, prizeTitle: prizeTitle, collectPrompt: "reveal.prompt_continue",
		shadowWidth: shadowWidth, collectShare: 0.3, chargeStill: 0.8,
	}
}

func (h *honour) info() *panel { return &h.panel }

func (h *honour) arrange(*layout) {}

func (h *honour) warm(*frame) {}

func (h *honour) move(now *instant, p *pose) {
	p.scale *= 1 - fx.Back(fx.In(now.collecting))*0.999 // A scale of exactly 0 would leave it no normals.
}

func (h *honour) draw(f *frame, l layer) {
	switch {
	case l == behindModel && f.finalTier == kind.Legendary: // It is its own hero, so the stardust circles it.
		f.Push(gfx.Identity(), 1-f.collecting)
		drawStardust(f, f.camera.spot, f.since(f.reveal))
		f.Pop()
	case l == prizeLayer:
		h.panel.draw(f)
	}
}

func (h *honour) cues(p cueSheet) cueSheet {
	p.play(p.reveal+p.lengths.Reveal*gainsPop, synth.CardPop, 2)
	p.play(p.collect, synth.CardWhoosh, 0)
	if len(h.panel.figures) > 0 {
		countingCues(&p, figuresRoll, gainsPop)
	}
	return p
}

// afterglow falls from 1 to 0 as an honour that turned to light at the burst takes its colours back.
func afterglow(now *instant) float32 { return 1 - fx.InOut(fx.Span(now.sinceBurst, 0.1, 0.6)) }
