package defense

import "mergekeep/sim"

// Shot homes on an enemy. It keeps the values that it was fired with.
type Shot struct {
	// Pos is where it is, and Prev where it was a tick ago.
	Pos, Prev   Point
	TargetIndex int // of Target in State.Enemies
	Target      ID
	ID          ID
	Fired       sim.Tick
	// By is the tower as it fired: the shot's attribute, star and origin.
	By TowerTag

	Damage     int64 // before a critical
	Crit       bool
	CritDamage int // percent
	Splash     int // pixels
}

// runTowers pays each placed tower its Time, and lets it look for a target.
func (g *Game) runTowers() {
	g.searched = 0
	for i := range g.Field {
		t := &g.Field[i]
		if t.Clock++; t.Clock%lookTicks != 0 {
			continue
		}
		if t.Clock%sim.TicksPerSecond == 0 {
			g.payTime(t)
			if t.AutoSpend {
				g.autoSpend(t)
			}
		}
		g.look(t)
	}
}

func (g *Game) payTime(t *Tower) {
	rate := raised(int64(g.modifier(TimeRate, towerOccasion(t))), g.PatchBonus(Spring, t.Pos))
	t.Time = sim.Add(t.Time, withCarry(1, sim.Decimal(rate), &t.TimeCarry))
}

func (g *Game) look(t *Tower) {
	if !t.CanFire(g.Tick) {
		t.Target = 0
		return
	}
	if t.CooldownMicros > 0 {
		t.CooldownMicros -= lookMicros
	}
	if t.CooldownMicros <= 0 {
		if target := g.chooseTarget(t); target >= 0 && len(g.Shots) < maxShots {
			g.fire(t, target)
			return
		}
		t.CooldownMicros = 0 // idle time banks no shots
	}
	if t.Target == 0 {
		return
	}
	if e := g.Enemy(t.Target); e != nil {
		t.Aim = e.Pos
	} else {
		t.Target = 0
	}
}

func (g *Game) fire(t *Tower, target int) {
	stats, e := g.Stats(t), &g.Enemies[target]
	g.launch(t, stats, target)
	if extra := min(stats.ExtraShots, maxShots-len(g.Shots)); extra > 0 {
		// Each extra shot takes an enemy of its own while there is one, and else joins the first.
		others := g.nearest(t.Pos, stats.Range, extra, func(other *Enemy) bool { return other != e })
		for _, other := range others.indices[:others.count] {
			g.launch(t, stats, other)
		}
		for range extra - others.count {
			g.launch(t, stats, target)
		}
	}
	// What the cooldown overran counts towards the next shot.
	t.CooldownMicros = max(0, t.CooldownMicros+stats.IntervalMicros)
	t.Target, t.Aim = e.ID, e.Pos
	t.ShotsFired++
	g.noteShot(t)
	shot := towerOccasion(t)
	shot.enemy, shot.pos = e, e.Pos
	g.trigger(OnShot, shot)
}

func (g *Game) launch(t *Tower, stats Stats, target int) {
	e := &g.Enemies[target]
	crit := g.Random.Combat.Below(100) < stats.CritChance
	g.Shots = append(g.Shots, Shot{
		ID: g.newID(), Pos: t.Pos, Prev: t.Pos, Target: e.ID, TargetIndex: target, Fired: g.Tick, By: t.TowerTag,
		Damage: stats.Damage, Crit: crit, CritDamage: stats.CritDamage, Splash: stats.Splash,
	})
	t.LastShot = g.Tick
	event := g.emitTower(EventShot, t)
	event.Enemy, event.Aim, event.Crit = e.EnemyTag, e.Pos, crit
}

func (g *Game) moveShots() {
	if len(g.Shots) == 0 {
		return
	}
	step := perTick(g.Rules.Towers.ShotSpeed)
	// A shot hits in the tick whose step would bring it within the hit radius.
	arrival := int64(step) + int64(g.Rules.Towers.HitRadius)*Px
	flying := 0
	for i := range g.Shots {
		shot := &g.Shots[i]
		e := &g.Enemies[shot.TargetIndex]
		if gap := shot.Pos.distanceSquared(e.Pos); gap > arrival*arrival {
			shot.Prev, shot.Pos = shot.Pos, shot.Pos.towards(e.Pos, gap, step)
			if flying != i {
				g.Shots[flying] = *shot
			}
			flying++
		} else if e.HP > 0 {
			g.land(shot, e)
		}
	}
	g.Shots = g.Shots[:flying]
}
