package menu

import (
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

// layout is where the title's parts lie. The stage is the ground that the battle stands on, and the
// lead is the button of the next thing to do.
type layout struct{ logo, stage, shade, settings, name, doors, modes, venues, daily, chests, newRun, lead gfx.Rect }

const gap, cornerSide, leadHeight, offerHeight, modeHeight, doorHeight, venueHeight = screen.Gap, 76, 150, 100, 68, 100, 134

func arrange(size gfx.Vec2, saved, chests bool) (l layout) {
	frame := gfx.R(0, 0, size.X, size.Y)
	room := frame.Inset(screen.Margin)
	l.settings = gfx.R(room.X+cornerSide+gap, room.Y, cornerSide, cornerSide)
	if size.Y > size.X {
		room = l.tall(gfx.Centered(room.Center(), min(room.W, 900), room.H), saved, chests)
	} else {
		room = l.wide(room)
	}
	l.venues = gfx.Centered(gfx.V(size.X/2, l.lead.Y-gap-venueHeight/2), min(room.W, 720), venueHeight)
	l.stage = gfx.Centered(room.Center(), min(size.X, 2600), room.H)
	l.shade = ui.CutBottom(&frame, size.Y-l.lead.Y+2*gap, 0).Inset(-2)
	return l
}

// tall stacks the controls at the foot of a room, and gives what is left for the stage.
func (l *layout) tall(room gfx.Rect, saved, chests bool) gfx.Rect {
	const leastForSettings = 672 // a narrower top bar has no room for that button
	l.doors = ui.CutBottom(&room, doorHeight, gap)
	l.name = ui.CutBottom(&room, modeHeight, gap)
	if room.W < leastForSettings {
		l.settings = ui.CutLeft(&l.name, modeHeight, gap)
	}
	if saved {
		l.newRun = ui.CutRight(&l.name, l.name.W*0.5, gap)
	} else {
		l.name = gfx.Centered(l.name.Center(), l.name.W*0.6, l.name.H)
	}
	l.modes = ui.CutBottom(&room, modeHeight, 2*gap)
	offers := ui.CutBottom(&room, offerHeight, gap)
	l.daily, l.chests = ui.Cell(offers, 2, 1, gap, 0), ui.Cell(offers, 2, 1, gap, 1)
	if !chests {
		l.daily = gfx.Centered(offers.Center(), offers.W*0.6, offers.H)
	}
	l.lead = ui.CutBottom(&room, leadHeight, 4*gap)
	l.lead = gfx.Centered(l.lead.Center(), l.lead.W-2*gap, l.lead.H)
	ui.CutTop(&room, 100, 0)
	l.logo = ui.CutTop(&room, room.H*0.47, 0)
	ui.CutTop(&room, room.H*0.3, 0)
	return room
}

// wide puts the lead in the middle between the offers, over a row of everything else.
func (l *layout) wide(room gfx.Rect) gfx.Rect {
	l.name = gfx.R(l.settings.X+cornerSide+gap, room.Y+6, 280, cornerSide-12)
	row := ui.CutBottom(&room, doorHeight, 4)
	row = gfx.Centered(row.Center(), min(row.W, 1900), row.H)
	l.doors = ui.CutRight(&row, 600, gap)
	row = ui.CutBottom(&row, modeHeight, 0)
	l.modes, l.newRun = ui.CutLeft(&row, 560, gap), ui.CutLeft(&row, 290, 0)

	l.lead = gfx.Centered(ui.CutBottom(&room, leadHeight, 0).Center(), 560, leadHeight)
	const offerWidth = 400
	aside := gfx.V((l.lead.W+offerWidth)/2+2*gap, 0)
	l.daily, l.chests = gfx.Centered(l.lead.Center().Sub(aside), offerWidth, offerHeight), gfx.Centered(l.lead.Center().Add(aside), offerWidth, offerHeight)

	ui.CutTop(&room, 70, 0)
	l.logo = ui.CutTop(&room, room.H*0.41, 0)
	l.logo = gfx.Centered(l.logo.Center(), room.W*0.64, l.logo.H)
	ui.CutTop(&room, room.H*0.28, 0)
	return room
}
