package field

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
)

// Frame is one instant of a run, and how the screen wants it shown. Places are in layout units.
type Frame struct {
	Game *defense.Game
	// Between runs from 0 to 1 as the next tick comes due. Hold it still in a pause.
	Between float32
	// Now is the presentation clock that Observe is given, in seconds.
	Now   float64
	Theme profile.Theme
	// Area is where the HUD leaves room for the field. The landscape is painted anew whenever
	// it changes, so keep it steady and let panels cover the field.
	Area gfx.Rect
	// Sight is the part of the land that a camera shows, to which banners and the boss's bar keep. Zero means Area.
	Sight gfx.Rect
	// NoBossBar leaves the boss's health out.
	NoBossBar bool
	// Coins, items and chests fly to these.
	GoldCounter, ItemsButton, ChestButton gfx.Vec2
	DamageNumbers                         bool

	// Lifted is the tower being dragged, which is left as a ghost.
	Lifted defense.ID
	// Selected and Hovered are lit and show their range.
	Selected, Hovered defense.ID
	// Partners are the towers that would take what is being dragged. They beckon.
	Partners []defense.ID
	Preview  Preview
}

// Preview marks where a dragged tower would stand. The zero Preview shows nothing.
type Preview struct {
	At defense.Point
	// Range is in field pixels, as in defense.Stats.
	Range int
	// Refused turns the mark red.
	Refused bool
}
