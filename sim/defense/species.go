package defense

import "mergekeep/sim"

// Species is a monster's body. The rules give each its trait. The numbers are hashed: only append.
type Species uint8

// The species. NoSpecies is an enemy of Classic or season 1, whose level and kind decide its looks.
const (
	NoSpecies Species = iota
	Snaggle
	Pincher
	Rattler
	Wobbler
	Moaner
	Tusker
	Grumpcap
	Flitter
	Rocketfin
	Gourdling

	Croak
	Grond
	Cinderfist
	Vexwing
	SpeciesCount = iota
)

var speciesNames = []string{
	"", "snaggle", "pincher", "rattler", "wobbler", "moaner", "tusker", "grumpcap", "flitter", "rocketfin", "gourdling",
	"croak", "grond", "cinderfist", "vexwing",
}

func (s Species) String() string { return speciesNames[s] }

// MarshalText gives the species' name.
func (s Species) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a species' name.
func (s *Species) UnmarshalText(name []byte) error {
	return parseName(s, "species", speciesNames, name)
}

// MonsterTable is what each species is like.
type MonsterTable struct {
	Snaggle   Monster `toml:"snaggle"`
	Pincher   Monster `toml:"pincher"`
	Rattler   Monster `toml:"rattler"`
	Wobbler   Monster `toml:"wobbler"`
	Moaner    Monster `toml:"moaner"`
	Tusker    Monster `toml:"tusker"`
	Grumpcap  Monster `toml:"grumpcap"`
	Flitter   Monster `toml:"flitter"`
	Rocketfin Monster `toml:"rocketfin"`
	Gourdling Monster `toml:"gourdling"`

	Croak      Monster `toml:"croak"`
	Grond      Monster `toml:"grond"`
	Cinderfist Monster `toml:"cinderfist"`
	Vexwing    Monster `toml:"vexwing"`
}

// noMonster has no trait, so an enemy of no species passes through every trait's code unchanged.
var noMonster Monster

// Of gives a species' row, for reading.
func (t *MonsterTable) Of(s Species) *Monster { return t.rows()[s] }

func (t *MonsterTable) rows() [SpeciesCount]*Monster {
	return [...]*Monster{
		&noMonster, &t.Snaggle, &t.Pincher, &t.Rattler, &t.Wobbler, &t.Moaner, &t.Tusker, &t.Grumpcap, &t.Flitter,
		&t.Rocketfin, &t.Gourdling, &t.Croak, &t.Grond, &t.Cinderfist, &t.Vexwing,
	}
}

// Monster is one species' numbers. Any species may have any traits, and one that is left out is off.
type Monster struct {
	HP     sim.Decimal `toml:"hp" range:"0.01,10000"` // times the wave's
	Speed  sim.Decimal `toml:"speed" range:"1,2000"`  // pixels a second
	Damage int64       `toml:"damage" range:"0,1000000"`
	// Cost is what one takes from a wave's budget, and times the wave's gold it is the bounty.
	Cost sim.Decimal `toml:"cost" range:"0.1,1000"`
	// FromWave is the first wave that may bring the species in. With 0 it never comes in a pack.
	FromWave int `toml:"from_wave,omitempty" range:"0,1000"`

	// Swarms makes it small and many: it drops no item, earns no Time, and joins every wave.
	Swarms bool `toml:"swarms,omitempty"`
	// Flies takes it straight to the gate, above every splash.
	Flies  bool        `toml:"flies,omitempty"`
	Shield int         `toml:"shield,omitempty" range:"0,1000"` // hits that do nothing
	Armour ArmourTrait `toml:"armour,omitempty"`
	Split  SplitTrait  `toml:"split,omitempty"`
	Fade   FadeTrait   `toml:"fade,omitempty"`
	Charge ChargeTrait `toml:"charge,omitempty"`
	Heal   HealTrait   `toml:"heal,omitempty"`
	Burst  BurstTrait  `toml:"burst,omitempty"`

	Move  MoveRules  `toml:"move,omitempty"`
	Phase PhaseRules `toml:"phase,omitempty"`
}

// ArmourTrait is the share that is cut from each hit and from each splash. Burns pass it.
type ArmourTrait struct {
	Hit    sim.Decimal `toml:"hit" range:"0,99"`
	Splash sim.Decimal `toml:"splash" range:"0,99"`
}

// SplitTrait leaves small copies behind on death, unless the monster was burning.
type SplitTrait struct {
	Count int         `toml:"count" range:"0,8"`
	HP    sim.Decimal `toml:"hp" range:"0,100"` // share of the parent's
}

// FadeTrait puts a monster out of reach for the last Seconds of each Every, unless it is wet.
type FadeTrait struct {
	Every   Duration `toml:"every" range:"0,600"`
	Seconds Duration `toml:"seconds" range:"0,600"`
}

// ChargeTrait multiplies the speed once the HP are below a share, until a stun ends it for good.
type ChargeTrait struct {
	Below sim.Decimal `toml:"below" range:"0,100"`
	Speed sim.Decimal `toml:"speed" range:"0,10"`
}

// HealTrait gives each neighbour a share of the healer's own maximum HP. While Blood has drained
// the healer, the castle gains Stolen instead.
type HealTrait struct {
	Every  Duration    `toml:"every" range:"0,600"`
	Share  sim.Decimal `toml:"share" range:"0,100"`
	Radius int         `toml:"radius" range:"0,2000"`
	Stolen int64       `toml:"stolen" range:"0,1000000"`
}

// BurstTrait stuns the towers close to a monster when it dies.
type BurstTrait struct {
	Radius  int      `toml:"radius" range:"0,2000"`
	Seconds Duration `toml:"seconds" range:"0,600"`
}
