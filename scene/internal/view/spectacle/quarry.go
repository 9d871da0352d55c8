package spectacle

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/well"
	"mergekeep/sim"
	"mergekeep/sim/highlight"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

type quarryGame struct{ *quarry.Game }

type wellView struct{ *well.View }

func (v wellView) Observe(game replay.Simulation, now float64) {
	v.View.Observe(game.(replay.Quarry).Events(), now)
}

func (v wellView) Draw(c *paint.Canvas, game replay.Simulation, f Frame) {
	v.View.Draw(c, well.Frame{
		Game: game.(replay.Quarry).Game, Now: f.Now, Theme: f.Theme, Area: f.Area, ChestButton: f.ChestButton, Covered: f.Covered, NoBoards: f.NoBoards,
	})
}

func (quarryGame) NewView() View { return wellView{well.New()} }

func (g quarryGame) AppendCues(cues []synth.Cue, _ bool) []synth.Cue {
	return well.AppendCues(cues, g.Events())
}

func (quarryGame) FallSeconds() float64 { return well.FallSeconds }

func (g quarryGame) Stage(c *paint.Canvas) string { return c.T("quarry.stage", g.Level) }

func (g quarryGame) Chart(t Timeline) {
	// A timeline draws the square root of the pressure, so this makes a bar as high as the stack.
	stack := g.Well.Stack()
	t.Pressure(g.Tick, stack*stack, stack >= highlight.PerilStack)
	t.Stage(g.Tick, g.Level)
}

func (g quarryGame) ReportChests(to ChestListener) {
	const flight = 2 * sim.TicksPerSecond
	events := g.Events()
	for i := range events {
		switch e := &events[i]; e.Kind {
		case quarry.EventChestDrop:
			to.Dropped(e.Index, g.Chests[len(g.Chests)-1].Chest, e.Tick+flight)
		case quarry.EventChestOpened:
			to.Opened(e.Index, e.Tick, 0)
		}
	}
}
