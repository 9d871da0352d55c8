package options

import (
	"math"
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

// control is the widget that changes one setting.
type control struct {
	draw func(ctx *screen.Context, name string, area gfx.Rect)
	// narrow ones fit beside their words in portrait too.
	narrow bool
}

func toggle(field func(*prefs) *bool) control {
	return control{narrow: true, draw: func(ctx *screen.Context, name string, area gfx.Rect) {
		on := field(ctx.Settings)
		*on = ctx.Switch(ui.Named(name), area, *on)
		if *on {
			ctx.Text(glyph.Check, area.At(0.25, 0.5), paint.TextStyle{Size: 28, Align: paint.Center})
		}
	}}
}

// slider sets a share in steps, and ticks at each one, which lets a volume be heard.
func slider(field func(*prefs) *float32) control {
	const steps = 20
	return control{draw: func(ctx *screen.Context, name string, area gfx.Rect) {
		share, figure := field(ctx.Settings), ui.CutRight(&area, 100, 0)
		if dragged := ctx.Slider(ui.Named(name), area, *share); dragged != *share {
			step := math.Round(float64(dragged * steps))
			if stepped := float32(step / steps); stepped != *share {
				*share = stepped
				ctx.Play(synth.Cue{Sound: synth.CountTick, Step: int(step)})
			}
		}
		ctx.Text(percent(ctx, *share), figure.At(1, 0.5), paint.TextStyle{Size: 34, Color: paint.Gold, Align: paint.Right})
	}}
}

// choice offers some values, and also the one in force, which may have been written in the file.
func choice[T comparable](field func(*prefs) *T, label func(*screen.Context, T) string, values ...T) control {
	return control{draw: func(ctx *screen.Context, name string, area gfx.Rect) {
		value, offered := field(ctx.Settings), values
		if !slices.Contains(offered, *value) {
			offered = append(slices.Clip(offered), *value)
		}
		labels := make([]string, len(offered))
		for i, v := range offered {
			labels[i] = label(ctx, v)
		}
		*value = offered[ctx.Choice(name, area, slices.Index(offered, *value), labels...)]
	}}
}

// replayTutorial asks for the tutorial in the next run, or takes that back.
func replayTutorial(ctx *screen.Context, name string, area gfx.Rect) {
	button := ui.Button{Label: ctx.T("options.replay"), Color: ui.Blue, Size: 32}
	if !ctx.Settings.TutorialDone {
		button.Label, button.Color = glyph.Check+" "+ctx.T("options.next_run"), ui.Green
	}
	if ctx.Button(ui.Named(name), ui.CutRight(&area, 300, 0), button) {
		ctx.Settings.TutorialDone = !ctx.Settings.TutorialDone
	}
}
