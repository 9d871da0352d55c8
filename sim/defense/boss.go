package defense

import (
	"slices"

	"mergekeep/sim"
)

// Move is what a boss does besides walking.
type Move uint8

// The moves. All but TakeFlight mark the ground under the strongest tower in reach, so a player who
// moves that tower in time escapes them.
const (
	NoMove     Move = iota
	Swallow         // takes the tower on the mark until the boss has lost Share of its HP
	ThrowClub       // stuns the towers on the mark for Seconds
	SetAlight       // leaves a GroundFire on the mark for Seconds
	TakeFlight      // flies along the road for Seconds at Speed, and calls Count of Calls
)

var moveNames = []string{"", "swallow", "throw_club", "set_alight", "take_flight"}

func (m Move) String() string { return moveNames[m] }

// MarshalText gives the move's name.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a move's name.
func (m *Move) UnmarshalText(name []byte) error { return parseName(m, "move", moveNames, name) }

// MoveRules is a boss's move. Each Move says which of the optional keys it uses.
type MoveRules struct {
	Kind    Move        `toml:"kind"`
	Every   Duration    `toml:"every" range:"1,600"`
	Reach   int         `toml:"reach,omitempty" range:"0,2000"`
	Radius  int         `toml:"radius,omitempty" range:"0,2000"` // of the mark
	Seconds Duration    `toml:"seconds,omitempty" range:"0,600"`
	Share   sim.Decimal `toml:"share,omitempty" range:"0,100"`
	Speed   sim.Decimal `toml:"speed,omitempty" range:"0,10"`
	Calls   Species     `toml:"calls,omitempty"`
	Count   int         `toml:"count,omitempty" range:"0,50"`
}

// PhaseRules is how a boss changes once its HP are below a share. The rest are factors.
type PhaseRules struct {
	Below sim.Decimal `toml:"below" range:"0,100"`
	Speed sim.Decimal `toml:"speed" range:"0.1,10"`
	// Every multiplies the time between moves, and Size the mark's radius and the number called.
	Every       sim.Decimal `toml:"every" range:"0.1,10"`
	Size        sim.Decimal `toml:"size" range:"0.1,10"`
	ShedsArmour bool        `toml:"sheds_armour,omitempty"`
}

// BossState is what a living boss remembers beyond its Enemy.
type BossState struct {
	Enemy ID
	// While Warning is set, the move will land on the Mark at the tick Due. Otherwise Due is when
	// the next warning may begin.
	Warning bool
	Due     sim.Tick
	Mark    Point
	Radius  int // pixels

	FliesUntil sim.Tick
	// Swallowed is the tower that it holds until its HP are down to ReleaseAt, or 0.
	Swallowed ID
	ReleaseAt int64
	// Stuns and Slows count those that it has had. Each wears off sooner than the last.
	Stuns, Slows int
}

// BossState finds the state of a living boss with a species, or gives nil. The pointer is for
// reading, and is good until the next Step or Apply.
func (g *Game) BossState(enemy ID) *BossState {
	for i := range g.Bosses {
		if g.Bosses[i].Enemy == enemy {
			return &g.Bosses[i]
		}
	}
	return nil
}

func (g *Game) runBosses() {
	if g.roads == nil || g.Tick%traitTicks != 0 {
		return
	}
	g.Fires = slices.DeleteFunc(g.Fires, func(f GroundFire) bool { return f.Until <= g.Tick })
	for i := range g.Bosses {
		b := &g.Bosses[i]
		e := g.Enemy(b.Enemy)
		if e == nil {
			continue
		}
		if b.Swallowed != 0 && e.HP <= b.ReleaseAt {
			g.release(b, e)
		}
		if e.Flying && e.OnRoad && g.Tick >= b.FliesUntil {
			e.Flying = false
			g.setPace(e)
		}
		switch rules := g.monsters[e.Species]; {
		case rules.Move.Kind == NoMove || g.Tick < b.Due:
		case b.Warning:
			g.makeMove(b, e, rules)
		case b.Swallowed == 0 && !e.Stunned(g.Tick):
			g.warnOfMove(b, e, rules)
		}
	}
}

