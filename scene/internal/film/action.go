package film

import (
	"math"
	"slices"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// samplePeriod is the time between notes of where the action is.
const samplePeriod = sim.TicksPerSecond / 4

// action is where a viewer should look, through the whole run. It is known ahead, so the camera
// arrives with a kill instead of chasing it. Places are in field pixels.
type action struct {
	samples []gfx.Vec2
	// climaxes are the ticks at which a boss or the castle fell.
	climaxes []sim.Tick
	// Until busyUntil the latest of them, or a chest's drop, is still playing out, at held.
	busyUntil sim.Tick
	held      gfx.Vec2

	sum    gfx.Vec2
	weight float32
}

func (a *action) note(g *defense.Game) {
	const bossFalls, victoryPlays = 7 * sim.TicksPerSecond / 2, 6 * sim.TicksPerSecond
	events := g.Events()
	for i := range events {
		e := &events[i]
		at, weight := gfx.V(float32(e.Pos.X), float32(e.Pos.Y)).Mul(1.0/defense.Px), pull(e)
		a.sum, a.weight = a.sum.Add(at.Mul(weight)), a.weight+weight
		switch {
		case e.Kind == defense.EventKill && e.Enemy.Kind == defense.Boss, e.Kind == defense.EventGameOver:
			a.climaxes, a.busyUntil, a.held = append(a.climaxes, e.Tick), e.Tick+bossFalls, at
		case e.Kind == defense.EventChestDrop:
			a.busyUntil, a.held = e.Tick+bossFalls, at
		case e.Kind == defense.EventVictory:
			a.busyUntil = e.Tick + victoryPlays
		}
	}
	if int(g.Tick/samplePeriod) < len(a.samples) && !g.Over {
		return
	}
	at := gfx.V(defense.FieldWidth/2, defense.FieldHeight/2)
	switch {
	case g.Tick < a.busyUntil:
		at = a.held
	case a.weight > 0:
		at = a.sum.Mul(1 / a.weight)
	case len(a.samples) > 0:
		at = a.samples[len(a.samples)-1]
	}
	a.samples, a.sum, a.weight = append(a.samples, at), gfx.Vec2{}, 0
}

// pull is how strongly an event draws the eye.
func pull(e *defense.Event) float32 {
	switch {
	case e.Pos == defense.Point{}: // on the bench
		return 0
	case e.Kind == defense.EventCastleHit:
		return 60
	case e.Kind == defense.EventMerge, e.Kind == defense.EventStar, e.Enemy.Kind == defense.Boss && e.Kind != defense.EventShot:
		return 30
	case e.Kind == defense.EventHit, e.Kind == defense.EventKill:
		return 1
	}
	return 0
}

// focus is the action around a time of the run, in seconds, smoothed for a game speed.
func (a *action) focus(time float64, speed int) defense.Point {
	const smoothing = 1.8 // seconds of film, each way
	middle, reach := time/fx.Seconds(samplePeriod), smoothing*float64(speed)/fx.Seconds(samplePeriod)
	var sum gfx.Vec2
	var total float32
	for i := math.Ceil(middle - reach); i < middle+reach; i++ {
		weight := fx.InOut(float32(1 - math.Abs(i-middle)/reach))
		sum, total = sum.Add(a.samples[min(max(int(i), 0), len(a.samples)-1)].Mul(weight)), total+weight
	}
	sum = sum.Mul(defense.Px / total)
	return defense.Point{X: int32(sum.X), Y: int32(sum.Y)}
}

// closeness rises to 1 as a climax comes, and falls once it has played out.
func (a *action) closeness(time float64, speed int) (closeness float32) {
	const comes, arrives, leaves, gone = -2.6, -0.2, 2.6, 4.4 // seconds of film
	first, _ := slices.BinarySearch(a.climaxes, sim.Tick((time-gone*float64(speed))*sim.TicksPerSecond))
	for _, tick := range a.climaxes[first:] {
		age := float32(time-fx.Seconds(tick)) / float32(speed)
		if age < comes {
			break
		}
		closeness = max(closeness, fx.InOut(fx.Span(age, comes, arrives))-fx.InOut(fx.Span(age, leaves, gone)))
	}
	return closeness
}
