package profile

import (
	"slices"

	"mergekeep/sim/mode"
)

// Record is the best score on one course.
type Record struct {
	Mode  string `json:"mode"`
	Score int64  `json:"score"`
	// Season, Map and Rank are as in a mode.Course, so a record that has none is a first season's.
	Season int    `json:"season,omitzero"`
	Map    string `json:"map,omitzero"`
	Rank   int    `json:"rank,omitzero"`
}

// Course is where the record was set.
func (r Record) Course() mode.Course { return mode.NewCourse(r.Mode, r.Season, r.Map, r.Rank) }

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

// Finish is FinishOn for a mode's first season.
func (p *Profile) Finish(modeName string, score int64, facts Facts) Outcome {
	return p.FinishOn(mode.Course{Mode: modeName}, score, facts)
}

// FinishOn is the part of Settle that notes a score and its medals.
func (p *Profile) FinishOn(course mode.Course, score int64, facts Facts) Outcome {
	outcome := Outcome{Previous: p.BestOn(course)}
	if outcome.NewRecord = score > outcome.Previous; outcome.NewRecord {
		p.Records = slices.DeleteFunc(p.Records, func(r Record) bool { return r.Course() == course })
		p.Records = append(p.Records, Record{Mode: course.Mode, Score: score, Season: course.Season, Map: course.Map, Rank: course.Rank})
	}
	p.ReachLevel(facts.TopLevel)
	outcome.Medals = p.award(deeds{Facts: facts, record: outcome.NewRecord && outcome.Previous > 0})
	return outcome
}

// Best is BestOn for a mode's first season.
func (p *Profile) Best(modeName string) int64 { return p.BestOn(mode.Course{Mode: modeName}) }

// BestOn is a course's record, or 0 if it has none.
func (p *Profile) BestOn(course mode.Course) int64 {
	for _, record := range p.Records {
		if record.Course() == course {
			return record.Score
		}
	}
	return 0
}
