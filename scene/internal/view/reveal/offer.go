package reveal

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/defense"
	"mergekeep/sim/loot"
)

// MostChoices is how many relics one chest can offer.
const MostChoices = defense.OfferSize

// relicChest is the subject of a chest that offers relics. They are its climax: they take the place of
// a hero and the middle of the stage, and the rest of what it held lies in a row below them.
type relicChest struct {
	*chest
	relics  []*defense.Relic
	fielded *Fielded
}

func (r *relicChest) traits() traits {
	t := r.chest.traits()
	t.hero, t.choices, t.collectShare = loot.Card{}, len(r.relics), 1.4
	t.prizeTitle, t.prizeCount, t.pickedTitle = "reveal.choose", 0, "reveal.chosen"
	return t
}

func (r *relicChest) arrange(l *layout) { arrangeOffer(l, len(r.relics), len(r.cards)) }

// move lets the pillar of light die down, so that it does not compete with the relics.
func (r *relicChest) move(now *instant, p *pose) {
	r.chest.move(now, p)
	p.pillar *= 1 - 0.35*now.revealing
}

func (r *relicChest) draw(f *frame, l layer) {
	r.chest.draw(f, l)
	switch l {
	case softLights: // The cards have the tier's colour too, and need a darker ground to stand out from.
		if !f.setting.bare() {
			f.Rect(f.Frame(), f.colors.Shadow.Fade(0.4*fx.InOut(fx.Span(f.revealing, 0, 0.4))))
		}
	case prizeLayer:
		for slot := range r.relics {
			if slot != f.picked {
				r.card(f, slot).draw()
			}
		}
	case overMoney:
		if f.picked != noPick {
			r.card(f, f.picked).draw()
		}
	}
}

func (r *relicChest) warm(f *frame) {
	r.chest.warm(f)
	for slot := range r.relics {
		r.card(f, slot).warm()
	}
}

func (r *relicChest) cues(p cueSheet) cueSheet {
	p = r.chest.cues(p)
	for slot, offered := range r.relics {
		p.add(p.reveal+p.lengths.Reveal*(relicLeaves(slot)+relicFlight), relicCue(synth.RelicDeal, offered))
	}
	if p.picked != noPick {
		p.add(p.collect, relicCue(synth.RelicTaken, r.relics[p.picked]))
		p.play(p.collect+p.collectLength*relicDeparts, synth.CardWhoosh, 0)
	}
	return p
}

// Choice is where one relic of an offer lies, for a screen's controls.
type Choice struct {
	Card gfx.Rect
	// Button is empty if the frame has no room for one.
	Button gfx.Rect
}

// Choice gives the place of a slot's relic in the frame that was drawn last.
func (v *View) Choice(slot int) Choice {
	offer := &v.frame.layout.offer
	return Choice{offer.place(slot, offer.shape.Whole), offer.place(slot, offer.shape.Button)}
}

// PointCue is the sound of the cursor coming onto a slot's relic.
func (s *Show) PointCue(slot int) synth.Cue {
	return relicCue(synth.RelicHover, s.reward.subject.(*relicChest).relics[slot])
}

func relicCue(sound synth.Sound, r *defense.Relic) synth.Cue {
	return synth.Cue{Sound: sound, Step: int(r.Rarity), Relic: r.ID}
}
