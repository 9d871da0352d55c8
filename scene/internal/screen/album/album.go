// Package album is the screen that shows what the player has collected: cards, medals and records.
package album

import (
	"fmt"

	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
)

const (
	cardsTab = iota
	medalsTab
	recordsTab
)

var tabs = []screen.Tab{
	cardsTab:   {Key: "album.cards", Picture: drawCardsIcon},
	medalsTab:  {Key: "album.medals", Picture: func(c *paint.Canvas, area gfx.Rect) { art.MedalIcon(c, profile.FiveStars, area, true) }},
	recordsTab: {Key: "album.records", Picture: func(c *paint.Canvas, area gfx.Rect) { art.MedalIcon(c, profile.RecordBreaker, area, true) }},
}

type album struct {
	tab            int
	entrance, page screen.Entrance
	scroll         ui.Scroll
	closeUp        closeUp
}

// New opens the album, with the latest card found picked out.
func New(ctx *screen.Context) screen.Screen { return open(ctx, cardsTab) }

func open(ctx *screen.Context, tab int) *album {
	a := &album{tab: tab, closeUp: closeUp{card: loot.Card{Attribute: kind.Water, Star: 1}}}
	if found := ctx.Profile.Album; len(found) > 0 {
		a.closeUp.card = found[len(found)-1]
	}
	return a
}

// Poses lists the screen's typical states.
func Poses() []screen.Pose {
	pose := func(name string, tab int, lifted bool) screen.Pose {
		return screen.Pose{Name: name, Open: func(ctx *screen.Context) (screen.Screen, error) {
			a := open(ctx, tab)
			if lifted {
				a.closeUp = closeUp{card: loot.Card{Attribute: kind.Fire, Star: loot.MaxCardStar}, lifted: true}
			}
			return a, nil
		}}
	}
	return []screen.Pose{
		pose("album", cardsTab, false), pose("album-card", cardsTab, true), pose("medals", medalsTab, false), pose("records", recordsTab, false),
	}
}

func (a *album) Frame(ctx *screen.Context) {
	ctx.Mixer.SetMusic(synth.TitleMusic, 0)
	a.entrance.Advance(ctx)
	a.closeUp.takeKeys(ctx)
	ctx.Wallpaper(gfx.Hex(0x1FB5A8), gfx.Hex(0x122A5C))
	body := ctx.Header(ctx.T("menu.album"), &a.entrance, 1872)
	var strip, gauge gfx.Rect
	if ctx.Portrait() {
		strip = ui.CutTop(&body, 92, screen.Gap)
		gauge = ui.CutTop(&body, 52, screen.Gap)
	} else {
		body = gfx.Centered(body.Center(), body.W, min(body.H, 1000))
		strip = ui.CutLeft(&body, 170, screen.Gap)
		gauge = ui.CutBottom(&strip, 56, screen.Gap)
	}
	if chosen := ctx.Tabs(strip, &a.entrance, tabs, a.tab); chosen != a.tab {
		*a = album{tab: chosen, entrance: a.entrance, closeUp: closeUp{card: a.closeUp.card}}
	}
	a.page.Advance(ctx)
	cards, medals := len(ctx.Profile.Album), len(ctx.Profile.Medals)
	switch a.tab {
	case cardsTab:
		a.drawProgress(ctx, gauge, cards, profile.AlbumSize)
		a.drawCards(ctx, body)
	case medalsTab:
		a.drawProgress(ctx, gauge, medals, profile.MedalCount)
		a.drawMedals(ctx, body)
	case recordsTab:
		a.drawProgress(ctx, gauge, cards+medals, profile.AlbumSize+profile.MedalCount)
		a.drawRecords(ctx, body)
	}
}

func (a *album) drawProgress(ctx *screen.Context, area gfx.Rect, have, total int) {
	color := ui.Green
	if have == total {
		color = paint.Gold
	}
	ctx.Bar(area, a.page.Filled()*float32(have)/float32(total), color)
	ctx.Text(fmt.Sprint(have, " / ", total), area.Center(), paint.TextStyle{Size: 30, Align: paint.Center})
}

// grid draws count things in columns, row by row. It scrolls if the rows would be lower than leastHeight.
func (a *album) grid(ctx *screen.Context, area gfx.Rect, count, columns int, leastHeight float32, draw func(i int, cell gfx.Rect)) {
	const gap = 12
	rows := (count + columns - 1) / columns
	ctx.Scrolled(ui.Named("album-page"), area, &a.scroll, max(area.H, float32(rows)*(leastHeight+gap)), func(page gfx.Rect) {
		for i := range count {
			order, cell := i/columns+i%columns, ui.Cell(page, columns, rows, gap, i)
			if a.page.Due(order) && cell.Intersect(area).H > 0 {
				a.page.Push(ctx, order)
				draw(i, cell)
				ctx.Pop()
			}
		}
	})
}
