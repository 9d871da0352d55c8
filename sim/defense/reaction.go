package defense

import (
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// Reaction is what one attribute's hit does to an enemy that another has marked.
type Reaction uint8

// The reactions.
const (
	NoReaction    Reaction = iota
	Steam                  // Fire on the wet scalds everything around, and dries the target
	Shatter                // Power on the stunned hits again, and ends the stun
	Wildfire               // Bomb on the burning spreads the burn through the blast
	Bounce                 // Ball on the wet goes on to other wet enemies
	ReactionCount = iota
)

func (r Reaction) String() string {
	return [...]string{"", "steam", "shatter", "wildfire", "bounce"}[r]
}

// ReactionRules gives each reaction's strength. One with no damage is off.
type ReactionRules struct {
	Steam    ReactionNumbers `toml:"steam"`
	Shatter  ReactionNumbers `toml:"shatter"`
	Wildfire ReactionNumbers `toml:"wildfire"`
	Bounce   ReactionNumbers `toml:"bounce"`
}

// ReactionNumbers is one reaction. Damage is a share of the hit, and for Wildfire of the burn.
type ReactionNumbers struct {
	Damage sim.Decimal `toml:"damage" range:"0,10000"`
	Radius int         `toml:"radius,omitempty" range:"0,2000"`
	Count  int         `toml:"count,omitempty" range:"0,8"`
}

func (g *Game) reactionTo(attribute kind.Attribute, e *Enemy) Reaction {
	switch rules := &g.Rules.Reactions; {
	case attribute == kind.Fire && rules.Steam.Damage > 0 && e.Slowed(g.Tick):
		return Steam
	case attribute == kind.Power && rules.Shatter.Damage > 0 && e.Stunned(g.Tick):
		return Shatter
	case attribute == kind.Bomb && rules.Wildfire.Damage > 0 && e.Burning(g.Tick):
		return Wildfire
	case attribute == kind.Ball && rules.Bounce.Damage > 0 && e.Slowed(g.Tick):
		return Bounce
	}
	return NoReaction
}

// react follows a shot's own hit, which may have killed the enemy.
func (g *Game) react(reaction Reaction, shot *Shot, e *Enemy, from *source) {
	if reaction == NoReaction {
		return
	}
	rules, at := &g.Rules.Reactions, occasion{source: *from, enemy: e, pos: e.Pos}
	strength := g.modifier(ReactionDamage, at)
	switch reaction {
	case Steam:
		g.emitReaction(Steam, e, shot).Radius = rules.Steam.Radius
		g.splash(e.Pos, rules.Steam.Radius, strength.Times(shot.share(rules.Steam.Damage)), from)
		e.SlowUntil = min(e.SlowUntil, g.Tick)
	case Shatter:
		g.emitReaction(Shatter, e, shot)
		if e.HP > 0 {
			g.hit(e, blow{damage: strength.Times(shot.share(rules.Shatter.Damage))}, from)
		}
		e.StunUntil = min(e.StunUntil, g.Tick)
	case Wildfire:
		if !g.spreadFire(shot, e, strength.Times(rules.Wildfire.Damage.PercentOf(e.Embers))) {
			return
		}
	case Bounce:
		if !g.bounce(shot, e, strength.Times(shot.share(rules.Bounce.Damage)), from) {
			return
		}
	}
	g.Tally.Reactions++
	g.trigger(OnReaction, at)
}

// spreadFire lights what the blast left alive and not yet burning, and reports whether there was any.
func (g *Game) spreadFire(shot *Shot, burning *Enemy, damage int64) bool {
	reach, spread := reachSquared(shot.Splash), false
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.inSplash(burning.Pos, reach) && !e.Burning(g.Tick) && e.Shield == 0 {
			g.ignite(e, damage, g.Rules.Attributes.Fire.Times, &shot.By)
			spread = true
		}
	}
	if spread {
		g.emitReaction(Wildfire, burning, shot).Radius = shot.Splash
	}
	return spread
}

// bounce goes from one wet enemy to the nearest that it has not hit, and reports whether it found any.
func (g *Game) bounce(shot *Shot, first *Enemy, damage int64, from *source) bool {
	rules := &g.Rules.Reactions.Bounce
	visited, hops := [1 + MaxVictims]*Enemy{first}, 0
	for ; hops < rules.Count; hops++ {
		last := visited[hops]
		found := g.nearest(last.Pos, rules.Radius, 1, func(e *Enemy) bool { return e.Slowed(g.Tick) && !slices.Contains(visited[:], e) })
		if found.count == 0 {
			break
		}
		next := &g.Enemies[found.indices[0]]
		g.emitReaction(Bounce, last, shot).Aim = next.Pos
		g.hit(next, blow{damage: damage}, from)
		visited[hops+1] = next
	}
	return hops > 0
}

func (g *Game) emitReaction(reaction Reaction, e *Enemy, shot *Shot) *Event {
	event := g.emitAttack(EventReaction, e, &shot.By)
	event.Reaction = reaction
	return event
}
