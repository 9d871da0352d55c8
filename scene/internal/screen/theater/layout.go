package theater

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

const (
	margin = 14
	gap    = 10
)

// layout is where everything stands. It depends on the frame's size alone.
type layout struct {
	back, health, gold, marquee, keep, reveals, mute gfx.Rect
	// stage is what the HUD and the deck leave for the field.
	stage                                         gfx.Rect
	deck, timeline, time, transport, speed, clips gfx.Rect
}

func newLayout(frame gfx.Rect, portrait bool) layout {
	l := layout{stage: frame}
	if portrait {
		l.portrait()
	} else {
		l.landscape()
	}
	return l
}

func (l *layout) landscape() {
	const marqueeWidth = 440
	row := ui.CutTop(&l.stage, 116, 0).Inset(margin)
	middle := row.Center().X
	l.back, l.mute = ui.CutLeft(&row, row.H, gap+6), ui.CutRight(&row, row.H, gap+6)
	l.health, l.gold = ui.CutLeft(&row, min(row.W*0.23, 390), gap), ui.CutLeft(&row, 216, gap)
	l.keep, l.reveals = ui.CutRight(&row, 230, gap), ui.CutRight(&row, row.H, gap)
	l.marquee = gfx.R(max(middle-marqueeWidth/2, row.X), row.Y, marqueeWidth, row.H)

	rows := l.cutDeck(232)
	row = ui.CutBottom(&rows, 84, gap+8)
	l.timeline, l.transport = rows, gfx.Centered(row.Center(), 720, row.H)
	l.time, l.speed = ui.CutLeft(&row, 340, 0), ui.CutRight(&row, 340, 0)
}

func (l *layout) portrait() {
	rows := ui.CutTop(&l.stage, 206, 0).Inset(margin)
	row := ui.CutTop(&rows, 82, gap+4)
	l.back, l.mute = ui.CutLeft(&row, row.H, gap+6), ui.CutRight(&row, row.H, gap)
	l.marquee = row
	l.health, l.keep = ui.CutLeft(&rows, rows.W*0.42, gap), ui.CutRight(&rows, rows.H, gap)
	l.reveals = ui.CutRight(&rows, rows.H, gap)
	l.gold = rows

	rows = l.cutDeck(340)
	l.transport = ui.CutBottom(&rows, 96, gap+12)
	row = ui.CutBottom(&rows, 74, gap+10)
	l.timeline, l.time, l.speed = rows, ui.Cell(row, 2, 1, 2*gap, 0), ui.Cell(row, 2, 1, 2*gap, 1)
}

// cutDeck takes the deck off the stage, and gives the room on it above the highlights.
func (l *layout) cutDeck(height float32) gfx.Rect {
	strip := screen.ClipStripHeight(l.stage.W - 2*screen.Margin)
	l.deck = ui.CutBottom(&l.stage, height+strip+gap, 0)
	inside := l.deck
	ui.CutTop(&inside, screen.RailHeight, 0)
	inside = gfx.R(inside.X+screen.Margin, inside.Y+margin, inside.W-2*screen.Margin, inside.H-2*margin)
	l.clips = ui.CutBottom(&inside, strip, gap)
	return inside
}
