package defense

import (
	"slices"

	"mergekeep/sim"
)

// roadStop is how many pixels short of the gate a monster with a species stops.
const roadStop = 70

func (g *Game) moveEnemies() {
	now, stop := g.Tick, int32(g.Rules.Enemies.StopDistance*Px)
	if g.roads != nil {
		stop = roadStop * Px
	}
	for rest := g.Enemies; ; rest = rest[1:] {
		if rest = rest[walkStraight(rest, now, stop):]; len(rest) == 0 {
			return
		}
		if e := &rest[0]; e.Distance < e.Beyond {
			g.putOnRoad(e)
		} else if e.StrikeIn--; e.StrikeIn <= 0 && e.HP > 0 {
			g.strike(e)
		}
	}
}

// walkStraight moves enemies until it meets one that stands at the gate or has just passed a corner,
// and gives that one's index. It is the hottest loop of a run, and calls nothing so that it stays in registers.
func walkStraight(enemies []Enemy, now sim.Tick, stop int32) int {
	for i := range enemies {
		e := &enemies[i]
		e.Prev = e.Pos
		if e.Stunned(now) {
			continue
		}
		if e.AtGate {
			return i
		}
		step, slowStep := e.Speed, e.SlowSpeed
		if e.Slowed(now) {
			step = slowStep
		}
		distance := max(e.Distance-step, stop)
		e.Distance, e.AtGate = distance, distance == stop
		if distance < e.Beyond {
			return i
		}
		e.Pos = Point{GateX*Px + e.Corner.X, GateY*Px + e.Corner.Y}.along(e.Bearing, distance-e.Beyond)
	}
	return len(enemies)
}

func (g *Game) strike(e *Enemy) {
	at := occasion{enemy: e, pos: e.Pos}
	damage := g.modifier(CastleHarm, at).Times(e.Damage)
	e.StrikeIn, e.LastStrike = sim.TicksPerSecond, g.Tick
	g.Castle.HP = max(0, g.Castle.HP-damage)
	g.Castle.LastHit = g.Tick
	event := g.emitEnemy(EventCastleHit, e)
	event.Amount = damage
	if e.Species == NoSpecies {
		return
	}
	stolen := g.twist.Theft.PercentOf(g.Gold)
	g.Gold, event.Count = g.Gold-stolen, int(stolen)
	g.noteHarm(e.Species, damage)
	if e.Kind == Boss {
		e.StrikeIn = g.Rules.Campaign.BossStrike.Ticks()
	} else {
		event.On, e.HP, g.anyKilled = true, 0, true
	}
	g.trigger(OnStrike, at)
}

func (g *Game) noteHarm(s Species, damage int64) {
	i := slices.IndexFunc(g.Harm, func(h Harm) bool { return h.Species == s })
	if i < 0 {
		i, g.Harm = len(g.Harm), append(g.Harm, Harm{Species: s})
	}
	h := &g.Harm[i]
	h.Strikes, h.Damage, h.Last = h.Strikes+1, sim.Add(h.Damage, damage), g.Tick
}
