package scene

import (
	"image"
	"testing"
	"time"

	"mergekeep/assets/settings"
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/profile"
)

// memoryStore keeps the latest of what was saved.
type memoryStore struct {
	settings settings.Settings
	profile  *profile.Profile
}

func (m *memoryStore) SaveSettings(s settings.Settings) error { m.settings = s; return nil }
func (m *memoryStore) SaveProfile(p *profile.Profile) error   { m.profile = p.Clone(); return nil }

// driver plays the real screens offscreen, one frame for each piece of input.
type driver struct {
	*app
	t             testing.TB
	easel         *offscreen.Easel
	store         *memoryStore
	width, height int
	// step is how many seconds a frame lasts.
	step float64
	// blind skips the pixels, which is most of a frame's cost. Layout and input work all the same.
	blind   bool
	picture *image.RGBA
	in      gfx.Input
}

// testConfig is a new player who has done the tutorial, in a small window.
func testConfig() Config {
	config := Config{Settings: settings.Default(), Profile: profile.New(1), Mixer: synth.NewMixer(), Width: 480, Height: 270}
	config.Settings.TutorialDone, config.Settings.Quality = true, settings.QualityLow
	return config
}

// newDriver opens a screen and runs its first frame. Drivers may share an easel, one after another.
func newDriver(t testing.TB, easel *offscreen.Easel, config Config, first screen.Route) *driver {
	t.Helper()
	d := &driver{t: t, easel: easel, store: &memoryStore{}, width: config.Width, height: config.Height, step: 1.0 / 30, blind: true}
	if config.Store == nil {
		config.Store = d.store
	}
	var err error
	if d.app, err = newApp(config, easel.Canvas); err != nil {
		t.Fatal(err)
	}
	d.Background = func(attempt func()) { attempt() } // so that a test can read the store straight after a frame
	d.Open(first)
	if err := d.changeScreens(); err != nil {
		t.Fatal(err)
	}
	d.frames(1)
	return d
}

func (d *driver) top() screen.Screen { return d.stack[len(d.stack)-1] }

func (d *driver) frames(n int) {
	d.t.Helper()
	for range n {
		if err := d.applySettings(); err != nil {
			d.t.Fatal(err)
		}
		now := d.ctx.Now + d.step
		d.Poll(time.UnixMilli(int64(1000 * now)))
		if d.blind {
			d.ctx.Begin(gfx.RenderTexture{}, d.width, d.height, d.ctx.Settings.UIScale)
			d.ctx.Renderer.BeginClip(gfx.Rect{})
			d.run(&d.in, now)
			d.ctx.Renderer.EndClip()
			d.ctx.End()
		} else {
			d.picture = d.easel.Picture(d.width, d.height, func(*paint.Canvas) { d.run(&d.in, now) })
		}
		if err := d.changeScreens(); err != nil {
			d.t.Fatal(err)
		}
		d.in = gfx.Input{Cursor: d.in.Cursor, Left: gfx.Button{Down: d.in.Left.Down}}
	}
}

// wait lets seconds pass, in frames as long as the game allows.
func (d *driver) wait(seconds float64) {
	d.t.Helper()
	usual := d.step
	for ; seconds > 0; seconds -= d.step {
		d.step = min(seconds, 0.25)
		d.frames(1)
	}
	d.step = usual
}

// at is the pixel in the middle of a widget.
func (d *driver) at(id ui.ID) gfx.Vec2 {
	d.t.Helper()
	area, ok := d.ctx.Find(id)
	if !ok {
		d.t.Fatalf("%v is not on the screen", id)
	}
	return area.Center()
}

func (d *driver) mouse(at gfx.Vec2, down bool) {
	d.t.Helper()
	d.in.Cursor = at
	d.in.Left = gfx.Button{Down: down, Pressed: down && !d.in.Left.Down, Released: !down && d.in.Left.Down}
	d.frames(1)
}

// clickAt, like drag and press, ends with a frame that shows the result.
func (d *driver) clickAt(at gfx.Vec2) {
	d.t.Helper()
	d.mouse(at, true)
	d.mouse(at, false)
	d.frames(1)
}

func (d *driver) click(id ui.ID) {
	d.t.Helper()
	d.clickAt(d.at(id))
}

func (d *driver) drag(from, to gfx.Vec2) {
	d.t.Helper()
	d.mouse(from, true)
	d.mouse(from.Lerp(to, 0.5), true)
	d.mouse(to, true)
	d.mouse(to, false)
	d.frames(1)
}

func (d *driver) press(key gfx.Key) {
	d.t.Helper()
	d.in.Keys = []gfx.KeyEvent{{Key: key}, {Key: key, Released: true}}
	d.frames(2)
}

func (d *driver) typeText(words string) {
	d.t.Helper()
	for _, char := range words {
		d.in.Keys = append(d.in.Keys, gfx.KeyEvent{Char: char})
	}
	d.frames(1)
}
