package field

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// These choose which events of a kind start an effect.

func isBoss(e *defense.Event) bool   { return e.Enemy.Kind == defense.Boss }
func isMinion(e *defense.Event) bool { return !isBoss(e) }

// isDirect leaves out the hits of a blast, which is shown and sounded once for all of its victims.
func isDirect(e *defense.Event) bool {
	return e.Kind != defense.EventHit || e.Tower.Attribute != kind.Bomb
}

func isBite(e *defense.Event) bool     { return e.Tower.Attribute == kind.Blood }
func isCrit(e *defense.Event) bool     { return e.Crit }
func isCritical(e *defense.Event) bool { return e.Crit && isDirect(e) }
func isAuto(e *defense.Event) bool     { return e.Auto }
func isBought(e *defense.Event) bool   { return !e.Auto }
func isOnField(e *defense.Event) bool  { return e.Tower.OnField }

// isOrdinaryInTheOpen leaves out hits on roads, where their numbers would bury the few that teach something.
func isOrdinaryInTheOpen(e *defense.Event) bool {
	return !e.Crit && e.Enemy.Species == defense.NoSpecies
}

// isJackpot leaves out the common threefold bounty, which only throws more coins.
func isJackpot(e *defense.Event) bool { return e.Count >= 10 && e.Amount > 0 }
func paysRichly(e *defense.Event) bool {
	return isJackpot(e) && !e.Enemy.Swarm || isBoss(e) && e.Amount > 0
}
func paysPlainly(e *defense.Event) bool { return e.Amount > 0 && !paysRichly(e) }

func isOn(e *defense.Event) bool          { return e.On }
func isDulled(e *defense.Event) bool      { return e.Kind == defense.EventHit && e.On }
func stillShielded(e *defense.Event) bool { return e.Count > 0 }
func stealsGold(e *defense.Event) bool    { return e.Count > 0 }
func breaksShield(e *defense.Event) bool  { return e.Count == 0 }

func isMove(move defense.Move) func(*defense.Event) bool {
	return func(e *defense.Event) bool { return e.Move == move }
}

func isReaction(reaction defense.Reaction) func(*defense.Event) bool {
	return func(e *defense.Event) bool { return e.Reaction == reaction }
}

func isSpell(spell defense.Spell) func(*defense.Event) bool {
	return func(e *defense.Event) bool { return e.Spell == spell }
}

func isAction(action defense.Action) func(*defense.Event) bool {
	return func(e *defense.Event) bool { return e.Action == action }
}

// A relic's action on enemies has one of three shapes.
func leaps(e *defense.Event) bool      { return e.Action.HasVictims() && e.Aim != e.Pos }
func coversArea(e *defense.Event) bool { return e.Action.HasVictims() && e.Radius > 0 }
func touchesOne(e *defense.Event) bool {
	return e.Action.HasVictims() && e.Aim == e.Pos && e.Radius == 0
}

func isBoon(e *defense.Event) bool {
	return !e.Action.HasVictims() && e.Action != defense.Echo && e.Action != defense.Interest
}

func isChained(e *defense.Event) bool { return e.Count > 1 && e.Action.HasVictims() }

// worthNaming leaves out most bounces, which are so frequent that no other reaction would get its turn.
func worthNaming(e *defense.Event) bool { return e.Reaction != defense.Bounce || e.Tick%4 == 0 }
