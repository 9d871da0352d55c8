package screen

import (
	"maps"
	"slices"

	"mergekeep/scene/internal/gfx"
)

// ReportUnknownBindings tells the player of each entry in the settings' [keys] that has no effect.
// The settings file cannot check them, since the screens own the names.
func (ctx *Context) ReportUnknownBindings() {
	for _, name := range slices.Sorted(maps.Keys(ctx.Settings.Keys)) {
		key := ctx.Settings.Keys[name]
		if !slices.ContainsFunc(Actions(), func(a Action) bool { return a.Name == name }) {
			ctx.Notify(ctx.T("setting.unknown_action", name))
		} else if _, known := gfx.KeyNamed(key); !known {
			ctx.Notify(ctx.T("setting.unknown_key", name, key))
		}
	}
}
