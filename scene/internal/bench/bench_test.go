package bench

import "testing"

func TestPercentileIsByNearestRank(t *testing.T) {
	samples := []float64{50, 15, 40, 35, 20}
	for percent, want := range map[int]float64{20: 15, 21: 20, 50: 35, 99: 50} {
		if got := percentile(samples, percent); got != want {
			t.Errorf("percentile %d is %v, want %v", percent, got, want)
		}
	}
}
