package scene

import (
	"errors"
	"fmt"

	"mergekeep/assets/text"
	"mergekeep/scene/internal/film"
	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/moment"
	"mergekeep/shaders"
	"mergekeep/sim"
	"mergekeep/sim/highlight"
	"mergekeep/sim/replay"
)

// Recording is a replay that has proved true, and whose highlights are known. It needs no display.
type Recording struct {
	source  *film.Source
	lengths look.Beats
}

// Cut says how a part of a run is shown.
type Cut struct {
	// Speed is the game's, from 1. Reveals and cards keep their own.
	Speed int
	// Portrait pans the sound for an upright picture.
	Portrait bool
	NoHUD    bool
}

// ScanReplay runs through a replay once. It fails if that does not play out as recorded.
func ScanReplay(r *replay.Replay) (*Recording, error) {
	source, err := film.Scan(r)
	if err != nil {
		return nil, err
	}
	return &Recording{source, look.Builtin().Beats}, nil
}

// UsePack gives the recording's reveals the lengths that they have in a pack.
func (r *Recording) UsePack(pack shaders.Pack) (err error) {
	r.lengths, err = packBeats(pack)
	return err
}

// Highlights are the run's best moments, best first.
func (r *Recording) Highlights() []highlight.Moment { return r.source.Moments }

// HighlightTitle names a moment in a catalog's language.
func HighlightTitle(m highlight.Moment, words text.Catalog) string {
	return moment.Title(m, func(key string, blanks ...any) string { return fmt.Sprintf(words[key], blanks...) })
}

// Stretch is the run from one tick to a later one, with the reveal of each chest that was opened then.
func (r *Recording) Stretch(from, to sim.Tick, cut Cut) *ReplayClip {
	return &ReplayClip{r.source.Stretch(from, to, cut.Speed, r.lengths), cut}
}

// Reel is the best highlights, with title cards.
func (r *Recording) Reel(cut Cut) *ReplayClip {
	return &ReplayClip{r.source.Reel(cut.Speed, r.lengths), cut}
}

// ReplayClip is Footage of a run.
type ReplayClip struct {
	film *film.Film
	cut  Cut
}

// Seconds is the clip's length.
func (c *ReplayClip) Seconds() float64 { return c.film.Seconds() }

// TimeOf gives the time in the clip at which a tick of the run is first shown, if it is.
func (c *ReplayClip) TimeOf(tick sim.Tick) (float64, bool) { return c.film.TimeOf(tick) }

// Poster is the time of the picture that best stands for the clip.
func (c *ReplayClip) Poster() float64 { return c.film.Poster() }

// Sound starts the effects and the music.
func (c *ReplayClip) Sound() func([]float32) { return film.NewSoundtrack(c.film, c.cut.Portrait).Mix }

func (c *ReplayClip) pictures(r *Renderer, _ Config, take Take) (painter, error) {
	if take.Alpha || take.Layer != "final" {
		return nil, errors.New("the field has no transparent form and no layers: --alpha and --layer are for render reveal")
	}
	projector := film.NewProjector(c.film, r.easel.Canvas, !c.cut.NoHUD)
	return func(_ *paint.Canvas, seconds float64) { projector.Draw(seconds) }, nil
}
