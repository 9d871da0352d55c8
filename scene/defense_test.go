package scene

import (
	"strconv"
	"testing"

	"mergekeep/assets/settings"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	battle "mergekeep/scene/internal/screen/defense"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/field"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// keeper plays a run through its screen. A test sets its scene by writing to the game, which no player can.
type keeper struct {
	*driver
	run *battle.Screen
	g   *defense.Game
}

var siegeRun = screen.Run{Mode: defense.Siege, Season: 1, Seed: 1}

// calmConfig has cards that do not slide, so that they can be clicked as soon as they show.
func calmConfig() Config {
	config := testConfig()
	config.Settings.ReducedMotion = settings.ReduceOn
	return config
}

func newKeeper(t testing.TB, easel *offscreen.Easel, config Config, route screen.Run) *keeper {
	t.Helper()
	d := newDriver(t, easel, config, route)
	run := d.top().(*battle.Screen)
	t.Cleanup(func() { run.Close(&d.ctx) })
	return &keeper{d, run, run.Game()}
}

func siegeKeeper(t testing.TB) *keeper {
	return newKeeper(t, easeltest.Open(t), calmConfig(), siegeRun)
}

func towerRegion(id defense.ID) ui.ID   { return ui.ID{Name: "tower", N: int(id)} }
func itemRegion(id defense.ID) ui.ID    { return ui.ID{Name: "item", N: int(id)} }
func buyRegion(u defense.Upgrade) ui.ID { return ui.ID{Name: "buy", N: int(u)} }

func (k *keeper) benched(level int, attribute kind.Attribute) defense.ID {
	k.g.LastID++
	k.g.Bench = append(k.g.Bench, defense.Tower{TowerTag: defense.TowerTag{ID: k.g.LastID, Level: level, Star: 1, Attribute: attribute}})
	id := k.g.LastID // a monster that spawns in the frame takes the next
	k.frames(1)
	return id
}

func (k *keeper) placed(level int, attribute kind.Attribute, x, y int) defense.ID {
	k.t.Helper()
	id := k.benched(level, attribute)
	if err := k.g.Apply(defense.Place(id, x, y)); err != nil {
		k.t.Fatal(err)
	}
	k.frames(1)
	return id
}

func (k *keeper) stocked(item kind.Item, percent int) defense.ID {
	k.g.LastID++
	k.g.Items = append(k.g.Items, defense.Item{ID: k.g.LastID, Kind: item, Percent: percent})
	id := k.g.LastID // a monster that spawns in the frame takes the next
	k.frames(1)
	return id
}

// ground is the pixel at which a held tower would stand on a point of the field.
func ground(ctx *screen.Context, x, y int) gfx.Vec2 {
	stage, _ := ctx.Find(ui.Named("field"))
	return field.NewLayout(stage, ctx.Portrait()).TowerBounds(defense.At(x, y)).Center()
}

func (k *keeper) dragOnto(from, to ui.ID) {
	k.t.Helper()
	k.drag(k.at(from), k.at(to))
}

// inspect opens a tower's panel, and lets it arrive.
func (k *keeper) inspect(tower defense.ID) {
	k.t.Helper()
	k.click(towerRegion(tower))
	k.wait(0.25)
}

func (k *keeper) shows(id ui.ID) bool {
	k.frames(1) // a region lingers for a frame
	_, shown := k.ctx.Find(id)
	return shown
}

func (k *keeper) wantSaid(words string) {
	k.t.Helper()
	if said := k.run.Said(); said != words {
		k.t.Errorf("the screen says %q, want %q", said, words)
	}
}

func (k *keeper) ticksIn(seconds float64) sim.Tick {
	before := k.g.Tick
	k.wait(seconds)
	return k.g.Tick - before
}

func TestRunIsTheSameAtAnyFrameRateAndSetting(t *testing.T) {
	const seconds = 2.005 // half a tick over, so that rounding cannot add or lose one
	easel := easeltest.Open(t)
	watched := screen.Run{Mode: defense.Siege, Season: 2, Seed: 3, Bot: bot.Expert}
	for name, c := range map[string]struct {
		fps    float64
		change func(*Config)
	}{
		"30 fps": {30, nil}, "60 fps": {60, nil}, "144 fps": {144, nil},
		"every setting changed": {20, func(c *Config) {
			s := &c.Settings
			c.Width, c.Height = 270, 480
			s.Language, s.Nickname, s.TutorialDone, s.Muted, s.MasterVolume = settings.Korean, "똠방각하", false, true, 0.1
			s.Quality, s.UIScale, s.Shake, s.Flashes, s.DamageNumbers = settings.QualityHigh, 2, 0, 0, false
			s.ReducedMotion, s.RevealPace, s.PauseOnFocusLoss, s.FrameCap = settings.ReduceOn, settings.PaceAuto, false, 20
		}},
	} {
		config := testConfig()
		if c.change != nil {
			c.change(&config)
		}
		k := newKeeper(t, easel, config, watched)
		k.step = 0
		k.press('F')
		k.press('F')
		for left := seconds; left > 0; left -= k.step {
			k.step = min(1/c.fps, left)
			k.frames(1)
		}
		// The driver's first frame, a thirtieth of a second at 1×, and then the rest at 5×.
		const ticks = 3 + 1002
		alone := defense.New(k.g.Rules, watched.Seed)
		expert, _ := bot.New(watched.Bot, watched.Seed)
		expert.Play(alone, ticks, nil)
		if k.g.Hash() != alone.Hash() {
			t.Errorf("%s: tick %d has hash %v, but without a screen tick %d has %v", name, k.g.Tick, k.g.Hash(), alone.Tick, alone.Hash())
		}
	}
}

func TestSpeedsAndPauses(t *testing.T) {
	k := siegeKeeper(t)
	for _, want := range []sim.Tick{50, 100, 250, 50} {
		if got := k.ticksIn(0.5); got != want {
			t.Errorf("half a second ran %d ticks, want %d", got, want)
		}
		k.press('F')
	}
	k.press('P')
	k.press('S')
	if got := k.ticksIn(0.5); got != 0 || len(k.g.Bench) != 1 {
		t.Errorf("a pause ran %d ticks and took %d summons, want 0 and 1", got, len(k.g.Bench))
	}
	k.click(ui.Named("resume"))
	for _, pauses := range []bool{false, true} {
		k.ctx.Settings.PauseOnFocusLoss, k.in.LostFocus = pauses, true
		if stopped := k.ticksIn(0.5) == 0; stopped != pauses {
			t.Errorf("with pause_on_focus_loss = %v, stopped = %v", pauses, stopped)
		}
	}
}

func TestHotkeysFollowTheirBindings(t *testing.T) {
	k := siegeKeeper(t)
	k.ctx.Settings.Keys["summon"] = "Z"
	k.press('S')
	for range 5 {
		k.press('Z')
	}
	if len(k.g.Bench) != 5 || k.g.Gold != 25 {
		t.Fatalf("%d towers and %d gold after five summons, want 5 and 25", len(k.g.Bench), k.g.Gold)
	}
	k.g.Bench = nil
	for range 5 {
		k.benched(1, kind.Plain)
	}
	k.press('A')
	k.press('D')
	if len(k.g.Field) != 1 || k.g.Field[0].Level != 3 || len(k.g.Bench) != 1 {
		t.Errorf("five towers merged and the best placed left %v and %v", k.g.Field, k.g.Bench)
	}
}

func TestHoldingSummonRepeatsUntilTheGoldIsGone(t *testing.T) {
	k := siegeKeeper(t)
	k.g.Gold = 4
	k.mouse(k.at(ui.Named("summon")), true)
	k.wait(2)
	k.mouse(k.in.Cursor, false)
	if len(k.g.Bench) != 4 {
		t.Errorf("%d towers for 4 gold", len(k.g.Bench))
	}
	k.wantSaid("Not enough gold")
}

func TestEveryRefusalHasWords(t *testing.T) {
	canvas := easeltest.Open(t).Canvas
	for refusal := defense.Allowed + 1; refusal < defense.RefusalCount; refusal++ {
		canvas.T("refusal." + refusal.Key())
	}
	if len(canvas.Missing) > 0 {
		t.Errorf("no words for %v", canvas.Missing)
	}
}

func TestRefusalIsGivenInThePlayersLanguage(t *testing.T) {
	config := calmConfig()
	config.Settings.Language = settings.Korean
	k := newKeeper(t, easeltest.Open(t), config, siegeRun)
	k.g.Gold = 0
	k.click(ui.Named("summon"))
	k.wantSaid("골드가 부족합니다")
}

func TestWatchingABotTakesNoCommands(t *testing.T) {
	k := newKeeper(t, easeltest.Open(t), calmConfig(), screen.Run{Mode: defense.Siege, Season: 1, Seed: 1, Bot: bot.Idle})
	tower := k.placed(1, kind.Plain, 500, 380)
	k.press('P')
	before := k.g.Hash()
	k.press('S')
	k.click(ui.Named("summon"))
	k.drag(k.at(towerRegion(tower)), ground(&k.ctx, 1700, 100))
	k.click(towerRegion(tower))
	if k.g.Hash() != before || k.shows(ui.Named("priority")) {
		t.Error("the viewer changed the bot's run, or was given its tower's panel")
	}
}

func TestTutorialIsFinishedByDoingWhatItSays(t *testing.T) {
	easel := easeltest.Open(t)
	for _, mode := range []string{defense.Siege, defense.Classic} {
		config := calmConfig()
		config.Settings.TutorialDone = false
		k := newKeeper(t, easel, config, screen.Run{Mode: mode, Season: 1, Seed: 1})
		k.click(ui.Named("summon"))
		first := k.g.Bench[0].ID
		k.drag(k.at(towerRegion(first)), ground(&k.ctx, 430, 380))
		k.click(ui.Named("summon"))
		k.dragOnto(towerRegion(k.g.Bench[0].ID), towerRegion(first))
		k.wait(1)
		k.inspect(first)
		k.click(timeTab)
		k.click(ui.ID{Name: "buy-time", N: int(defense.UpPower)})
		k.click(ui.Named("close"))
		if k.ctx.Settings.TutorialDone || !k.shows(ui.Named("skip-tutorial")) {
			t.Errorf("%s: the last hint is not showing", mode)
		}
		k.wait(8)
		if !k.ctx.Settings.TutorialDone || k.shows(ui.Named("skip-tutorial")) {
			t.Errorf("%s: the tutorial did not end", mode)
		}
	}
}

func TestTutorialCanBeSkipped(t *testing.T) {
	config := calmConfig()
	config.Settings.TutorialDone = false
	k := newKeeper(t, easeltest.Open(t), config, siegeRun)
	k.click(ui.Named("skip-tutorial"))
	if !k.ctx.Settings.TutorialDone || k.shows(ui.Named("skip-tutorial")) {
		t.Error("the tutorial goes on")
	}
}

// BenchmarkRunFrame draws a paused first wave at 1280×720, which is mostly the landscape and the HUD.
func BenchmarkRunFrame(b *testing.B) {
	for _, things := range []int{0, 18, 500} {
		b.Run(strconv.Itoa(things)+" on the bench", func(b *testing.B) {
			config := calmConfig()
			config.Width, config.Height = 1280, 720
			k := newKeeper(b, easeltest.Open(b), config, siegeRun)
			k.step = 0
			for range things {
				k.benched(1+len(k.g.Bench)%3, kind.Fire)
			}
			k.blind = false
			k.frames(2)
			for b.Loop() {
				k.frames(1)
			}
		})
	}
}
