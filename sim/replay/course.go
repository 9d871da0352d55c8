package replay

import "mergekeep/sim/mode"

// Course is the mode, season, map and rank that the run was played on.
func (s Summary) Course() mode.Course { return mode.NewCourse(s.Mode, s.Season, s.Map, s.Rank) }
