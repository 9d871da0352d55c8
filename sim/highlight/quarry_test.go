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
	set, err := rules.OfSeason(quarry.Mode, 1)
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

func TestQuarrysFeatsAndGoalsAreMoments(t *testing.T) {
	well := func(rows ...string) (w quarry.Well) {
		for i, row := range rows {
			for x := range row {
				if row[x] == '#' {
					w[quarry.Height-len(rows)+i][x] = quarry.Block
				}
			}
		}
		return w
	}
	beam := func(rows int, above ...string) func(*quarry.Game) {
		return func(g *quarry.Game) {
			g.Well, g.Piece = well(append(above, slices.Repeat([]string{"#########."}, rows)...)...), quarry.Piece{Stone: quarry.Beam, Facing: 1, X: 7}
		}
	}
	spin := func(g *quarry.Game) {
		g.Well, g.Piece = well("####......", "###...####", "####.#####"), quarry.Piece{Stone: quarry.Anvil, Facing: 1, X: 3, Y: 17}
		_ = g.Apply(quarry.Press(quarry.OpTurnRight))
	}
	single, four := beam(1), beam(4, "#.........")
	type drops = []func(*quarry.Game)
	for name, c := range map[string]struct {
		mode  string
		drops drops // a second apart, from tick 1000
		want  span
	}{
		"a spin":                  {quarry.Mode, drops{spin}, span{Spin, 600, 1250}},
		"a combo, from its start": {quarry.Mode, drops{single, single, single, single}, span{Combo, 800, 1550}},
		"three hard clears":       {quarry.Mode, drops{four, four, four}, span{BackToBack, 800, 1450}},
		"a cleared well":          {quarry.Mode, drops{beam(4)}, span{ClearedWell, 500, 1250}},
		"a sprint's last row":     {quarry.Sprint, slices.Repeat(drops{four}, 10), span{Finish, 1300, 1900}},
	} {
		set, err := rules.Of(c.mode)
		if err != nil {
			t.Fatal(err)
		}
		var f Finder
		g := quarry.New(set.Quarry, 1)
		for i, prepare := range c.drops {
			g.Tick = sim.Tick(1000 + 100*i)
			prepare(g)
			if err := g.Apply(quarry.Press(quarry.OpDrop)); err != nil {
				t.Fatal(err)
			}
			f.NoteQuarry(g)
		}
		if got := spans(f.Best(lasting(9000))); len(got) == 0 || got[0] != c.want {
			t.Errorf("%s: got %v, want %v first", name, got, c.want)
		}
	}
}
