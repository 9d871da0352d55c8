package reveal

import "mergekeep/scene/internal/fx"

// noPick stands for the slot of a relic that has not been picked.
const noPick = -1

// HasOffer reports whether the show ends in a pick of relics.
func (s *Show) HasOffer() bool { return s.traits.choices > 0 }

// Choices is how many relics it offers.
func (s *Show) Choices() int { return s.traits.choices }

// Choosing reports whether an offer is waiting for its pick, which is exactly when Pick acts.
func (s *Show) Choosing(time float32) bool {
	return s.HasOffer() && s.pickTime == never && time >= s.plan(time).settle
}

// Pick takes the relic in a slot, counted from 0, and reports whether it could.
func (s *Show) Pick(time float32, slot int) bool {
	if !s.Choosing(time) || slot < 0 || slot >= s.traits.choices {
		return false
	}
	s.picked, s.pickTime = slot, time
	return true
}

// pointedAt stands in for the cursor in a show that is only watched: the relic rises just before it is picked.
func (s *Show) pointedAt(time float32) (pointed [MostChoices]float32) {
	const ahead, rise = 0.55, 0.15 // seconds
	if s.pickTime != never {
		start := max(s.pickTime-ahead, s.Settles())
		pointed[s.picked] = fx.Out(fx.Span(time, start, start+rise))
	}
	return pointed
}
