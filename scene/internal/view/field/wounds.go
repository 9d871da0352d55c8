package field

import (
	"math"

	"mergekeep/scene/internal/fx"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// wounds remembers the latest hit on each enemy, for the marks that it leaves on the body. Its tables are
// indexed by the low bits of an enemy's id, so they need no clearing.
type wounds struct {
	flashes [1 << 13]flash
	soots   [1 << 13]sooting
}

func (w *wounds) observe(hit *defense.Event, now float64) {
	w.light(hit, now)
	if !isDirect(hit) {
		w.soots[int(hit.Enemy.ID)%len(w.soots)] = sooting{hit.Enemy.ID, hit.Tick}
	}
}

// sooting is when a blast last caught an enemy.
type sooting struct {
	enemy defense.ID
	tick  sim.Tick
}

// flash is when an enemy last lit up at a hit.
type flash struct {
	enemy    defense.ID
	strength float32
	seen     float64
}

// light lets an enemy light up once in each window. Each has its own grid of windows, so that a
// crowd never blinks as one.
func (w *wounds) light(e *defense.Event, now float64) {
	const direct, splashed = 0.8, 0.3
	id := e.Enemy.ID
	last := &w.flashes[int(id)%len(w.flashes)]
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
func (w *wounds) flashOf(id defense.ID, now float64) (light, flinch float32) {
	const lightSeconds, flinchSeconds = 0.14, 0.24
	last := w.flashes[int(id)%len(w.flashes)]
	if last.enemy != id {
		return 0, 0
	}
	age := float32(now - last.seen)
	return last.strength * fx.Span(age, lightSeconds, 0), fx.Span(age, flinchSeconds, 0)
}

// blasted gives the tick at which a blast last caught an enemy, if one has.
func (w *wounds) blasted(id defense.ID) (sim.Tick, bool) {
	last := w.soots[int(id)%len(w.soots)]
	return last.tick, last.enemy == id
}
