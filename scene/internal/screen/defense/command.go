package defense

import (
	"slices"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

// playing reports whether the player gives the commands.
func (r *run) playing() bool { return r.bot == nil && !r.Ended() }

// key is the hotkey of a command's action, or no key while the player only watches.
func (r *run) key(action screen.Action) gfx.Key {
	if !r.playing() || action.Name == "" {
		return 0
	}
	return r.ctx.Key(action)
}

// commandButton draws a button that sends a command, and says why if the command is refused.
func (r *run) commandButton(id ui.ID, area gfx.Rect, button ui.Button, command defense.Command) bool {
	return r.refusableButton(id, area, button, r.game.Check(command)) && r.send(command)
}

// refusableButton draws a button that is greyed by a refusal, and gives the reason when it is pressed anyway.
func (r *run) refusableButton(id ui.ID, area gfx.Rect, button ui.Button, refusal defense.Refusal) bool {
	button.Disabled = refusal != defense.Allowed
	return r.explainedButton(id, area, button, refusalKeys[refusal])
}

// explainedButton draws a button. If it is disabled and pressed anyway, it shows the text of a key.
func (r *run) explainedButton(id ui.ID, area gfx.Rect, button ui.Button, whyKey string) bool {
	c := r.ctx
	pressed := c.Button(id, area, button)
	if button.Disabled && (c.Region(id, area).Clicked || c.KeyPressed(button.Key)) {
		r.Warn(c.T(whyKey))
	}
	return pressed
}

// send applies the player's commands in turn, and stops with the reason at one that is refused.
func (r *run) send(commands ...defense.Command) bool {
	for _, command := range commands {
		if refusal := r.game.Check(command); refusal != defense.Allowed {
			r.Refuse(r.words.reason(refusal))
			return false
		}
		if !r.apply(command) {
			r.Refuse(r.ctx.T("archive.full"))
			return false
		}
	}
	return true
}

// autoSpendAll switches every placed tower on, or off if all are on already.
func (r *run) autoSpendAll() {
	on := slices.ContainsFunc(r.game.Field, func(t defense.Tower) bool { return !t.AutoSpend })
	for _, t := range r.game.Field {
		r.send(defense.SetAutoSpend(t.ID, on))
	}
	r.ctx.Sound(synth.Click)
	if on {
		r.Tell(r.ctx.T("defense.auto_all_on"))
	} else {
		r.Tell(r.ctx.T("defense.auto_all_off"))
	}
}
