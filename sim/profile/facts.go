package profile

import "mergekeep/sim/defense"

// Facts describe a run so far. Leave out whatever its mode lacks.
type Facts struct {
	Survived   int  // seconds, in Siege or Classic
	Kills      int  // enemies
	Bosses     int  // killed
	TopLevel   int  // the highest level of any tower
	TopStar    int  // the most stars on any tower
	Attributes int  // how many of the seven stand on the field now
	Victory    bool // Siege's last boss is dead

	Waves int // reached, under rules that have waves
	Rows  int // cleared, in Quarry

	Roads  RoadFacts
	Quarry QuarryFacts
}

// RoadFacts are those of a Siege on a map. Season 1 has none.
type RoadFacts struct {
	Kindred   int // the most towers of one attribute that have stood on the field together
	Reactions [defense.ReactionCount]int
	Chain     int // the most relics that have set each other off in a row
	RelicSet  int // the most relics held of one attribute
	Overtime  int // waves reached past the one that wins

	// Won is set at the victory, and the rest stop counting then.
	Won        bool
	MostTowers int // on the field together
	MostHurt   int // percent of its health that the castle has lacked at once
	Casts      int // of spells
}

// QuarryFacts are those of any kind of Quarry run.
type QuarryFacts struct {
	Fours, Spins  int // four-row clears, and spins of any size
	Combo         int // the longest
	SprintSeconds int // that a sprint took, rounded up, or 0 if none was finished
}
