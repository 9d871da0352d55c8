// Package opening is the screens that play reveals: for real rewards, and in the showcase.
package opening

import (
	"mergekeep/assets/settings"
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
)

// longestStep keeps a hitch from swallowing a beat, in seconds.
const longestStep = 0.2

// player runs one show at a time from the player's clicks.
type player struct {
	view reveal.View
	show *reveal.Show
	time float32
	cues []synth.Cue
	// drawn counts the show's frames. Its clock waits out the first, which loads and bakes.
	drawn int
}

func (p *player) start(ctx *screen.Context, reward reveal.Reward) {
	ctx.Mixer.Stop(synth.Charge)
	p.show = reveal.NewShow(reward, ctx.Look.Beats, ctx.Settings.RevealPace == settings.PaceAuto)
	p.time, p.drawn = 0, 0
}

// frame plays and draws the show, and reports whether it is over.
func (p *player) frame(ctx *screen.Context, skipKey gfx.Key) bool {
	// Input belongs to the picture that the player saw, which is the last frame's.
	if ctx.Region(ui.Named("reveal"), ctx.Frame()).Pressed || ctx.KeyPressed(gfx.KeySpace) || ctx.KeyPressed(gfx.KeyEnter) {
		p.show.Click(p.time)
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
		p.show.Skip(p.time)
	}
	p.cues = p.show.Cues(p.cues[:0], before, p.time)
	for _, cue := range p.cues {
		ctx.Play(cue)
	}
	return p.time >= p.show.End()
}

// Close frees the meshes and ends a charge that is still sounding.
func (p *player) Close(ctx *screen.Context) {
	ctx.Mixer.Stop(synth.Charge)
	p.view.Close()
}

// rewards plays a queue of real rewards.
type rewards struct {
	player
	waiting []reveal.Reward
}

// New plays rewards that have been paid already, and then goes back.
func New(ctx *screen.Context, route screen.Reveal) screen.Screen {
	r := &rewards{waiting: route.Rewards}
	r.next(ctx)
	return r
}

func (r *rewards) Frame(ctx *screen.Context) {
	ctx.Mixer.SetMusic(synth.DuckedMusic, 0)
	if r.show == nil {
		return
	}
	if r.frame(ctx, gfx.KeyEscape) {
		if medal, ok := r.show.Reward().Medal(); ok {
			ctx.Profile.MarkSeen(medal)
			ctx.SaveProfile()
		}
		r.next(ctx)
	}
}

func (r *rewards) next(ctx *screen.Context) {
	if len(r.waiting) == 0 {
		ctx.Back()
		return
	}
	r.start(ctx, r.waiting[0])
	r.waiting = r.waiting[1:]
}
