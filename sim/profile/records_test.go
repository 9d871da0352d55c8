package profile

import (
	"testing"

	"pgregory.net/rapid"

	"mergekeep/sim/mode"
)

func TestEachCourseKeepsItsOwnRecord(t *testing.T) {
	courses := []mode.Course{
		{Mode: "classic"}, {Mode: "siege"}, mode.NewCourse("siege", 1, "", 0), mode.NewCourse("siege", 2, "meadow", 1),
		mode.NewCourse("siege", 2, "snow", 1), mode.NewCourse("siege", 2, "snow", 2), mode.NewCourse("siege", 3, "snow", 1),
	}
	rapid.Check(t, func(t *rapid.T) {
		p, best := New(1), map[mode.Course]int64{}
		for _, course := range rapid.SliceOf(rapid.SampledFrom(courses)).Draw(t, "runs") {
			score := rapid.Int64Range(0, 9).Draw(t, "score")
			if got := p.FinishOn(course, score, Facts{}); got.Previous != best[course] || got.NewRecord != (score > best[course]) {
				t.Fatalf("%d on %v after %d gave %+v", score, course, best[course], got)
			}
			best[course] = max(best[course], score)
		}
		if got, want := p.Best("siege"), best[courses[2]]; got != want {
			t.Fatalf("season 1's record is %d, want %d", got, want)
		}
	})
}
