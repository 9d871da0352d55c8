package art

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
)

func TestRelicsCanBeToldApartAtTheSizeOfTheHUD(t *testing.T) {
	const side = 48
	set, err := rules.OfSeason("siege", 2)
	if err != nil {
		t.Fatal(err)
	}
	easel := easeltest.Open(t)
	easel.Canvas.Toon.High = false
	relics := set.Defense.Relics
	icons := make([][]byte, len(relics))
	for i := range relics {
		icons[i] = easel.Picture(side, side, func(c *paint.Canvas) { RelicIcon(c, relics[i].ID, c.Frame()) }).Pix
		for j, other := range icons[:i] {
			var differing int
			for at := 0; at < len(other); at += 4 {
				var gap int
				for channel := at; channel < at+3; channel++ {
					gap += int(max(other[channel], icons[i][channel]) - min(other[channel], icons[i][channel]))
				}
				if gap > 100 {
					differing++
				}
			}
			if differing < side*side/5 {
				t.Errorf("%s and %s differ in %d pixels", relics[i].ID, relics[j].ID, differing)
			}
		}
	}
	easel.Picture(side, side, func(c *paint.Canvas) {
		if n := testing.AllocsPerRun(20, func() {
			RelicIcon(c, relics[0].ID, c.Frame())
			SpellIcon(c, defense.Frost, c.Frame(), gfx.White)
		}); n > 0 {
			t.Errorf("drawing baked icons allocates %v times", n)
		}
	})
}
