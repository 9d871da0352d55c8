// Package film cuts a replay into a video: stretches of play, the reveals between them, and
// title cards. Its picture is a function of time, and its sound is mixed from the same shots.
package film

import (
	"sort"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim"
	"mergekeep/sim/highlight"
	"mergekeep/sim/kind"
	"mergekeep/sim/replay"
)

// Film is a list of shots. It never changes once it is cut, so a Projector and a Soundtrack may
// play it on different goroutines.
type Film struct {
	source  *Source
	lengths look.Beats
	speed   int
	shots   []shot
}

type shot struct {
	start, seconds float64
	// tier colours the wipe that leads into it.
	tier    kind.Tier
	subject any // one of those below, or a *reveal.Show
}

type (
	battle struct {
		from, to sim.Tick
		captions []caption
	}
	titleCard struct {
		moment highlight.Moment
		tier   kind.Tier // whose colours it wears
	}
	endCard struct{}
)

const shortestBattle, afterTheFall = 1.5, 0.8

// Stretch is the run between two ticks at a game speed, with the reveal of every chest that was opened in it.
func (s *Source) Stretch(from, to sim.Tick, speed int, lengths look.Beats) *Film {
	f := &Film{source: s, lengths: lengths, speed: speed}
	f.addStretch(from, to, kind.Common)
	return f
}

// Seconds is the film's length.
func (f *Film) Seconds() float64 {
	if len(f.shots) == 0 {
		return 0
	}
	last := f.shots[len(f.shots)-1]
	return last.start + last.seconds
}

func (f *Film) add(subject any, seconds float64, tier kind.Tier) {
	if seconds > 0 {
		f.shots = append(f.shots, shot{f.Seconds(), seconds, tier, subject})
	}
}

func (f *Film) addBattle(from, to sim.Tick, tier kind.Tier) {
	f.add(battle{from, to, f.source.captions(from, to)}, f.clock(to-from)+f.hold(from, to), tier)
}

// addStretch cuts away to each reveal.
func (f *Film) addStretch(from, to sim.Tick, tier kind.Tier) {
	shown := from
	for i := range f.source.openings {
		o := &f.source.openings[i]
		if o.Tick < from || o.Tick > to {
			continue
		}
		cut := max(o.Tick+(o.Due-o.Tick)*sim.Tick(f.speed), shown)
		if f.clock(to-cut) < shortestBattle {
			cut = to
		}
		if f.clock(cut-shown) >= shortestBattle || cut == to {
			f.addBattle(shown, cut, tier)
			shown = cut
		}
		show := o.Show(f.source.replay.Mode, f.lengths)
		f.add(show, float64(show.End()), kind.Common) // the tier is the reveal's to tell
		tier = o.Tier()
	}
	f.addBattle(shown, to, tier)
}

// hold is how long the picture stays after a battle's last tick, for a lost game to play out.
func (f *Film) hold(from, to sim.Tick) float64 {
	if r := f.source.replay; from < to && to == r.Ticks && r.Ending == replay.Over {
		return f.source.game.FallSeconds() + afterTheFall
	}
	return 0
}

// clock is how many seconds of the film some ticks take.
func (f *Film) clock(ticks sim.Tick) float64 { return fx.Seconds(ticks) / float64(f.speed) }

// shotAt gives the index of the shot that is on at a time.
func (f *Film) shotAt(time float64) int {
	return sort.Search(len(f.shots)-1, func(i int) bool { return f.shots[i+1].start > time })
}

// TimeOf gives the time at which a tick of the run is shown, if it is. A tick that a wipe hides
// gives the nearest time in its shot that is clear.
func (f *Film) TimeOf(tick sim.Tick) (float64, bool) {
	for i, sh := range f.shots {
		if b, ok := sh.subject.(battle); ok && tick >= b.from && tick <= b.to {
			age := f.clock(tick - b.from)
			if i > 0 {
				age = max(age, wipeSeconds)
			}
			if i+1 < len(f.shots) {
				age = min(age, sh.seconds-wipeSeconds)
			}
			return sh.start + max(age, 0), true
		}
	}
	return 0, false
}

// Poster is the time of the picture that best stands for the film: just after
// the best highlight in it, or else its middle.
func (f *Film) Poster() float64 {
	const afterPeak = 1.1
	for _, m := range f.source.Moments {
		time, shown := f.TimeOf(m.Peak)
		if !shown {
			continue
		}
		if m.IsChest() {
			for _, sh := range f.shots[f.shotAt(time):] {
				if show, ok := sh.subject.(*reveal.Show); ok {
					burst, _ := show.Telling("burst")
					return sh.start + float64(burst)
				}
			}
		}
		return min(time+afterPeak, f.Seconds())
	}
	return f.Seconds() / 2
}
