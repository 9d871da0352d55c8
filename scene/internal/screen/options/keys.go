package options

import (
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

// rebinder waits for an action's new key.
type rebinder struct {
	// waiting is the zero Action when no key is asked for.
	waiting screen.Action
	// swapped is the action that lost its key to the latest change.
	swapped screen.Action
}

// capture must come first in a frame: while it waits, it hides the keyboard from everything else.
func (r *rebinder) capture(ctx *screen.Context) {
	if r.waiting == (screen.Action{}) {
		return
	}
	events := ctx.Input.Keys
	ctx.Input.Keys = events[:0]
	if ctx.Input.Left.Pressed {
		r.waiting = screen.Action{}
		return
	}
	for _, e := range events {
		switch {
		case e.Char != 0 || e.Repeat || e.Released:
		case e.Key == gfx.KeyEscape:
			r.waiting = screen.Action{}
			return
		case e.Key == gfx.KeyEnter || e.Key.Name() == "": // Enter confirms on every screen
			ctx.Sound(synth.Refusal)
		default:
			r.bind(ctx, e.Key)
			return
		}
	}
}

// bind gives the waiting action a key. An action that had that key gets the old one in exchange.
// If either is used everywhere, the two keys change places in every mode.
func (r *rebinder) bind(ctx *screen.Context, key gfx.Key) {
	old, actions := ctx.Key(r.waiting), screen.Actions()
	everywhere := slices.ContainsFunc(actions, func(a screen.Action) bool {
		return a.Scope == screen.Everywhere && (a == r.waiting || ctx.Key(a) == key)
	})
	for _, other := range actions {
		switch {
		case other == r.waiting || !everywhere && other.Scope != r.waiting.Scope:
		case ctx.Key(other) == key:
			setKey(ctx, other, old)
			r.swapped = other
		case ctx.Key(other) == old:
			setKey(ctx, other, key)
		}
	}
	setKey(ctx, r.waiting, key)
	r.waiting = screen.Action{}
	ctx.Sound(synth.Equip)
}

// setKey stores only what differs from the defaults.
func setKey(ctx *screen.Context, action screen.Action, key gfx.Key) {
	ctx.Settings.Keys[action.Name] = key.Name()
	if key == action.Default {
		delete(ctx.Settings.Keys, action.Name)
	}
}

func (o *options) drawKeys(ctx *screen.Context, body gfx.Rect) {
	const gap, leastHeight = 10, 68
	o.page.Push(ctx, 0)
	modes := ui.CutTop(&body, 68, gap)
	o.scope = screen.Scope(ctx.Choice("key-mode", modes, int(o.scope), ctx.T("menu.siege")+" / "+ctx.T("menu.classic"), ctx.T("menu.quarry")))
	actions := slices.DeleteFunc(screen.Actions(), func(a screen.Action) bool { return a.Scope != o.scope && a.Scope != screen.Everywhere })
	o.keys.drawFooter(ctx, ui.CutBottom(&body, 96, screen.Gap))
	ctx.Pop()

	columns := 3
	if ctx.Portrait() {
		columns = 2
	}
	rows := (len(actions) + columns - 1) / columns
	height := max(min(body.H, float32(rows)*120), float32(rows)*(leastHeight+gap))
	ctx.Scrolled(ui.Named("keys"), body, &o.scroll, height, func(content gfx.Rect) {
		for i, action := range actions {
			o.page.Push(ctx, i/columns+i%columns)
			o.keys.drawAction(ctx, ui.Cell(content, columns, rows, gap, i), action)
			ctx.Pop()
		}
	})
}

func (r *rebinder) drawAction(ctx *screen.Context, area gfx.Rect, action screen.Action) {
	key := ctx.Key(action)
	name, keycap := key.String(), paint.Cream
	if key != action.Default {
		keycap = paint.Gold
	}
	button := ui.Button{Color: paint.Panel}
	if r.waiting == action {
		name, button.Color = "?", ui.Amber
	}
	button.Face = func(face gfx.Rect) {
		face = gfx.Centered(face.Center(), face.W-28, min(face.H-12, 64))
		ctx.Keycap(ui.CutRight(&face, min(max(face.H, ctx.TextWidth(name, 30)+24), 120), 8), name, 30, keycap)
		ctx.Prose(ctx.T("key."+action.Name), face, paint.TextStyle{Size: 28})
	}
	if ctx.Button(ui.Named("key-"+action.Name), area, button) {
		*r = rebinder{waiting: action}
	}
}

// drawFooter says what to do next, beside the button that restores the defaults.
func (r *rebinder) drawFooter(ctx *screen.Context, area gfx.Rect) {
	ctx.Well(area, 24)
	area = area.Inset(14)
	reset := ui.Button{Label: ctx.T("options.reset"), Color: ui.Red, Size: 30, Disabled: len(ctx.Settings.Keys) == 0}
	if ctx.Button(ui.Named("reset-keys"), ui.CutRight(&area, 170, screen.Gap), reset) {
		clear(ctx.Settings.Keys)
		*r = rebinder{}
	}
	words, style := ctx.T("options.keys_about"), paint.TextStyle{Size: 26, Color: paint.Lavender}
	switch {
	case r.waiting != screen.Action{}:
		words, style.Color = ctx.T("options.press_key", ctx.T("key."+r.waiting.Name)), paint.Gold
	case r.swapped != screen.Action{}:
		words, style.Color = ctx.T("options.swapped", ctx.T("key."+r.swapped.Name), ctx.Key(r.swapped).String()), paint.Gold
	}
	ui.CutLeft(&area, 10, 0)
	ctx.Prose(words, area, style)
}
