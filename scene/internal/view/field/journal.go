package field

import (
	"math"
	"slices"

	"mergekeep/scene/internal/fx"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// fastest is the highest game speed.
const fastest = 5

// journal keeps the events that may still be seen, effect by effect, oldest first.
type journal struct {
	tracks [][]record
	// flashes is indexed by the low bits of an enemy's id.
	flashes [1 << 13]flash
	// soots is indexed likewise.
	soots [1 << 13]sooting
	// won is the tick of the victory, or 0.
	won sim.Tick
}

// sooting is when a blast last caught an enemy.
type sooting struct {
	enemy defense.ID
	tick  sim.Tick
}

type record struct {
	defense.Event
	// seen is when it was observed, and grown when another last joined its pool.
	seen, grown float64
}

// flash is when an enemy last lit up at a hit.
type flash struct {
	enemy    defense.ID
	strength float32
	seen     float64
}

func newJournal() *journal { return &journal{tracks: make([][]record, len(effects))} }

func (j *journal) observe(events []defense.Event, now float64) {
	if len(events) == 0 {
		return
	}
	for i := range effects {
		effect, track := &effects[i], j.tracks[i]
		over := 0
		for over < len(track) && effect.age(&track[over], events[0].Tick, 0, now) >= max(effect.life, fastest*float32(effect.limit.window)) {
			over++
		}
		track = slices.Delete(track, 0, over)
		for n := range events {
			if e := &events[n]; effect.on&(1<<e.Kind) != 0 && (effect.when == nil || effect.when(e)) {
				track = effect.limit.admit(track, e, now)
			}
		}
		j.tracks[i] = track
	}
	for n := range events {
		if e := &events[n]; e.Kind == defense.EventVictory {
			j.won = e.Tick
		} else if e.Kind == defense.EventHit {
			j.flash(e, now)
			if !isDirect(e) {
				j.soots[int(e.Enemy.ID)%len(j.soots)] = sooting{e.Enemy.ID, e.Tick}
			}
		}
	}
}

// age is in seconds of the effect's own clock; beyond is the game time since the tick, in seconds.
func (e *effect) age(r *record, tick sim.Tick, beyond float32, now float64) float32 {
	game, wall := float32(tick-r.Tick)/sim.TicksPerSecond+beyond, float32(now-r.seen)
	switch e.clock {
	case gameClock:
		return game
	case pacedClock:
		return max(min(wall, game), game/fastest)
	}
	return wall
}

func (l limit) admit(track []record, e *defense.Event, now float64) []record {
	if l.count == 0 {
		return append(track, record{Event: *e, seen: now, grown: now})
	}
	var nearest *record
	count, gap, window := 0, int32(math.MaxInt32), math.Floor(now/l.window)
	for i := len(track) - 1; i >= 0 && math.Floor(track[i].seen/l.window) == window; i-- {
		count++
		dx, dy := (track[i].Pos.X-e.Pos.X)/defense.Px, (track[i].Pos.Y-e.Pos.Y)/defense.Px
		if d := dx*dx + dy*dy; d < gap {
			nearest, gap = &track[i], d
		}
	}
	if count < l.count && gap >= l.apart*l.apart {
		return append(track, record{Event: *e, seen: now, grown: now})
	}
	if l.pools {
		nearest.Amount, nearest.grown = sim.Add(nearest.Amount, e.Amount), now
	}
	return track
}

// flash lets an enemy light up once in each window. Each has its own grid of windows, so that a
// crowd never blinks as one.
func (j *journal) flash(e *defense.Event, now float64) {
	const direct, splashed = 0.8, 0.3
	id := e.Enemy.ID
	last := &j.flashes[int(id)%len(j.flashes)]
	phase := float64(fx.Fract(float32(id%1024) * 0.618))
	if last.enemy == id && math.Floor(last.seen/flashWindow+phase) == math.Floor(now/flashWindow+phase) {
		return
	}
	*last = flash{id, direct, now}
	if !isDirect(e) || isBoss(e) {
		last.strength = splashed
	}
}

// flashOf is how strongly an enemy is lit, and how far it flinches, from 0 to 1.
func (j *journal) flashOf(id defense.ID, now float64) (light, flinch float32) {
	const lightSeconds, flinchSeconds = 0.14, 0.24
	last := j.flashes[int(id)%len(j.flashes)]
	if last.enemy != id {
		return 0, 0
	}
	age := float32(now - last.seen)
	return last.strength * fx.Span(age, lightSeconds, 0), fx.Span(age, flinchSeconds, 0)
}

// blasted gives the tick at which a blast last caught an enemy, if one has.
func (j *journal) blasted(id defense.ID) (sim.Tick, bool) {
	last := j.soots[int(id)%len(j.soots)]
	return last.tick, last.enemy == id
}

// fell gives the seconds since the game-over event was seen, or Memory if that is forgotten.
func (j *journal) fell(now float64) float32 {
	for i := range effects {
		if effects[i].on == on(defense.EventGameOver) && len(j.tracks[i]) > 0 {
			return min(float32(now-j.tracks[i][0].seen), Memory)
		}
	}
	return Memory
}
