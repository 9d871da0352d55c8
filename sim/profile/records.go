package profile

import "slices"

// Facts describe a run so far. Leave out whatever its mode lacks.
type Facts struct {
	Survived   int  // seconds, in Siege or Classic
	Kills      int  // enemies
	Bosses     int  // killed
	TopLevel   int  // the highest level of any tower
	TopStar    int  // the most stars on any tower
	Attributes int  // how many of the seven stand on the field now
	Victory    bool // Siege's last boss is dead
}

// Record is the best score in one mode.
type Record struct {
	Mode  string `json:"mode"`
	Score int64  `json:"score"`
}

// Outcome is what the end of a run changed.
type Outcome struct {
	Previous  int64 // the record before the run; 0 if there was none
	NewRecord bool
	Medals    []Medal // now queued in Unseen
}

// Observe awards the medals that a run has earned so far, and returns the new
// ones, which are also queued in Unseen. It is cheap enough for every frame.
func (p *Profile) Observe(facts Facts) []Medal { return p.award(deeds{Facts: facts}) }

// ReachLevel notes a tower's level. It returns the highest ever before it, and
// whether this one is higher, which calls for a promotion's reveal.
func (p *Profile) ReachLevel(level int) (previous int, higher bool) {
	previous = p.HighestLevel
	p.HighestLevel = max(previous, level)
	return previous, level > previous
}

// Finish notes a run's end and its score. Doing so twice changes nothing.
func (p *Profile) Finish(mode string, score int64, facts Facts) Outcome {
	outcome := Outcome{Previous: p.Best(mode)}
	if outcome.NewRecord = score > outcome.Previous; outcome.NewRecord {
		p.Records = slices.DeleteFunc(p.Records, func(r Record) bool { return r.Mode == mode })
		p.Records = append(p.Records, Record{Mode: mode, Score: score})
	}
	p.ReachLevel(facts.TopLevel)
	outcome.Medals = p.award(deeds{Facts: facts, record: outcome.NewRecord && outcome.Previous > 0})
	return outcome
}

// Best is a mode's record, or 0 if it has none.
func (p *Profile) Best(mode string) int64 {
	for _, record := range p.Records {
		if record.Mode == mode {
			return record.Score
		}
	}
	return 0
}
