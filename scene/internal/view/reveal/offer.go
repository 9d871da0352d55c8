package reveal

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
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

func (r *relicChest) cues(p *script, tier kind.Tier, play playSound) {
	r.chest.cues(p, tier, play)
	for slot, offered := range r.relics {
		lands := p.reveal + p.lengths.Reveal*(relicLeaves(slot)+relicFlight)
		play(lands, synth.Land, slot)
		play(lands, synth.MedalRing, int(offered.Rarity))
	}
	if p.picked != noPick {
		play(p.collect, synth.Equip, 0)
		play(p.collect, synth.UpgradeChord, int(max(r.relics[p.picked].Rarity, kind.Rare)))
		play(p.collect+p.collectLength*relicDeparts, synth.CardWhoosh, 0)
	}
}

// Choice is where one relic of an offer lies, for a screen's controls.
type Choice struct {
	Card gfx.Rect
	// Button is empty if the frame has no room for one.
	Button gfx.Rect
}

// Choices gives the places of a show's relics. It is empty unless the show has an offer.
func (v *View) Choices(c *paint.Canvas, show *Show) []Choice {
	l := v.layoutOf(c, show)
	choices := make([]Choice, show.traits.choices)
	for slot := range choices {
		choices[slot] = Choice{l.offer.place(slot, l.offer.shape.Whole), l.offer.place(slot, l.offer.shape.Button)}
	}
	return choices
}
