package setup

import (
	"mergekeep/assets/model/monster"
	"mergekeep/assets/rules"
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/board"
	"mergekeep/sim/defense"
)

// briefing presents today's run, and turns to the next at midnight UTC.
type briefing struct {
	clock func(*screen.Context) int64 // Unix milliseconds

	run    screen.Run
	rules  *defense.Rules // set up for that run
	custom bool
	best   int64 // the player's, on the day's board

	entrance screen.Entrance
	prospect prospect
}

// NewDaily opens today's run. Siege's rules must have maps.
func NewDaily() screen.Screen { return &briefing{clock: (*screen.Context).UnixMillis} }

func (b *briefing) follow(ctx *screen.Context, now int64) {
	set, _ := ctx.RuleSet(defense.Siege)
	run := screen.DailyRun(set.Course(), now)
	if run == b.run {
		return
	}
	set, b.custom, _ = ctx.RulesFor(run) // Rules always take their own daily setup.
	b.run, b.rules, b.best = run, set.Defense, 0
	q := board.QueryFor(set.Course())
	q.Daily = board.DayOf(now)
	if rows := board.Local(ctx.Runs(), rules.Rankable, q); len(rows) > 0 && !b.custom {
		b.best = rows[0].Score
	}
}

func (b *briefing) Frame(ctx *screen.Context) {
	now := b.clock(ctx)
	b.follow(ctx, now)
	ctx.Mixer.SetMusic(synth.TitleMusic, 0)
	b.entrance.Advance(ctx)
	ctx.Wallpaper(gfx.Hex(0xB04BE8), gfx.Hex(0x2A1258))
	body := pushPage(ctx, ctx.Header(ctx.T("menu.daily"), &b.entrance, widePage.X))
	defer ctx.Pop()

	var footer, standing, twists, field, rank gfx.Rect
	if ctx.Portrait() {
		footer, standing, twists = ui.CutBottom(&body, 240, screen.Gap), ui.CutTop(&body, 206, screen.Gap), ui.CutTop(&body, 340, screen.Gap)
		field, rank = ui.CutTop(&body, 180, screen.Gap), ui.CutTop(&body, 170, screen.Gap)
	} else {
		footer = ui.CutBottom(&body, 132, screen.Gap)
		twists = ui.CutLeft(&body, 960, screen.Gap)
		standing = ui.CutBottom(&twists, 250, screen.Gap)
		field, rank = ui.CutTop(&body, 250, screen.Gap), ui.CutTop(&body, 200, screen.Gap)
	}
	b.entrance.Push(ctx, 1)
	b.drawTwists(ctx, twists)
	b.drawStanding(ctx, standing, now)
	ctx.Pop()
	b.entrance.Push(ctx, 2)
	b.drawSetup(ctx, field, rank, body)
	ctx.Pop()

	b.entrance.Push(ctx, 3)
	defer ctx.Pop()
	note, place := cutFooter(ctx, footer)
	if b.custom {
		drawNote(ctx, note, ctx.T("setup.practice"))
	} else {
		b.prospect.draw(ctx, note, b.rules, b.rules.Setup)
	}
	if ctx.Button(ui.Named("start"), place, startButton(ctx)) {
		ctx.Restart(b.run)
	}
}

func (b *briefing) drawTwists(ctx *screen.Context, area gfx.Rect) {
	_, inside := drawSection(ctx, area, ctx.T("setup.twists"))
	twists := b.rules.ActiveTwists()[b.rules.Setup.Rank-1:]
	for i := range twists {
		cell := ui.Cell(inside, 1, len(twists), 12, i)
		ctx.Well(cell, 20)
		cell = cell.Inset(8)
		picture := ui.CutLeft(&cell, cell.H, 14)
		ctx.Sunburst(picture.Inset(-picture.W*0.12), paint.GoldDeep)
		drawTwistIcon(ctx.Canvas, &twists[i], picture.Inset(picture.W*0.08))
		drawEntry(ctx, cell, lore.Twist(ctx.Canvas, b.rules, &twists[i]))
	}
}

