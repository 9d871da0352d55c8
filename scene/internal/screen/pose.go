package screen

import "mergekeep/scene/internal/ui"

// Pose is a screen in a typical state, for a still picture. Its entrance has time to finish, but
// no game time passes.
type Pose struct {
	Name string
	// Open may change the context's settings and profile, which are made up for it.
	Open func(ctx *Context) (Screen, error)
	// Hover, if set, is the region that the cursor rests on.
	Hover ui.ID
}
