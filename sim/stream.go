package sim

import "math/bits"

// Stream is a seeded source of random numbers (SplitMix64). It is a plain
// value: a copy, or one read back from a file, goes on with the same numbers.
type Stream struct {
	State uint64 `json:"state"`
}

// NewStream gives the stream that a seed has for one purpose. Streams of
// different purposes are independent: drawing from one never shifts another.
func NewStream(seed uint64, purpose string) Stream {
	state := mix(seed + goldenGamma)
	for _, b := range []byte(purpose) {
		state = mix(state + goldenGamma + uint64(b))
	}
	return Stream{State: state}
}

// next draws 64 random bits.
func (s *Stream) next() uint64 {
	s.State += goldenGamma
	return mix(s.State)
}

// Below draws a uniform number from 0 to n-1. n must be positive.
func (s *Stream) Below(n int) int {
	high, _ := bits.Mul64(s.next(), uint64(n))
	return int(high)
}

// Between draws a uniform number from low to high, both included.
func (s *Stream) Between(low, high int) int { return low + s.Below(high-low+1) }

// Chance is true with the given probability, in percent. It always draws.
func (s *Stream) Chance(percent Decimal) bool {
	return Decimal(s.Below(int(Certain))) < percent
}

// Pick draws an index into odds, which are percentages that sum to 100.
func (s *Stream) Pick(odds []Decimal) int {
	roll := Decimal(s.Below(int(Certain)))
	for i, percent := range odds {
		if roll -= percent; roll < 0 {
			return i
		}
	}
	return len(odds) - 1
}

const goldenGamma = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
