package main

import (
	"errors"
	"fmt"
	"io"
	"math"

	"mergekeep/scene"
	"mergekeep/shaders"
	"mergekeep/sim"
)

type renderReplayCmd struct {
	Replay    string   `arg:"" help:"The replay's file."`
	Highlight *int     `xor:"from,to" help:"The Kth highlight; 1 is the best." placeholder:"K"`
	Reel      bool     `xor:"from,to" help:"The best highlights, with title cards."`
	From      *float64 `xor:"from" help:"Start at this second of the run." placeholder:"S"`
	To        *float64 `xor:"to" help:"End at this second of the run." placeholder:"S"`
	At        *float64 `help:"For a .png: the second of the run, or of the highlight or the reel." placeholder:"S"`
	Speed     int      `default:"1" enum:"1,2,5" help:"The game's speed: ${enum}."`
	NoHUD     bool     `name:"no-hud" help:"Leave out the figures, the banners and the captions."`
	exportFlags
}

func (c *renderReplayCmd) Run(g *globals, out io.Writer) error {
	r, recording, err := scanReplay(c.Replay)
	if err != nil {
		return err
	}
	if err := recording.UsePack(shaders.Pack(g.Pack)); err != nil {
		return err
	}
	clip, err := c.cut(recording, r.Ticks, scene.Cut{Speed: c.Speed, Portrait: g.Size.height > g.Size.width, NoHUD: c.NoHUD})
	if err != nil {
		return err
	}
	still, err := c.still(clip, r.Ticks)
	if err != nil {
		return err
	}
	return c.export(g, out, clip, still)
}

func (c *renderReplayCmd) cut(recording *scene.Recording, end sim.Tick, cut scene.Cut) (*scene.ReplayClip, error) {
	moments := recording.Highlights()
	switch {
	case (c.Reel || c.Highlight != nil) && len(moments) == 0:
		return nil, errors.New("this run has no highlights: choose a part of it with --from and --to")
	case c.Reel:
		return recording.Reel(cut), nil
	case c.Highlight == nil:
		from, to, err := c.span(end)
		if err != nil {
			return nil, err
		}
		return recording.Stretch(from, to, cut), nil
	case *c.Highlight < 1 || *c.Highlight > len(moments):
		return nil, fmt.Errorf("--highlight must be from 1 to %d for this run: see mergekeep highlights", len(moments))
	}
	m := moments[*c.Highlight-1]
	return recording.Stretch(m.Start, m.End, cut), nil
}

// span is the whole run, less what --from and --to cut off. A --to past the end is the end.
func (c *renderReplayCmd) span(end sim.Tick) (from, to sim.Tick, err error) {
	if c.From != nil {
		if from, err = tickAt("--from", *c.From, end); err != nil {
			return 0, 0, err
		}
	}
	if to = end; c.To != nil {
		if to, err = tickAt("--to", min(*c.To, *secondsAt(end)), end); err != nil {
			return 0, 0, err
		}
	}
	if from >= to {
		return 0, 0, fmt.Errorf("there is nothing from %g s to %g s: --from must come before --to and the run's end", *secondsAt(from), *secondsAt(to))
	}
	return from, to, nil
}

func (c *renderReplayCmd) still(clip *scene.ReplayClip, end sim.Tick) (float64, error) {
	if c.At == nil {
		return clip.Poster(), nil
	}
	if c.Reel || c.Highlight != nil {
		if within := *c.At >= 0 && *c.At <= clip.Seconds(); !within {
			return 0, fmt.Errorf("--at must be from 0 to %.2f, the seconds that this clip lasts", clip.Seconds())
		}
		return *c.At, nil
	}
	tick, err := tickAt("--at", *c.At, end)
	if err != nil {
		return 0, err
	}
	time, shown := clip.TimeOf(tick)
	if !shown {
		return 0, errors.New("--at is a second of the run, and must lie between --from and --to")
	}
	return time, nil
}

func tickAt(flag string, seconds float64, end sim.Tick) (sim.Tick, error) {
	if within := seconds >= 0 && seconds <= *secondsAt(end); !within {
		return 0, fmt.Errorf("%s must be from 0 to %g, the seconds that this run lasts", flag, *secondsAt(end))
	}
	return sim.Tick(math.Round(seconds * sim.TicksPerSecond)), nil
}
