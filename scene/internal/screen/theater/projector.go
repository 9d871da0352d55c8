package theater

import (
	"math"
	"sort"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/view/rewatch"
	"mergekeep/scene/internal/view/spectacle"
	"mergekeep/sim"
	"mergekeep/sim/highlight"
	"mergekeep/sim/replay"
)

// projector keeps a game and its view at any tick of a replay.
type projector struct {
	replay *replay.Replay
	view   spectacle.View

	// The scout goes ahead, proving the replay and mapping it. The player never passes it.
	tape    *replay.Tape
	scout   *replay.Player
	scanned bool
	outline outline
	finder  highlight.Finder
	// moments are known once the whole replay has proved true.
	moments []highlight.Moment
	chests  rewatch.Finder
	// openings are the reveals that the scout has found. Those due by revealedUntil are behind the playhead.
	openings      []rewatch.Opening
	revealedUntil sim.Tick

	player  *replay.Player
	between float64 // how far the next tick has come due
	clock   float64 // the view's presentation time, which stands still in a pause
}

func newProjector(r *replay.Replay) (*projector, error) {
	scout, err := replay.Play(r, rules.Carried)
	if err != nil {
		return nil, err
	}
	p := &projector{replay: r, view: spectacle.Of(scout.Game()).NewView(), tape: replay.NewTape(scout), scout: scout, outline: outline{length: max(r.Ticks, 1)}}
	p.seek(0)
	return p, nil
}

func (p *projector) game() replay.Simulation { return p.player.Game() }

// scan moves the scout by some commands and steps.
func (p *projector) scan(moves int) {
	for ; moves > 0 && !p.scanned; moves-- {
		if p.scanned = !p.tape.Scan(); !p.scanned {
			spectacle.Of(p.scout.Game()).Chart(&p.outline)
			spectacle.Of(p.scout.Game()).ReportChests(&p.chests)
			p.finder.Watch(p.scout.Game())
			continue
		}
		p.findOpenings()
		if p.scout.Err() == nil {
			p.moments = p.finder.Best(p.replay)
		}
	}
}

func (p *projector) findOpenings() { p.openings = p.chests.All(p.replay) }

// atEnd reports whether there is no more to show: the replay ends here, or stops being true.
func (p *projector) atEnd() bool { return p.scanned && p.player.Tick() >= p.scout.Tick() }

// seek jumps to a tick, with the effects that would be in the air had it been played to.
func (p *projector) seek(tick sim.Tick) {
	tick = min(max(tick, 0), p.scout.Tick())
	remembered := tick - spectacle.Memory*sim.TicksPerSecond
	p.player, p.between = p.tape.Before(remembered), 0
	p.view.Reset()
	for p.player.Next(tick) {
		if p.player.Tick() >= remembered {
			p.view.Observe(p.game(), fx.Seconds(p.player.Tick()))
		}
	}
	p.clock, p.revealedUntil = fx.Seconds(tick), tick
}

// play lets real seconds pass at a speed, and calls hear after each command and step.
func (p *projector) play(elapsed, speed float64, hear func()) {
	// Slow motion slows the effects too; fast forward leaves them readable, as in play.
	p.clock += elapsed * min(speed, 1)
	if p.atEnd() {
		return
	}
	due, rest := math.Modf(p.between + elapsed*speed*sim.TicksPerSecond)
	p.between = rest
	for until := min(p.player.Tick()+sim.Tick(due), p.scout.Tick()); p.player.Next(until); {
		p.view.Observe(p.game(), p.clock)
		hear()
	}
}

// takeDue gives the reveals that play has passed since the last call. A seek passes none.
func (p *projector) takeDue() []rewatch.Opening {
	dueBy := func(tick sim.Tick) int {
		return sort.Search(len(p.openings), func(i int) bool { return p.openings[i].Due > tick })
	}
	from, until := p.revealedUntil, p.player.Tick()
	if !p.scanned { // The scout may have more of its own tick to find.
		until = min(until, p.scout.Tick()-1)
	}
	p.revealedUntil = max(from, until)
	return p.openings[dueBy(from):dueBy(p.revealedUntil)]
}
