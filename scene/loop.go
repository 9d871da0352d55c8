package scene

import (
	"context"
	"time"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
)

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
	defer a.exports.Stop()
	defer a.shutDown(&err)

	start := time.Now()
	for !window.ShouldClose() && !a.quit && ctx.Err() == nil {
		began := time.Now()
		a.Poll(began)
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
