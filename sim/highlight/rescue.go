package highlight

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// rescue is a spell that was cast when the castle was in danger. What follows decides whether it saved it.
type rescue struct {
	Moment
	// threat is the damage that the enemies under an aimed spell were about to do, and harm what the castle has taken since.
	threat, harm int64
}

const (
	// nearGate is how far up the road, in pixels, an enemy is a threat.
	nearGate = 450
	// A spell has saved the castle if little harm follows within threatPasses, and the castle still stands after castleHolds.
	threatPasses, castleHolds = 6 * second, 15 * second
)

// rescueBy gives the rescue that a spell may turn out to be. It looks at the game just after the cast.
func rescueBy(e *defense.Event, g *defense.Game) (r rescue, inDanger bool) {
	if e.Spell != defense.Repair {
		for i := range g.Enemies {
			if enemy := &g.Enemies[i]; enemy.Distance <= nearGate*defense.Px && enemy.Pos.Within(e.Radius, e.Pos) {
				r.threat = sim.Add(r.threat, enemy.Damage)
			}
		}
	}
	withoutSpell := percentLeft(max(g.Castle.HP-e.Amount-r.threat, 0), g.Castle.MaxHP)
	r.Moment = Moment{Kind: SpellSave, Spell: e.Spell, Pos: e.Pos, worth: spellSaveWorth + 5*(perilPercent-withoutSpell)}.around(e.Tick, 4*second, 4*second)
	return r, withoutSpell <= perilPercent && (e.Spell == defense.Repair || r.threat > 0)
}

func (r *rescue) held() bool { return r.Spell == defense.Repair || 2*r.harm < r.threat }

// rescues follows each spell until its outcome is known.
type rescues []rescue

func (all *rescues) note(e *defense.Event, g *defense.Game) {
	switch e.Kind {
	case defense.EventSpell:
		if r, inDanger := rescueBy(e, g); inDanger {
			*all = append(*all, r)
		}
	case defense.EventCastleHit:
		for i := range *all {
			if r := &(*all)[i]; e.Tick <= r.Peak+threatPasses {
				r.harm = sim.Add(r.harm, e.Amount)
			}
		}
	case defense.EventGameOver:
		*all = nil
	default:
	}
}

// ended gives the oldest spell once the castle has outlasted it, if it was a save.
func (all *rescues) ended(now sim.Tick) (Moment, bool) {
	if len(*all) == 0 || now < (*all)[0].Peak+castleHolds {
		return Moment{}, false
	}
	oldest := (*all)[0]
	*all = (*all)[1:]
	return oldest.Moment, oldest.held()
}
