// Package album is the screen that shows what the player has collected and met: cards, relics,
// monsters, reactions, medals and records. Each page is shelves of things, with one of them in close-up.
package album

import (
	"sync"

	"mergekeep/assets/rules"
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/profile"
)

// thing is one entry of a page. Its values are comparable.
type thing interface {
	id() ui.ID
	// found reports whether the player has it, or has met it.
	found(p *profile.Profile) bool
	drawTile(ctx *screen.Context, area gfx.Rect)
	caption(ctx *screen.Context) caption
}

const (
	cardsTab = iota
	relicsTab
	monstersTab
	reactionsTab
	medalsTab
	recordsTab
	tabCount
)

var tabs = []screen.Tab{
	cardsTab:     {Key: "album.cards", Picture: drawCardsIcon},
	relicsTab:    {Key: "album.relics", Picture: func(c *paint.Canvas, area gfx.Rect) { art.RelicIcon(c, "crimson_chalice", area.Inset(6)) }},
	monstersTab:  {Key: "album.monsters", Picture: func(c *paint.Canvas, area gfx.Rect) { species(defense.Snaggle).drawIcon(c, area.Inset(4), true) }},
	reactionsTab: {Key: "album.reactions", Picture: func(c *paint.Canvas, area gfx.Rect) { reaction(defense.Wildfire).drawIcon(c, area.Inset(4), true) }},
	medalsTab:    {Key: "album.medals", Picture: func(c *paint.Canvas, area gfx.Rect) { art.MedalIcon(c, profile.FiveStars, area, true) }},
	recordsTab:   {Key: "album.records", Picture: func(c *paint.Canvas, area gfx.Rect) { art.CupIcon(c, 0, area.Inset(6)) }},
}

// pages gives each tab's shelves, and the thing that is in close-up when it is first opened.
var pages = [tabCount]func(p *profile.Profile, portrait bool) ([]shelf, thing){
	cardsTab: cardShelves, relicsTab: relicShelves, monstersTab: monsterShelves,
	reactionsTab: reactionShelves, medalsTab: medalShelves, recordsTab: recordShelves,
}

// siege is the built-in rules, since a run by the player's own adds nothing to the album.
var siege = sync.OnceValue(func() *defense.Rules {
	m, _ := mode.Named(defense.Siege)
	set, err := rules.OfSeason(m.Name, m.Season)
	if err != nil {
		panic(err) // The built-in rules are part of the program.
	}
	return set.Defense
})

type album struct {
	tab      int
	entrance screen.Entrance
	page     page
	// picked is each tab's thing in close-up, or nil if the tab has not been opened.
	picked  [tabCount]thing
	closeUp closeUp
	// lifted brings the close-up over the page in portrait, which has no room beside the shelves.
	lifted bool
	// medalsDue, unless it is 0, is when to reveal the medals that a purchase has earned: after the card's own fanfare.
	medalsDue float64
}

// New opens the album, with the latest card found picked out.
func New(*screen.Context) screen.Screen { return &album{} }

func (a *album) Close(*screen.Context) { a.closeUp.turntable.unload() }

func (a *album) Frame(ctx *screen.Context) {
	const closeUpShare = 0.3 // of a landscape page's width
	ctx.Mixer.SetMusic(synth.TitleMusic, 0)
	a.entrance.Advance(ctx)
	a.stockPage(ctx)
	a.takeKeys(ctx)
	ctx.Wallpaper(gfx.Hex(0x1FB5A8), gfx.Hex(0x122A5C))
	var beside gfx.Rect
	ctx.Cached(func() {
		body := a.drawTabs(ctx, ctx.Header(ctx.T("menu.album"), &a.entrance, 1872))
		if !ctx.Portrait() {
			beside = ui.CutRight(&body, 1872*closeUpShare, screen.Gap)
		}
		if clicked := a.page.draw(ctx, body, a.picked[a.tab]); clicked != nil {
			a.pick(ctx, clicked)
			a.lifted = ctx.Portrait()
		}
	})
	if !ctx.Portrait() {
		a.drawCloseUp(ctx, beside)
	} else if a.lifted {
		a.drawLifted(ctx)
	}
	if a.medalsDue > 0 && ctx.Now >= a.medalsDue {
		a.medalsDue = 0
		ctx.Open(screen.Reveal{Rewards: ctx.MedalRewards()})
	}
}

// stockPage fills the shelves after a change of tab, or of the window's shape.
func (a *album) stockPage(ctx *screen.Context) {
	if a.page.shelves != nil && a.page.portrait == ctx.Portrait() {
		return
	}
	shelves, first := pages[a.tab](ctx.Profile, ctx.Portrait())
	a.page = page{shelves: shelves, portrait: ctx.Portrait(), seek: !ctx.Portrait()}
	if a.picked[a.tab] == nil {
		a.picked[a.tab] = first
	}
}

func (a *album) pick(ctx *screen.Context, which thing) {
	ctx.Sound(synth.CardPop)
	a.picked[a.tab], a.page.seek = which, true
}

