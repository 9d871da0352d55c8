// Package video writes pictures and sound to a file, whole or not at all. PNG and WAV it writes
// itself; every other format streams through the user's ffmpeg.
package video

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
)

// Draw fills pixels with the picture at a time: RGBA with straight alpha, the bottom row first.
// It is called from Write's goroutine, with times that never go back.
type Draw func(seconds float64, pixels []byte)

// Source is what to write.
type Source struct {
	Seconds float64
	// Still is the time that a single picture shows.
	Still float64
	// Pictures is called once, and only if the format has pictures.
	Pictures func(width, height int) (Draw, error)
	// Sound is called once, and only if the format has sound. What it returns fills each next block
	// of samples, in synth's format. If Sound is nil, the file has no sound track.
	Sound func() func(samples []float32)
}

// Options says where to write, and how.
type Options struct {
	// Path's ending picks the format.
	Path  string
	Force bool
	// Video rounds an odd Width or Height down.
	Width, Height, FPS int
	Alpha              bool
	// MaxBytes, unless it is 0, is a size that the file will not pass.
	MaxBytes int64
	// Progress, if set, hears the share that is done, which never falls. It is called by one goroutine at a time.
	Progress func(done float64)
}

const (
	maxFPS     = 240
	maxSeconds = 6 * 60 * 60 // about what a WAV file holds
)

// job is one Write.
type job struct {
	Options
	source Source
	format format
	frames int
	ffmpeg string // its path
	// video and audio are the encoders that were chosen, if the format has a choice.
	video, audio encoder
	// work is a folder of the job's own. Files there have plain names, whatever Path is.
	work string
	done float64
}

// Write makes the file or the numbered PNGs. If it fails or ctx ends, it leaves nothing behind.
func Write(ctx context.Context, source Source, options Options) error {
	j, err := plan(source, options)
	if err != nil {
		return err
	}
	err = j.inWorkFolder(func() error {
		if err := j.format.write(ctx, j); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		return j.publish()
	})
	switch {
	case err == nil:
		j.advance(1, 1, 1)
		return nil
	case ctx.Err() != nil:
		return ErrCancelled
	}
	return fmt.Errorf("cannot write %s: %w", options.Path, err)
}

// ErrCancelled is what an export returns when its context ends.
var ErrCancelled = errors.New("the export was cancelled, and nothing was written")

// plan finds whatever can be known to be wrong before any time is spent on drawing.
func plan(source Source, options Options) (*job, error) {
	j := &job{Options: options, source: source}
	const slack = 1e-6 // a length of whole frames must not gain one by rounding
	j.frames = int(math.Ceil(source.Seconds*float64(j.FPS) - slack))
	var err error
	if j.format, err = formatOf(j.Path); err == nil {
		err = j.check()
	}
	if err == nil && j.format.needsFFmpeg {
		j.ffmpeg, err = findFFmpeg()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", j.Path, err)
	}
	if j.format.even {
		j.Width, j.Height = j.Width&^1, j.Height&^1
	}
	return j, nil
}

func (j *job) check() error {
	switch {
	case j.FPS < 1 || j.FPS > j.format.maxFPS:
		return fmt.Errorf("--fps must be from 1 to %d", j.format.maxFPS)
	case j.Alpha && !j.format.alpha:
		return errors.New("--alpha needs .webm, .mov, .png or numbered PNGs")
	case j.MaxBytes > 0 && !j.format.fits:
		return errors.New("--max-size needs .mp4, .webm or .gif")
	case j.format.ending == ".png": // a moment has no length
	case j.frames < 1:
		return errors.New("the clip has no length")
	case j.source.Seconds > maxSeconds:
		return fmt.Errorf("the clip is longer than %d hours: export a part of it", maxSeconds/60/60)
	}
	return j.checkDestination()
}

// length is the seconds that the frames last.
func (j *job) length() float64 { return float64(j.frames) / float64(j.FPS) }

// file is the path of a file in the work folder.
func (j *job) file(name string) string { return filepath.Join(j.work, name) }

// result is the name, in the work folder, of what will be published.
func (j *job) result() string { return "result" + j.format.ending }

// advance reports that a step, which spans from and to of the whole, has done a share of its work.
func (j *job) advance(from, to, share float64) {
	j.done = max(j.done, from+(to-from)*min(share, 1))
	if j.Progress != nil {
		j.Progress(j.done)
	}
}
