package monster

import "mergekeep/assets/model/internal/kit"

// Act is what a monster is doing.
type Act int

// A blow is WindUp and then Strike.
const (
	Walk Act = iota
	WindUp
	Strike
	Hit
	Dead
)

// Pose is one frame of a monster.
type Pose struct {
	Act Act
	// Phase runs from 0 to 1 through the walk cycle. The other acts have one frame each, and ignore it.
	Phase float32
}

// wave swings between -1 and 1 once in each walk cycle, lag degrees late. It is 0 in the other acts.
func (p Pose) wave(lag float32) float32 {
	if p.Act != Walk {
		return 0
	}
	return kit.Sin(360*p.Phase - lag)
}

// by is one row of a storyboard: a value for each act.
func (p Pose) by(walk, windUp, strike, hit, dead float32) float32 {
	return [...]float32{walk, windUp, strike, hit, dead}[p.Act]
}

// reach is a storyboard's row for a point, such as a hand.
func (p Pose) reach(walk, windUp, strike, hit, dead xyz) xyz {
	return [...]xyz{walk, windUp, strike, hit, dead}[p.Act]
}

// during gives a part that shows in one act alone.
func (p Pose) during(act Act, part kit.Part) kit.Part {
	if p.Act != act {
		return kit.Part{}
	}
	return part
}
