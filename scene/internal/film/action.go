package film

import (
	"math"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/highlight"
)

// samplePeriod is the time between notes of where the action is.
const samplePeriod = sim.TicksPerSecond / 4

// action is where a viewer should look, through the whole run. It is known ahead, so the camera
// arrives with a kill instead of chasing it. Places are in field pixels.
type action struct {
	samples []gfx.Vec2
	// kills has a tally for each sample.
	kills []tally
	// closeUps are in rising order of claim on the camera.
	closeUps []closeUp
	// Until busyUntil the latest fall of a boss or the castle, or a chest's drop, is still playing out, at held.
	busyUntil sim.Tick
	held      gfx.Vec2

	sum    gfx.Vec2
	weight float32
	killed tally
}

// tally adds places up, for their mean.
type tally struct {
	sum   gfx.Vec2
	count float32
}

func (a *action) note(g *defense.Game) {
	const bossFalls, victoryPlays = highlight.ChestLands, 6 * sim.TicksPerSecond
	events := g.Events()
	for i := range events {
		e := &events[i]
		at, weight := gfx.V(float32(e.Pos.X), float32(e.Pos.Y)).Mul(1.0/defense.Px), pull(e)
		a.sum, a.weight = a.sum.Add(at.Mul(weight)), a.weight+weight
		if e.Kind == defense.EventKill {
			a.killed = tally{a.killed.sum.Add(at), a.killed.count + 1}
		}
		switch {
		case e.Kind == defense.EventKill && e.Enemy.Kind == defense.Boss:
			a.closeUps, a.busyUntil, a.held = append(a.closeUps, closeUp{onBoss, e.Tick, e.Pos}), e.Tick+bossFalls, at
		case e.Kind == defense.EventGameOver:
			a.busyUntil, a.held = e.Tick+bossFalls, at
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
	a.kills, a.killed = append(a.kills, a.killed), tally{}
}

// slaughter is the middle of the kills within a second of a tick.
func (a *action) slaughter(tick sim.Tick) defense.Point {
	const reach = sim.TicksPerSecond / samplePeriod
	var all tally
	for i := max(int(tick/samplePeriod)-reach, 0); i <= int(tick/samplePeriod)+reach && i < len(a.kills); i++ {
		all = tally{all.sum.Add(a.kills[i].sum), all.count + a.kills[i].count}
	}
	middle := all.sum.Mul(1 / max(all.count, 1))
	return defense.At(int(middle.X), int(middle.Y))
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
