// Package opening is the screens that play reveals: for real rewards, and in the showcase.
package opening

import (
	"math"

	"mergekeep/assets/settings"
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim/replay"
)

// longestStep keeps a hitch from swallowing a beat, in seconds.
const longestStep = 0.2

// player runs one show at a time from the player's clicks.
type player struct {
	view    reveal.View
	show    *reveal.Show
	time    float32
	cues    []synth.Cue
	viewing replay.Viewing
	// drawn counts the show's frames. Its clock waits out the first, which loads and bakes.
	drawn int
}

func (p *player) start(ctx *screen.Context, reward reveal.Reward) {
	ctx.Mixer.Stop(synth.Charge)
	p.viewing = replay.Viewing{Auto: ctx.Settings.RevealPace == settings.PaceAuto}
	p.show = reveal.NewShow(reward, ctx.Look.Beats, p.viewing.Auto)
	p.time, p.drawn = 0, 0
}

// frame plays and draws the show, and reports whether it is over.
func (p *player) frame(ctx *screen.Context, skipKey gfx.Key) bool {
	// Input belongs to the picture that the player saw, which is the last frame's.
	leaving := !p.show.CanSkip(p.time) && ctx.KeyPressed(skipKey)
	if advancePressed(ctx) || leaving {
		p.click()
	}
	before := p.time
	if p.drawn++; p.drawn > 2 {
		p.time += min(ctx.Delta, longestStep)
	}
	p.view.Draw(ctx.Canvas, p.show, p.time)

	_, mute, _ := reveal.TopBar(ctx.Canvas)
	ctx.MuteButton(mute)
	const skipWidth, skipHeight, margin = 170, 66, 22
	skip := gfx.R(ctx.Size.X-skipWidth-margin, ctx.Size.Y-p.view.Below-skipHeight-14, skipWidth, skipHeight)
	if p.show.CanSkip(p.time) && ctx.Button(ui.Named("skip"), skip, ui.Button{Label: ctx.T("reveal.skip") + " " + glyph.Skip, Key: skipKey}) {
		p.skip()
	}
	p.cues = p.show.Cues(p.cues[:0], before, p.time)
	for _, cue := range p.cues {
		ctx.Play(cue)
	}
	return p.time >= p.show.End()
}

// advancePressed reports a click anywhere, Space or Enter.
func advancePressed(ctx *screen.Context) bool {
	return ctx.Region(ui.Named("reveal"), ctx.Frame()).Pressed || ctx.KeyPressed(gfx.KeySpace) || ctx.KeyPressed(gfx.KeyEnter)
}

func (p *player) click() {
	if p.show.Prompting(p.time) {
		p.viewing.Clicks = append(p.viewing.Clicks, p.millis())
	}
	p.show.Click(p.time)
}

func (p *player) skip() {
	if p.show.CanSkip(p.time) {
		p.show.Skip(p.time)
		p.viewing.Skip = new(p.millis())
	}
}

// millis rounds the show's time up, so that a click played back never comes before its prompt.
func (p *player) millis() replay.Millis { return replay.Millis(math.Ceil(float64(p.time) * 1000)) }

// Close frees the meshes and ends a charge that is still sounding.
func (p *player) Close(ctx *screen.Context) {
	ctx.Mixer.Stop(synth.Charge)
	p.view.Close()
}
