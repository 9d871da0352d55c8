package highlight

import (
	"slices"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/quarry"
)

// beamDrop is a beam dropped down the right column at a tick, beside a stack whose lowest rows it fills.
type beamDrop struct {
	tick        sim.Tick
	stack, rows int
}

func TestQuarrysMoments(t *testing.T) {
	set, err := rules.Of(quarry.Mode)
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		drops []beamDrop
		want  []span
	}{
		"three rows are nothing": {[]beamDrop{{1000, 8, 3}}, nil},
		"four rows":              {[]beamDrop{{1000, 8, 4}}, []span{{FourRows, 600, 1250}}},
		"an escape, from its worst": {
			[]beamDrop{{1000, 15, 0}, {1500, 17, 0}, {1800, 14, 2}, {2000, 12, 2}}, []span{{Escape, 1300, 2250}},
		},
		"no escape from fourteen rows": {[]beamDrop{{1000, 14, 0}, {2000, 12, 2}}, nil},
		"nor down to eleven":           {[]beamDrop{{1000, 17, 0}, {2000, 12, 1}}, nil},
		"four clears in a row": {
			[]beamDrop{{1000, 4, 1}, {1100, 4, 1}, {1200, 4, 1}, {1300, 4, 1}}, []span{{Streak, 800, 1550}},
		},
		"a broken streak": {[]beamDrop{{1000, 4, 1}, {1100, 4, 1}, {1200, 4, 0}, {1300, 4, 1}, {1400, 4, 1}}, nil},
	} {
		var f Finder
		g := quarry.New(set.Quarry, 1)
		for _, d := range c.drops {
			g.Tick, g.Well, g.Piece = d.tick, quarry.Well{}, quarry.Piece{Stone: quarry.Beam, Facing: 1, X: 7}
			for row := range d.stack {
				for x := range quarry.Width - 1 {
					if x > 0 || row < d.rows {
						g.Well[quarry.Height-1-row][x] = quarry.Block
					}
				}
			}
			if err := g.Apply(quarry.Press(quarry.OpDrop)); err != nil {
				t.Fatal(err)
			}
			f.NoteQuarry(g)
		}
		if got := spans(f.Best(lasting(9000))); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