// takeKeys must come before the header, which would take Esc as the way out of the album.
func (a *album) takeKeys(ctx *screen.Context) {
	if a.lifted = a.lifted && ctx.Portrait(); a.lifted {
		ctx.Input.Wheel = gfx.Vec2{}
		a.lifted = !ctx.TakeKey(gfx.KeyEscape) && !ctx.TakeKey(gfx.KeyEnter)
	} else {
		a.lifted = ctx.Portrait() && ctx.TakeKey(gfx.KeyEnter)
	}
	switch from := a.picked[a.tab]; {
	case ctx.KeyPressed(gfx.KeyLeft):
		a.pick(ctx, a.page.along(from, -1))
	case ctx.KeyPressed(gfx.KeyRight):
		a.pick(ctx, a.page.along(from, 1))
	case ctx.KeyPressed(gfx.KeyUp):
		a.pick(ctx, a.page.across(from, -1))
	case ctx.KeyPressed(gfx.KeyDown):
		a.pick(ctx, a.page.across(from, 1))
	}
}

// drawTabs draws the tabs and the page's totals, and returns the area that is left.
func (a *album) drawTabs(ctx *screen.Context, body gfx.Rect) gfx.Rect {
	var strip gfx.Rect
	if ctx.Portrait() {
		strip = ui.CutTop(&body, 124, screen.Gap)
	} else {
		body = gfx.Centered(body.Center(), body.W, min(body.H, 1000))
		strip = ui.CutLeft(&body, 156, screen.Gap)
	}
	if chosen := ctx.Tabs(strip, &a.entrance, tabs, a.tab); chosen != a.tab {
		a.tab, a.page, a.lifted = chosen, page{}, false
		a.stockPage(ctx)
	}
	a.page.entrance.Advance(ctx)
	a.drawPurse(ctx)
	if a.tab == recordsTab { // Records are no collection to complete.
		return body
	}
	gauge := besideBack(300)
	if ctx.Portrait() {
		gauge = ui.CutTop(&body, gauge.H, screen.Gap)
	}
	icon := ui.CutLeft(&gauge, gauge.H, -gauge.H/3)
	have, total := a.page.count(ctx.Profile)
	drawProgress(ctx, gauge.Inset(4), have, total, a.page.entrance.Filled())
	tabs[a.tab].Picture(ctx.Canvas, icon.Inset(-12))
	return body
}

// besideBack is an area in the top bar, to the right of the way back.
func besideBack(width float32) gfx.Rect {
	return gfx.R(screen.Margin+76+screen.Gap+6, screen.Margin+10, width, 56)
}

// drawPurse puts the player's dust beside the other balances, while there are cards to spend it on.
func (a *album) drawPurse(ctx *screen.Context) {
	const width, fromRight = 150, 660
	if a.tab == cardsTab && len(ctx.Profile.Album) < profile.AlbumSize {
		purse := besideBack(width)
		purse.X = ctx.Size.X - fromRight
		drawDust(ctx, purse)
	}
}

// drawProgress draws a gauge with its figures. Filled, from 0 to 1, is how far its bar has risen.
func drawProgress(ctx *screen.Context, area gfx.Rect, have, total int, filled float32) {
	color := ui.Green
	if have >= total {
		color = paint.Gold
	}
	ctx.Bar(area, filled*float32(have)/float32(total), color)
	figures := paint.Format("%s / %s", paint.Short(int64(have)), paint.Short(int64(total)))
	ctx.Text(figures, area.Center(), paint.TextStyle{Size: max(area.H*0.56, ctx.SmallText()), Align: paint.Center})
}

func (a *album) drawCloseUp(ctx *screen.Context, area gfx.Rect) {
	medals := len(ctx.Profile.Unseen)
	a.closeUp.draw(ctx, area, a.picked[a.tab])
	if len(ctx.Profile.Unseen) > medals {
		a.medalsDue = ctx.Now + celebrationSeconds
	}
}

func (a *album) drawLifted(ctx *screen.Context) {
	dismissed := ctx.Dim(ui.Named("shade"), 0.86)
	a.drawPurse(ctx)
	area := gfx.Centered(ctx.Frame().Center(), min(680, ctx.Size.X-2*screen.Margin), min(1140, ctx.Size.Y-280))
	a.drawCloseUp(ctx, area)
	row := gfx.Centered(area.At(0.5, 1).Add(gfx.V(0, 66)), 480, 92)
	if ctx.Button(ui.Named("previous"), ui.Cell(row, 3, 1, 24, 0), ui.Button{Label: glyph.Previous, Color: ui.Blue}) {
		a.pick(ctx, a.page.along(a.picked[a.tab], -1))
	}
	if ctx.Button(ui.Named("next"), ui.Cell(row, 3, 1, 24, 2), ui.Button{Label: glyph.Play, Color: ui.Blue}) {
		a.pick(ctx, a.page.along(a.picked[a.tab], 1))
	}
	if ctx.Button(ui.Named("close"), ui.Cell(row, 3, 1, 24, 1), ui.Button{Label: glyph.Close, Color: ui.Red}) || dismissed {
		a.lifted = false
	}
}
