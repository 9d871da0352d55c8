package screen

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/ui"
)

// MuteButton draws the button that silences the game. Its key works on every screen, with or without it.
func (ctx *Context) MuteButton(area gfx.Rect) {
	button := ui.Button{Label: glyph.Sound}
	if ctx.Settings.Muted {
		button = ui.Button{Label: glyph.Muted, Color: ui.Red}
	}
	if ctx.Button(ui.Named("mute"), area, button) {
		ctx.Settings.Muted = !ctx.Settings.Muted
	}
	if !ctx.Typing() {
		ctx.KeyChip(gfx.V(area.X+area.W-10, area.Y+4), ctx.Key(KeyMute))
	}
}
