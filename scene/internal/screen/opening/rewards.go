package opening

import (
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim/replay"
)

// rewards plays a queue of real rewards.
type rewards struct {
	player
	screen.Reveal
	finished int   // how many of them
	began    int64 // the one that is showing
	reported bool  // whether Watched has heard of it
	// haul is set once the player has collected all that were left.
	haul *haul
}

// New plays rewards, and then goes back.
func New(ctx *screen.Context, route screen.Reveal) screen.Screen {
	r := &rewards{Reveal: route}
	r.next(ctx)
	return r
}

func (r *rewards) Frame(ctx *screen.Context) {
	ctx.Mixer.SetMusic(synth.DuckedMusic, 0)
	if r.haul != nil {
		if r.haul.frame(ctx) {
			ctx.Back()
		}
		return
	}
	if !r.showing() {
		return
	}
	wasChoosing := r.show.Choosing(r.time)
	over := r.frame(ctx, gfx.KeyEscape)
	if r.viewing.Pick != nil { // It is paid at once, so that quitting while the relic is claimed loses nothing.
		r.report()
	}
	switch {
	case over:
		r.markSeen(ctx, r.Rewards[r.finished:][:1])
		r.finish()
		r.next(ctx)
	case wasChoosing && r.show.Choosing(r.time):
		if ctx.Button(ui.Named("later"), r.corner(ctx), ui.Button{Label: ctx.T("reveal.later"), Key: gfx.KeyEscape}) {
			ctx.Back()
		}
	case r.collectAllPressed(ctx):
		r.collectAll(ctx)
	}
}

// collectAllPressed offers its button while several rewards wait, and a haul can show every one in full.
func (r *rewards) collectAllPressed(ctx *screen.Context) bool {
	left := r.Rewards[r.finished:]
	if len(left) < 2 || slices.ContainsFunc(left, func(reward reveal.Reward) bool { return !reward.Listable() }) {
		return false
	}
	_, _, bar := reveal.TopBar(ctx.Canvas)
	area := ui.CutLeft(&bar, 380, 0)
	if ctx.Portrait() {
		area = gfx.R(area.X, ctx.Size.Y-80, 340, 66)
	}
	return ctx.Button(ui.Named("collect-all"), area, ui.Button{Label: ctx.T("reveal.collect_all", len(left)), Color: ui.Green, Key: 'A'})
}

// collectAll reports the rewards that had yet to begin as skipped at once.
func (r *rewards) collectAll(ctx *screen.Context) {
	ctx.Mixer.Stop(synth.Charge)
	left := r.Rewards[r.finished:]
	r.haul = &haul{unread: left, total: len(left)}
	r.markSeen(ctx, left)
	r.skip()
	for r.showing() {
		r.finish()
		r.began, r.viewing = ctx.UnixMillis(), replay.Viewing{Skip: new(replay.Millis(0))}
	}
}

func (r *rewards) markSeen(ctx *screen.Context, seen []reveal.Reward) {
	var anyMedal bool
	for _, reward := range seen {
		if medal, ok := reward.Medal(); ok {
			ctx.Profile.MarkSeen(medal)
			anyMedal = true
		}
	}
	if anyMedal {
		ctx.SaveProfile()
	}
}

// Close reports a reveal that is cut short, by the closing of the window or by putting off a pick.
func (r *rewards) Close(ctx *screen.Context) {
	if r.showing() {
		r.finish()
	}
	r.player.Close(ctx)
}

func (r *rewards) showing() bool { return r.finished < len(r.Rewards) }

func (r *rewards) report() {
	if r.Watched != nil && !r.reported {
		r.Watched(r.finished, r.began, r.viewing)
	}
	r.reported = true
}

func (r *rewards) finish() {
	r.report()
	r.finished, r.reported = r.finished+1, false
}

func (r *rewards) next(ctx *screen.Context) {
	if !r.showing() && r.More != nil {
		if reward, ok := r.More(); ok {
			r.Rewards = append(r.Rewards, reward)
		}
	}
	if !r.showing() {
		ctx.Back()
		return
	}
	r.began = ctx.UnixMillis()
	r.start(ctx, r.Rewards[r.finished])
}
