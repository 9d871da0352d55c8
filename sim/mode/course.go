package mode

// Course is what runs must share for their scores to be compared. Each course has its own record
// and its own leaderboards.
type Course struct {
	Mode string `json:"mode"`
	// Season is 0 for a mode's first, as it is in stored files. Read it through SeasonNumber.
	Season int `json:"season,omitzero"`
	// Map and Rank are "" and 0 in a season that has no maps.
	Map  string `json:"map,omitzero"`
	Rank int    `json:"rank,omitzero"`
}

// NewCourse takes 0 or 1 for a first season, and gives courses that are equal either way.
func NewCourse(mode string, season int, mapName string, rank int) Course {
	if season == 1 {
		season = 0
	}
	return Course{Mode: mode, Season: season, Map: mapName, Rank: rank}
}

// SeasonNumber counts from 1.
func (c Course) SeasonNumber() int { return max(1, c.Season) }
