// Package field draws the battlefield of Siege and Classic: state, events and a time in, a picture
// and cues out.
//
//	view.Observe(game.Events(), now) // after every Step and every Apply
//	cues = field.AppendCues(cues, game.Events(), game, portrait)
//	...
//	view.Draw(canvas, frame)
//	// the HUD
//	view.DrawOverlay(canvas, frame)
//
// An effect is a function of its event and its age, so a new View that has observed the last
// [Memory] seconds draws the same picture as one that saw the whole run.
package field

import (
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
)

// Memory is how many seconds, of both game and presentation time, an event can matter to the picture.
const Memory = 7

// FallSeconds is how long the castle takes to fall, from the game-over event.
const FallSeconds = 2.6

// View remembers a run's recent events, and keeps its landscape painted.
type View struct{}

// New makes a view. It needs no window until it draws.
func New() *View { return &View{} }

// Reset forgets every event, for a new run or a seek.
func (v *View) Reset() {}

// Close frees the view's texture.
func (v *View) Close() {}

// Observe copies what it needs of the latest events. Now is the presentation clock, in seconds: it
// runs at the viewer's pace, through pauses and at any game speed, and never goes back. To reach an
// instant without showing those before it, give each tick's events the time of that tick.
func (v *View) Observe(events []defense.Event, now float64) {}

// Draw fills the whole frame with the landscape, and draws the battle on it.
func (v *View) Draw(c *paint.Canvas, f Frame) {}

// DrawOverlay draws what belongs above the HUD: loot in flight, and banners.
func (v *View) DrawOverlay(c *paint.Canvas, f Frame) {}
