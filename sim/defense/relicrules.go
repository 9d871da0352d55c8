package defense

import (
	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// Relic is a lasting change of the rules, which a chest offers.
type Relic struct {
	// ID names the relic's model and its texts, and is what reports list.
	ID     string    `toml:"id"`
	Rarity kind.Tier `toml:"rarity"`
	// Attribute is the build that the relic is for, or Plain if it suits any.
	Attribute kind.Attribute `toml:"attribute,omitempty"`
	// Name and Text are shown for a player's own relic, of which the game has no texts.
	Name    string   `toml:"name,omitempty"`
	Text    string   `toml:"text,omitempty"`
	Effects []Effect `toml:"effects"`
}

// The limits of relics.
const (
	MaxRelics  = 255 // in the rules
	MaxEffects = 3   // in a relic
	// MaxVictims bounds an effect's Count where that counts enemies.
	MaxVictims = 8
)

// Effect says that when something happens and a condition holds, an action follows.
type Effect struct {
	When Trigger `toml:"when"`
	// Tower, unless it is Plain, limits the effect to towers of one attribute.
	Tower kind.Attribute `toml:"tower,omitempty"`
	If    Condition      `toml:"if,omitempty"`
	// Every, if above 1, makes the effect act once in that many occasions. Shots are counted for each tower.
	Every int    `toml:"every,omitempty" range:"0,1000"`
	Do    Action `toml:"do"`

	// Each Action says what these mean for it.
	Amount  sim.Decimal `toml:"amount,omitempty" range:"-99,10000"`
	Radius  int         `toml:"radius,omitempty" range:"0,2000"`
	Count   int         `toml:"count,omitempty" range:"0,10000"`
	Seconds Duration    `toml:"seconds,omitempty" range:"0,600"`
}

// Trigger is when an effect acts.
type Trigger uint8

// The triggers, with the tower and the enemy that each is about. One that has no enemy acts on the
// place of its tower or spell, or else on the gate.
const (
	Always     Trigger = iota // for the actions that change a number
	OnShot                    // the tower and its target
	OnHit                     // the same, once a shot has landed
	OnCrit                    // the same, for a critical hit
	OnKill                    // the killer, if any, and the dead
	OnReaction                // the tower and the enemy that it hit
	OnMerge                   // the new tower
	OnSummon                  // the new tower
	OnWave                    // neither
	OnStrike                  // the enemy that struck the castle
	OnSpell                   // neither
	OnSecond                  // the enemy with most HP, once a second while there is one
)

var triggerNames = []string{"always", "shot", "hit", "crit", "kill", "reaction", "merge", "summon", "wave", "strike", "spell", "second"}

// HasEnemy reports whether the trigger is about an enemy.
func (t Trigger) HasEnemy() bool {
	return t >= OnShot && t <= OnReaction || t == OnStrike || t == OnSecond
}

// Condition is what must hold for an effect to act.
type Condition uint8

// The conditions. The first five are about the enemy, and the next two about the tower.
const (
	Anyway Condition = iota
	Burning
	Wet
	Stunned
	IsBoss
	Unhurt
	Placed     // it stands on the field
	Alone      // it has no neighbour within the effect's Radius
	CastleLow  // under a third of its HP
	CastleHigh // at nine tenths or more
	AfterSpell // within the effect's Seconds of a cast
)

var conditionNames = []string{"", "burning", "wet", "stunned", "boss", "unhurt", "placed", "alone", "castle_low", "castle_high", "after_spell"}

// IsAboutEnemy reports whether the condition can hold only where there is an enemy to ask.
func (c Condition) IsAboutEnemy() bool { return c >= Burning && c <= Unhurt }

// Action is what an effect does.
type Action uint8

// These change a number by Amount percent for as long as the condition holds, and take the trigger Always.
const (
	Damage Action = iota
	Rate
	Range      // which may then pass the bound on range
	Splash     // of a blast, or of an attribute's spread
	CritChance // Amount is added
	ExtraShots // Count is added
	Lasting    // how long a soak, stun or burn lasts
	ReactionDamage
	SpellRate
	TimeRate
	Bounty
	TowerLimit
	CastleHarm // the damage that the castle takes
)

// These act on enemies. With no Radius that is the trigger's enemy. With a Radius it is everything on
// the ground within it, or with a Count too the nearest so many others. Amount is a share of the
// tower's damage, or of the strongest tower's where the trigger has none.
const (
	Hurt    Action = iota + CastleHarm + 1
	Ignite         // for Amount a second, as long as Fire's burn
	Soak           // for Seconds
	Stun           // for Seconds
	Push           // Amount pixels back along the road; never a boss or a flier
	Execute        // kills one that is under Amount percent of its HP; never a boss
	Strip          // takes its armour and shield for good
)

// These act on the towers, the castle or the purse.
const (
	Echo     Action = iota + Strip + 1 // towers within Radius fire at the same target; only on a shot
	Reload                             // the tower is ready to fire again
	Grow                               // Amount percent more damage for good, up to Count times
	Interest                           // gains Amount percent of the gold, or loses it, but Count at most
	Mend                               // the castle gains Amount HP
	Fortify                            // its maximum grows by Amount too, up to Count times
	Recharge                           // every spell recharges by Seconds
	Gift                               // a free summon
)

var actionNames = []string{
	"damage", "rate", "range", "splash", "crit_chance", "extra_shots", "lasting", "reaction_damage", "spell_rate", "time_rate",
	"bounty", "tower_limit", "castle_harm",
	"hurt", "ignite", "soak", "stun", "push", "execute", "strip",
	"echo", "reload", "grow", "interest", "mend", "fortify", "recharge", "gift",
}

// IsModifier reports whether the action changes a number, and so goes with the trigger Always.
func (a Action) IsModifier() bool { return a <= CastleHarm }

// HasVictims reports whether the action is done to enemies.
func (a Action) HasVictims() bool { return a >= Hurt && a <= Strip }

func (t Trigger) String() string   { return triggerNames[t] }
func (c Condition) String() string { return conditionNames[c] }
func (a Action) String() string    { return actionNames[a] }

// MarshalText gives the trigger's name.
func (t Trigger) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// MarshalText gives the condition's name.
func (c Condition) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// MarshalText gives the action's name.
func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a trigger's name.
func (t *Trigger) UnmarshalText(name []byte) error {
	return parseName(t, "trigger", triggerNames, name)
}

// UnmarshalText reads a condition's name.
func (c *Condition) UnmarshalText(name []byte) error {
	return parseName(c, "condition", conditionNames, name)
}

// UnmarshalText reads an action's name.
func (a *Action) UnmarshalText(name []byte) error { return parseName(a, "action", actionNames, name) }
