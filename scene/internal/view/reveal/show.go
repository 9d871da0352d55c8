package reveal

import "mergekeep/scene/internal/look"

// Show is one reward being revealed. It holds only what the player did and when, so any time of
// it can be drawn, in any order. Times are seconds from its first frame.
type Show struct {
	reward  Reward
	traits  traits
	lengths look.Beats
	auto    bool
	clicks  []float32
	skip    float32
	// picked is the slot of an offer that was taken at pickTime.
	picked     int
	pickTime   float32
	unattended bool
}

// NewShow starts a reveal. In auto pace one click plays everything; otherwise each click advances it.
func NewShow(reward Reward, lengths look.Beats, auto bool) *Show {
	return &Show{reward: reward, traits: reward.subject.traits(), lengths: lengths, auto: auto, skip: never, pickTime: never}
}

// Unattended is a reveal in auto pace that clicks for itself, as an export does.
func Unattended(reward Reward, lengths look.Beats) *Show {
	s := NewShow(reward, lengths, true)
	s.unattended = true
	s.Click(lengths.Idle)
	s.Pick(s.Settles()+lengths.Settle, int(reward.seed%uint64(max(s.traits.choices, 1))))
	return s
}

// Reward is what the show reveals.
func (s *Show) Reward() *Reward { return &s.reward }

// Prompting reports whether the prompt shows, which is exactly when a click acts.
func (s *Show) Prompting(time float32) bool { return s.plan(time).prompting(time) }

func (p script) prompting(time float32) bool { return time >= p.prompt && time < p.collect }

// Click advances the show if the prompt shows. Times must not go back from one input to the next.
func (s *Show) Click(time float32) {
	if s.Prompting(time) {
		s.clicks = append(s.clicks, time)
	}
}

// CanSkip reports whether the cards have yet to settle.
func (s *Show) CanSkip(time float32) bool { return time < s.plan(time).settle }

// Skip jumps to the settled cards.
func (s *Show) Skip(time float32) {
	if !s.CanSkip(time) {
		return
	}
	// A click at the same instant came before the skip, and must not collect.
	for len(s.clicks) > 0 && s.clicks[len(s.clicks)-1] >= time {
		s.clicks = s.clicks[:len(s.clicks)-1]
	}
	s.skip = time
}

// Settles is when the cards come to rest, given the inputs so far.
func (s *Show) Settles() float32 { return s.plan(never / 2).settle }

// End is when the show is over, given the inputs so far. It is huge while it waits for a click.
func (s *Show) End() float32 { return s.plan(never / 2).end }

// Beats names the moments that Telling knows, in order.
func Beats() []string {
	return []string{"idle", "upgrade", "charge", "burst", "hero", "reveal", "settle", "collect"}
}

// Telling is the most telling time of a beat of an Unattended show. A reward without that beat
// gives the nearest thing to it, and false.
func (s *Show) Telling(beat string) (float32, bool) {
	p, l := s.plan(never/2), s.lengths
	switch beat {
	case "upgrade":
		if s.reward.tier == 0 {
			return p.charge, false
		}
		return p.upgrades[s.reward.tier-1] + l.Upgrade*(landsAt+0.27), true
	case "charge":
		return p.charge + l.Charge*s.traits.chargeStill, true
	case "burst":
		return p.burst + l.Burst*0.36, true
	case "hero":
		if !s.traits.hasHero() {
			return p.settle, false
		}
		return p.hero + l.Hero*0.7, true
	case "reveal":
		return p.reveal + l.Reveal*0.6, true
	case "settle":
		return p.settle + l.Settle*0.6, true
	case "collect":
		return p.collect + p.collectLength*0.4, true
	}
	return 0, beat == "idle"
}
