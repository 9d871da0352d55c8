package scene

import (
	"context"
	"reflect"
	"time"

	"mergekeep/assets/settings"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/sim/replay"
)

// Title opens the game at its title screen. Like Play and Showcase, it returns when the window is
// closed or ctx is done, and must be called from the main goroutine.
func Title(ctx context.Context, config Config) error { return live(ctx, config, screen.Title{}, nil) }

// Play goes straight into a run. The bot, if one is named, plays it.
func Play(ctx context.Context, config Config, mode string, seed uint64, bot string) error {
	return live(ctx, config, screen.Run{Mode: mode, Seed: seed, Bot: bot}, nil)
}

// Watch plays a replay in the theater, and nothing else.
func Watch(ctx context.Context, config Config, r *replay.Replay) error {
	return live(ctx, config, screen.Theater{Replay: r, Alone: true}, nil)
}

// Showcase plays reveals again and again, starting with this one.
func Showcase(ctx context.Context, config Config, first Reveal) error {
	return ShowcaseOverlay(ctx, config, first, Overlay{})
}

// live is the game's loop. afterFrame, which may be nil, lets a test watch it.
func live(ctx context.Context, config Config, first screen.Route, afterFrame func(*app)) (err error) {
	window, err := gfx.OpenWindow(gfx.WindowConfig{Title: "Mergekeep", Width: config.Width, Height: config.Height, Transparent: wantsTransparency(first)})
	if err != nil {
		return err
	}
	defer window.Close()
	canvas, err := paint.New()
	if err != nil {
		return err
	}
	a, err := newApp(config, canvas)
	if err != nil {
		return err
	}
	a.quality.slow = gfx.Software()
	if !window.Transparent() {
		first = a.withoutTransparency(first)
	}
	a.Open(first)
	if err := a.changeScreens(); err != nil {
		return err
	}
	keeper := settingsKeeper{app: a, stored: a.ctx.Settings.Clone()}
	defer keeper.store()
	defer a.exports.stop()
	defer a.shutDown(&err)

	start := time.Now()
	for !window.ShouldClose() && !a.quit && ctx.Err() == nil {
		began := time.Now()
		width, height := window.Size()
		if width == 0 || height == 0 { // minimised: nothing is drawn, and the run stands still
			window.Wait(0.1)
			continue
		}
		select {
		case notice := <-config.Notices:
			a.Notify(notice)
		default:
		}
		s := a.ctx.Settings
		window.SetFullscreen(s.Fullscreen)
		window.SetVSync(s.VSync)
		if err := a.frame(gfx.RenderTexture{}, width, height, window.Poll(), began.Sub(start).Seconds()); err != nil {
			return err
		}
		window.Present()
		a.quality.observe(time.Since(began))
		keeper.storeNowAndThen(began)
		if afterFrame != nil {
			afterFrame(a)
		}
		if top, ok := a.stack[len(a.stack)-1].(interface{ Rest() }); ok {
			top.Rest()
		}
		if s.FrameCap > 0 {
			time.Sleep(time.Second/time.Duration(s.FrameCap) - time.Since(began))
		}
	}
	return nil
}

// settingsKeeper stores the settings soon after they change, but not on each frame of a slider's drag.
type settingsKeeper struct {
	app    *app
	stored settings.Settings
	due    time.Time
}

func (k *settingsKeeper) storeNowAndThen(now time.Time) {
	if now.After(k.due) {
		k.due = now.Add(time.Second)
		k.store()
	}
}

func (k *settingsKeeper) store() {
	current, store := k.app.ctx.Settings, k.app.config.Store
	if store == nil || reflect.DeepEqual(*current, k.stored) {
		return
	}
	k.stored = current.Clone()
	if err := store.SaveSettings(current.Clone()); err != nil {
		k.app.Notify(k.app.ctx.T("notice.settings_not_saved", err.Error()))
	}
}