// inPhase multiplies a number by a factor of the second phase, if the boss is in it.
func inPhase(e *Enemy, factor sim.Decimal, n int) int {
	if e.Enraged {
		return int(factor.Times(int64(n)))
	}
	return n
}

func (g *Game) warnOfMove(b *BossState, e *Enemy, rules *Monster) {
	b.Mark = e.Pos
	if rules.Move.Kind != TakeFlight {
		victim := g.strongestTower(e.Pos, rules.Move.Reach)
		if victim == nil {
			return
		}
		b.Mark = victim.Pos
	}
	b.Warning, b.Due, b.Radius = true, g.Tick+g.Rules.Campaign.BossWarning.Ticks(), inPhase(e, rules.Phase.Size, rules.Move.Radius)
	event := g.emitEnemy(EventBossWarning, e)
	event.Move, event.Aim, event.Radius, event.Count = rules.Move.Kind, b.Mark, b.Radius, int(b.Due-g.Tick)
}

func (g *Game) makeMove(b *BossState, e *Enemy, rules *Monster) {
	move, lasts := &rules.Move, rules.Move.Seconds.Ticks()
	b.Warning, b.Due = false, g.Tick+sim.Tick(inPhase(e, rules.Phase.Every, int(move.Every)))
	event := g.emitEnemy(EventBossMove, e)
	event.Move, event.Aim, event.Radius, event.Count = move.Kind, b.Mark, b.Radius, int(lasts)
	switch move.Kind {
	case Swallow:
		if t := g.strongestTower(b.Mark, b.Radius); t != nil {
			t.SwallowedBy, t.Target = e.ID, 0
			b.Swallowed, b.ReleaseAt = t.ID, e.HP-move.Share.PercentOf(e.MaxHP)
			event.Tower = t.TowerTag
		}
	case ThrowClub:
		g.stunTowers(e, b.Mark, b.Radius, lasts)
	case SetAlight:
		if len(g.Fires) < maxFires {
			g.Fires = append(g.Fires, GroundFire{Pos: b.Mark, Radius: b.Radius, Lit: g.Tick, Until: g.Tick + lasts})
		}
	case TakeFlight:
		e.Flying, b.FliesUntil = true, g.Tick+lasts
		g.setPace(e)
		for range inPhase(e, rules.Phase.Size, move.Count) {
			g.arriving = append(g.arriving, arrival{species: move.Calls, wave: e.Wave, road: e.Road, distance: e.Distance, from: e.Pos})
		}
	}
}

func (g *Game) release(b *BossState, e *Enemy) {
	if t := g.Tower(b.Swallowed); t != nil {
		t.SwallowedBy = 0
		event := g.emitAttack(EventRelease, e, &t.TowerTag)
		event.Aim = t.Pos
	}
	b.Swallowed = 0
}

// forgetBoss frees the tower in a dead boss, and drops its state.
func (g *Game) forgetBoss(e *Enemy) {
	if b := g.BossState(e.ID); b != nil {
		g.release(b, e)
		g.Bosses = slices.DeleteFunc(g.Bosses, func(b BossState) bool { return b.Enemy == e.ID })
	}
}

// strongestTower finds the strongest tower that stands free within a radius, or gives nil.
func (g *Game) strongestTower(centre Point, radius int) *Tower {
	var best *Tower
	var bestStrength int64
	for i := range g.Field {
		if t := &g.Field[i]; t.SwallowedBy == 0 && t.Pos.Within(radius, centre) {
			if strength := g.Stats(t).DamagePerSecond(); best == nil || strength > bestStrength {
				best, bestStrength = t, strength
			}
		}
	}
	return best
}

// wornOff shortens a stun or a slow for each one that a boss has had, and counts this one.
func (g *Game) wornOff(ticks sim.Tick, had *int) sim.Tick {
	for i := 0; i < *had && ticks > 0; i++ {
		ticks = sim.Tick(g.Rules.Campaign.BossWearOff.PercentOf(int64(ticks)))
	}
	if ticks > 0 {
		*had++
	}
	return ticks
}