// drawSetup shows the map, the rank and the banner that the day has chosen.
func (b *briefing) drawSetup(ctx *screen.Context, field, rank, banner gfx.Rect) {
	for _, area := range [...]gfx.Rect{field, rank, banner} {
		ctx.Plate(area)
	}
	field = field.Inset(16)
	landscape.Sketch(ctx.Canvas, b.rules.Map(), ui.CutLeft(&field, field.W*0.46, 18), 18)
	drawEntry(ctx, field, lore.Map(ctx.Canvas, b.rules.Map()))
	drawRank(ctx, rank.Inset(16), b.rules.Setup.Rank, withLowerRanks(ctx, b.rules, b.rules.Setup.Rank))
	drawBanner(ctx, banner.Inset(16), b.rules, b.rules.Setup.Banner)
}

// drawStanding gives the streak, the par and the player's best, over the way to the day's board.
func (b *briefing) drawStanding(ctx *screen.Context, area gfx.Rect, now int64) {
	const figures = 3
	ctx.Plate(area)
	area = area.Inset(16)
	row := ui.CutTop(&area, area.H*0.58, 10)
	par, best := "…", "-"
	if score, known := ctx.Par(b.rules, b.run.Seed); known {
		par = paint.Clock(score)
	}
	if b.best > 0 {
		best = paint.Clock(b.best)
	}
	today := int64(board.DayOf(now))
	streak := paint.Whole(ctx.Profile.Daily.On(today))
	if ctx.Profile.Daily.Played(today) {
		streak = paint.Format("%s %s", streak, glyph.Check)
	}
	ctx.Figure(ui.Cell(row, figures, 1, 10, 0), ctx.T("setup.streak"), streak)
	ctx.Figure(ui.Cell(row, figures, 1, 10, 1), ctx.T("setup.par"), par)
	ctx.Figure(ui.Cell(row, figures, 1, 10, 2), ctx.T("setup.best_today"), best)

	place := ui.CutRight(&area, (area.W-20)/figures, 10)
	if ctx.Button(ui.Named("board"), place, ui.Button{Label: ctx.T("setup.board"), Color: ui.Blue, Size: 30}) {
		ctx.Open(screen.Scores{Mode: defense.Siege, Today: true})
	}
	about := ctx.T("setup.next_in", paint.Clock(board.SecondsLeft(now)))
	ctx.Prose(about, area, paint.TextStyle{Size: textSize(ctx, about, area.W, area.H), Color: paint.Lavender, Bare: true})
}

// drawTwistIcon pictures a twist by the first of its keys that has a picture.
func drawTwistIcon(c *paint.Canvas, t *defense.Twist, area gfx.Rect) {
	switch {
	case t.Relic != "":
		art.RelicIcon(c, t.Relic, area)
	case t.LeastTier > 0:
		art.ChestIcon(c, t.LeastTier, area)
	case t.SpellRate != 0:
		art.SpellIcon(c, defense.Barrage, area, gfx.White)
	case t.TowerLimit != 0:
		art.TowerIcon(c, art.Tower{Level: 1, Star: 1}, area)
	case t.Escort > 0:
		art.MonsterIcon(c, art.MonsterOf(monster.Ogre), area)
	case t.WardEvery > 0:
		art.MonsterIcon(c, art.MonsterOf(monster.Skeleton), area)
	case t.Regrowth > 0:
		art.MonsterIcon(c, art.MonsterOf(monster.Shroom), area)
	case t.Speed != 0:
		art.MonsterIcon(c, art.MonsterOf(monster.Shark), area)
	case t.Gold != 0 || t.StartGold > 0:
		art.Gold(c, area.Center(), area.W*0.45)
	default:
		art.CalendarIcon(c, area)
	}
}
