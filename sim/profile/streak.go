package profile

// Streak counts the days on which today's run was finished, in any mode. A day is a UTC date, as the
// days since 1970, which is what a board.Day is. A missed day takes nothing away but Length.
type Streak struct {
	Last   int64 `json:"last"`   // the latest such day
	Length int   `json:"length"` // days in a row, up to Last; read it through On
	Best   int   `json:"best"`   // the longest Length ever
	Total  int   `json:"total"`
}

// Played reports whether a day's run has been finished. It knows only the latest streak's days.
func (s Streak) Played(day int64) bool { return day <= s.Last && day > s.Last-int64(s.Length) }

// On is the streak as it stands on a day. Yesterday's still stands until that day is over.
func (s Streak) On(today int64) int {
	if today > s.Last+1 {
		return 0
	}
	return s.Length
}

// note counts a day. One before Last changes nothing, since it may have been counted already.
func (s *Streak) note(day int64) {
	if s.Total > 0 && day <= s.Last {
		return
	}
	s.Last, s.Length, s.Total = day, s.On(day)+1, s.Total+1
	s.Best = max(s.Best, s.Length)
}

func (s Streak) sound() bool {
	return s.Last >= 0 && s.Length >= 0 && s.Length <= s.Best && s.Best <= s.Total
}
