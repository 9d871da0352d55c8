package scene

import (
	"math/rand/v2"
	"testing"

	"mergekeep/assets/settings"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// TestRunSurvivesAMonkey presses, drags and resizes at random. Each chest must end up paid, stashed or saved with its run, once.
func TestRunSurvivesAMonkey(t *testing.T) {
	const frames, chests = 400, 6
	easel := easeltest.Open(t)
	keys := []gfx.Key{gfx.KeyEscape, 'S', 'S', 'S', 'D'}
	for _, action := range screen.Actions() {
		keys = append(keys, action.Default)
	}
	for seed, language := range []settings.Language{settings.English, settings.Korean, settings.Korean, settings.English} {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		config := testConfig()
		config.Settings.Language, config.Settings.TutorialDone = language, seed%2 == 0
		k := newKeeper(t, easel, config, [...]screen.Run{siegeRun, roadRun}[seed/2])
		k.ushered()
		k.g.Gold = 500
		k.dropChests(chests)
		for i := range 12 {
			k.stocked(kind.Item(i%kind.ItemCount), 10+i)
		}
		for frame := range frames {
			if frame == frames/2 {
				k.width, k.height = k.height, k.width
			}
			thing := defense.ID(random.IntN(int(k.g.LastID) + 1))
			if towers := len(k.g.Field); towers > 0 && random.IntN(3) == 0 {
				thing = k.g.Field[random.IntN(towers)].ID
			}
			k.in.Cursor = gfx.V(random.Float32()*1.1*float32(k.width), random.Float32()*1.1*float32(k.height))
			for _, id := range []ui.ID{towerRegion(thing), itemRegion(thing)} {
				if area, shown := k.ctx.Find(id); shown {
					k.in.Cursor = area.Center()
				}
			}
			switch roll := random.IntN(100); {
			case roll < 30:
				k.in.Keys = []gfx.KeyEvent{{Key: keys[random.IntN(len(keys))]}}
			case roll < 34:
				k.in.Right.Pressed = true
			case roll < 37:
				k.in.Wheel.Y = float32(random.IntN(9) - 4)
			case roll < 55 && !k.in.Left.Down:
				k.mouse(k.in.Cursor, true)
			}
			k.mouse(k.in.Cursor, k.in.Left.Down != (random.IntN(2) == 0))
		}
		k.leave(1)
		saved := 0
		if k.Saved() != nil {
			saved = len(k.g.Chests)
		}
		if p := k.store.profile; int(p.Opened)+len(p.Vault)+saved != k.g.Tally.Chests || p.Validate() != nil {
			t.Errorf("seed %d: of %d chests, %d were opened, %d stashed and %d saved (%v)", seed, k.g.Tally.Chests, p.Opened, len(p.Vault), saved, p.Validate())
		}
		if k.g.Tally.Merges == 0 || len(k.ctx.Missing) > 0 {
			t.Errorf("seed %d: %d merges, and missing words or glyphs: %v", seed, k.g.Tally.Merges, k.ctx.Missing)
		}
	}
}
