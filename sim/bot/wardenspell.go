package bot

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// An aimed spell is cast once it would spare the castle about this much damage.
const barrageWorth, frostWorth = 14, 22

// Repair does more the more is lost, so it waits until the castle is down to this percent.
const repairBelow = 70

func (w *warden) castSpell() defense.Command {
	g := w.g
	if w.Forgoes == Spells {
		return wait
	}
	repair := defense.Cast(defense.Repair, 0, 0)
	if g.Castle.HP*100 <= g.Castle.MaxHP*repairBelow && allowed(g, repair) {
		return repair
	}
	return firstAllowed(g, w.aim(defense.Barrage, barrageWorth, w.barrageShare), w.aim(defense.Frost, frostWorth, w.frostShare))
}

// aim finds the enemy around which a spell spares the castle most. The share says how much of an
// enemy's threat the spell takes away, in percent.
func (w *warden) aim(spell defense.Spell, worth int64, share func(*defense.Enemy) int64) defense.Command {
	const mostAims = 16
	g := w.g
	if g.Spells.Recharge[spell] > 0 || g.Rules.Spells.Cooldown(spell) == 0 {
		return wait
	}
	w.spared = w.spared[:0]
	for i := range g.Enemies {
		if e := &g.Enemies[i]; threat(e) > 0 {
			w.spared = append(w.spared, target{ahead(e, spell), threat(e) * share(e) / 100})
		}
	}
	choice, choiceSum := wait, worth*threatUnit
	for i := 0; i < len(w.spared); i += 1 + len(w.spared)/mostAims {
		centre, sum := w.spared[i].pos, int64(0)
		for _, other := range w.spared {
			if other.pos.Within(g.Rules.Spells.Radius(spell), centre) {
				sum += other.spared
			}
		}
		if x, y := centre.Pixel(); sum > choiceSum {
			choice, choiceSum = defense.Cast(spell, x, y), sum
		}
	}
	return choice
}

// target is where an enemy will be when a spell lands, and the threat that the spell would take away.
type target struct {
	pos    defense.Point
	spared int64
}

// threatUnit is a threat of one HP of the castle.
const threatUnit = 100

// threat is an enemy's strike, weighted by how close it has come. A boss will strike several times.
func threat(e *defense.Enemy) int64 {
	const farthest, bossStrikes, most = 1500, 3, 1 << 30
	damage := min(e.Damage, most)
	if e.Kind == defense.Boss {
		damage *= bossStrikes
	}
	return damage * threatUnit * int64(max(0, farthest-e.Distance/defense.Px)) / farthest
}

// ahead leads the target of a barrage, whose shells take a moment to fall.
func ahead(e *defense.Enemy, spell defense.Spell) defense.Point {
	const lead = 70 // ticks
	if spell != defense.Barrage {
		return e.Pos
	}
	step := func(now, before int32) int32 {
		return now + min(max(now-before, -2*defense.Px), 2*defense.Px)*lead
	}
	return defense.Point{X: step(e.Pos.X, e.Prev.X), Y: step(e.Pos.Y, e.Prev.Y)}
}

func (w *warden) barrageShare(e *defense.Enemy) int64 {
	rules := &w.g.Rules.Spells.Barrage
	damage := sim.Mul(w.g.ShellDamage(), int64(max(0, rules.Shells-e.Shield)))
	return min(100, sim.MulDiv(damage, 100, e.HP))
}

// frostShare counts only the enemies that towers could shoot while they stand frozen.
func (w *warden) frostShare(e *defense.Enemy) int64 {
	const perTower = 25
	var share int64
	for i := range w.g.Field {
		if w.g.Field[i].Pos.Within(w.g.Rules.Towers.Range, e.Pos) {
			share += perTower
		}
	}
	return min(100, share)
}
