// Package spectacle shows a game of any mode to someone who only watches: in the theater, or in a film.
package spectacle

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/field"
	"mergekeep/scene/internal/view/well"
	"mergekeep/sim/defense"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// Memory is how many seconds an event can matter to the picture.
const Memory = max(field.Memory, well.Memory)

// View has each kind of game's view. The one that never draws costs nothing.
type View struct {
	Field *field.View
	Well  *well.View
}

// New makes a view. It needs no window until it draws.
func New() View { return View{field.New(), well.New()} }

// Observe takes in a game's latest events, at a time of the presentation clock.
func (v View) Observe(game replay.Simulation, now float64) {
	switch g := game.(type) {
	case replay.Defense:
		v.Field.Observe(g.Events(), now)
	case replay.Quarry:
		v.Well.Observe(g.Events(), now)
	}
}

// Reset forgets every event, for a seek.
func (v View) Reset() {
	v.Field.Reset()
	v.Well.Reset()
}

// Close frees the landscape.
func (v View) Close() {
	v.Field.Close()
	v.Well.Close()
}

// AppendCues adds the sounds of a game's latest events to cues.
func AppendCues(cues []synth.Cue, game replay.Simulation, portrait bool) []synth.Cue {
	if g, ok := game.(replay.Defense); ok {
		return field.AppendCues(cues, g.Events(), g.Game, portrait)
	}
	return well.AppendCues(cues, game.(replay.Quarry).Events())
}

// Music gives a game's track, and the danger that it follows.
func Music(game replay.Simulation, playing bool) (synth.Track, float32) {
	if g, ok := game.(replay.Defense); ok {
		return Track(g.Rules.Mode, playing), field.Danger(g.Game)
	}
	return Track(quarry.Mode, playing), well.Danger(game.(replay.Quarry).Game)
}

// Track is a mode's music, which is ducked while the game stands still.
func Track(mode string, playing bool) synth.Track {
	full, ducked := synth.FieldMusic, synth.DuckedMusic
	if mode == quarry.Mode {
		full, ducked = synth.QuarryMusic, synth.DuckedQuarryMusic
	}
	if playing {
		return full
	}
	return ducked
}

// FallSeconds is how long a mode's lost game takes to play out.
func FallSeconds(mode string) float64 {
	if mode == quarry.Mode {
		return well.FallSeconds
	}
	return field.FallSeconds
}

// Stage says how far a game has come.
func Stage(c *paint.Canvas, game replay.Simulation) string {
	g, ok := game.(replay.Defense)
	switch {
	case !ok:
		return c.T("quarry.stage", game.(replay.Quarry).Level)
	case g.Rules.Mode == defense.Siege:
		return c.T("defense.wave", g.Waves().Number)
	}
	return c.T("defense.threat", g.TopLevel())
}
