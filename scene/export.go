package scene

import (
	"context"
	"errors"
	"image"
	"slices"
	"sync"
	"sync/atomic"

	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/screen/studio"
	"mergekeep/scene/internal/view/moment"
	"mergekeep/sim/highlight"
	"mergekeep/sim/replay"
)

// Exporter writes clips and screenshots, and gives the paths that it chose. Its methods block, and
// are called on other goroutines than the game's.
type Exporter interface {
	// Export reports the share that is done and the seconds left, which are 0 until they are known.
	// Once ctx is done it stops, and leaves nothing behind.
	Export(ctx context.Context, order ExportOrder, report func(done, secondsLeft float64)) (path string, err error)
	SaveScreenshot(image.Image) (path string, err error)
}

// ErrNoEncoder is what an Exporter gives if ffmpeg is not installed.
var ErrNoEncoder = errors.New("ffmpeg is not installed")

// ExportOrder is a clip that the player has asked for.
type ExportOrder struct {
	Replay *replay.Replay
	// Highlight is a rank from 1, and Kind that highlight's. Highlight 0 is the reel.
	Highlight int
	Kind      highlight.Kind
	// Format is "mp4", "gif" or "webm".
	Format   string
	Portrait bool
	// Modest asks for a smaller picture, since the machine is slow.
	Modest        bool
	Language      string
	ReducedMotion bool
	// Pack is as in the settings.
	Pack string
	// Reveal is exported if there is no Replay.
	Reveal Reveal
}

// exports runs the player's orders one at a time, while the game goes on.
type exports struct {
	queue   []*export // the first is running
	ended   chan outcome
	shown   *outcome // the latest, until it is dismissed
	shownAt float64
	busy    sync.WaitGroup
}

type export struct {
	order    ExportOrder
	title    string
	cancel   context.CancelFunc
	progress atomic.Pointer[progress]
}

type progress struct{ done, secondsLeft float64 }

// outcome is how an export ended, or a screenshot if of is nil.
type outcome struct {
	of   *export
	path string
	err  error
}

// Export queues a clip, unless the same one is waiting already.
func (a *app) Export(clip screen.ClipOrder) {
	c := &a.ctx
	e := &export{title: c.T("clips.reel_title"), order: ExportOrder{
		Replay: clip.Replay, Highlight: clip.Rank, Kind: clip.Moment.Kind, Format: c.ClipStyle.Format(), Portrait: c.ClipStyle.Portrait,
		Modest: a.quality.slow, Language: string(c.Settings.Language.Resolve(a.config.SystemLanguage)), ReducedMotion: c.Comfort.ReducedMotion,
		Pack: c.Settings.Pack,
	}}
	if clip.Rank > 0 {
		e.title = moment.Title(clip.Moment, c.T)
	}
	a.queueExport(e)
}

func (a *app) queueExport(e *export) {
	if a.config.Exporter != nil && !slices.ContainsFunc(a.exports.queue, func(other *export) bool { return other.order == e.order }) {
		a.exports.queue = append(a.exports.queue, e)
	}
}

// runExports follows the screen's frame: it takes a screenshot before it draws anything of its own.
func (a *app) runExports() {
	x, c, exporter := &a.exports, &a.ctx, a.config.Exporter
	if exporter == nil {
		return
	}
	if c.KeyPressed(c.Key(screen.KeyScreenshot)) {
		c.Finish()
		picture := c.Renderer.ReadPixels()
		x.inBackground(nil, func() (string, error) { return exporter.SaveScreenshot(picture) })
	}
	select {
	case ended := <-x.ended:
		if ended.of != nil {
			x.queue = x.queue[1:]
		}
		if !errors.Is(ended.err, context.Canceled) {
			x.shown, x.shownAt = &ended, c.Now
		}
	default:
	}
	if len(x.queue) > 0 && x.queue[0].cancel == nil {
		x.start(x.queue[0], exporter)
	}
	_, inStudio := a.stack[len(a.stack)-1].(*studio.Screen)
	x.draw(c, inStudio)
}

func (x *exports) start(e *export, exporter Exporter) {
	ctx, cancel := context.WithCancel(context.Background())
	e.cancel = cancel
	e.progress.Store(&progress{})
	x.inBackground(e, func() (string, error) {
		defer cancel()
		return exporter.Export(ctx, e.order, func(done, secondsLeft float64) { e.progress.Store(&progress{done, secondsLeft}) })
	})
}

func (x *exports) inBackground(of *export, write func() (string, error)) {
	if x.ended == nil {
		x.ended = make(chan outcome)
	}
	x.busy.Add(1)
	go func() {
		path, err := write()
		x.busy.Done()
		x.ended <- outcome{of, path, err}
	}()
}

// stop cancels the running export, and waits for it to clean up and for screenshots to be written.
func (x *exports) stop() {
	if len(x.queue) > 0 && x.queue[0].cancel != nil {
		x.queue[0].cancel()
	}
	x.busy.Wait()
}
