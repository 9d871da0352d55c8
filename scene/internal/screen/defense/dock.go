package defense

import (
	"slices"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

var (
	dockID     = ui.Named("dock")
	summonID   = ui.Named("summon")
	upgradesID = ui.Named("upgrades")
	binID      = ui.Named("bin")
)

// dock is the board along the bottom: the bench, and the buttons around it.
type dock struct {
	shared
	selection *selection
	bench     *bench
	repeat    repeater // of the Summon button
}

func (d *dock) draw() {
	c, l := d.ctx, d.layout
	c.Region(dockID, l.dock)
	c.Board(l.dock)
	d.bench.draw()
	d.bench.drawTools()
	d.drawMergeAll(l.mergeAll)
	d.drawDeploy(l.deploy)
	d.run.DrawRewards(l.rewards, &d.game.Rules.Chests)
	d.drawUpgradesButton(l.upgrades)
	d.drawSummon(l.summon)
}

// shieldFromViewer lies over all of the dock's buttons while a bot plays.
func (d *dock) shieldFromViewer() {
	if d.run.bot != nil && d.ctx.Region(ui.Named("watching"), d.layout.dock).Clicked {
		d.run.Refuse(d.ctx.T("defense.watching"))
	}
}

func (d *dock) drawSummon(area gfx.Rect) {
	c, g := d.ctx, d.game
	refusal := g.Check(defense.Summon())
	button := ui.Button{Color: ui.Green, Key: d.run.key(screen.KeySummon), Face: func(face gfx.Rect) {
		face = face.Inset(8)
		var icon gfx.Rect
		if face.W > 2*face.H {
			icon = ui.CutLeft(&face, face.H*0.9, 0)
		} else {
			icon = ui.CutTop(&face, face.H*0.48, 0)
		}
		c.Glow(icon.Center(), icon.H*0.62, icon.H*0.56, paint.Cream.Fade(0.7))
		art.TowerIcon(c.Canvas, art.Tower{Level: g.Upgrades.SummonLevel, Star: 1}, icon.Inset(-9).Move(gfx.V(0, -6)))
		c.Text(c.T("defense.summon"), face.At(0.5, 0.27), paint.TextStyle{Size: 42, Align: paint.Center, MaxWidth: face.W})
		drawCost(c, ui.Cell(face, 1, 2, 6, 1), defense.Gold, g.SummonPrice(), 34, refusal == defense.Allowed)
	}}
	button.Tip = tip(c, summonID, func() string {
		words := c.T("defense.summon_tip", g.Upgrades.SummonLevel, g.Rules.Towers.AttributeChance.String())
		if g.Rules.Shop.SummonStep > 0 {
			words += "\n" + c.T("siege.summon_rises")
		}
		return words
	})
	repeated, afterRepeats := d.repeat.follow(c.UI, c.Region(summonID, area), button.Key)
	pressed := d.run.refusableButton(summonID, area, button, refusal) && !afterRepeats
	if (pressed || repeated && refusal == defense.Allowed) && d.run.send(defense.Summon()) {
		d.bench.show(towersTab)
		d.selection.upgrades = false // they cover the bench
	}
}

// repeater makes a held button or key act again and again.
type repeater struct {
	due     float64
	running bool
}

// follow reports whether to act again in this frame, and whether a release now would only end the repeats.
func (r *repeater) follow(u *ui.UI, touch ui.Touch, key gfx.Key) (again, afterRepeats bool) {
	const delay, interval = 0.4, 0.06
	switch {
	case touch.Pressed:
		*r = repeater{due: u.Now + delay}
	case touch.Held && touch.Hovered && u.Now >= r.due:
		*r = repeater{due: u.Now + interval, running: true}
		return true, false
	}
	heldKey := slices.ContainsFunc(u.Input.Keys, func(e gfx.KeyEvent) bool { return key != 0 && e.Key == key && e.Repeat })
	return heldKey, touch.Clicked && r.running
}

func (d *dock) drawUpgradesButton(area gfx.Rect) {
	c := d.ctx
	button := ui.Button{Color: ui.Blue, Key: d.run.key(screen.KeyUpgrades), Face: func(face gfx.Rect) {
		c.Captioned(face, c.T("defense.upgrades"), func(icon gfx.Rect) {
			art.ItemIcon(c.Canvas, kind.Hammer, icon.Inset(icon.H*0.06))
			c.Text(glyph.Up, icon.At(0.8, 0.68), paint.TextStyle{Size: icon.H * 0.36, Color: paint.Lighten(paint.Gain), Lower: ui.Green, Align: paint.Center})
		})
	}}
	if d.selection.upgrades {
		button.Color = ui.Amber
	}
	if c.Button(upgradesID, area, button) {
		d.selection.toggleUpgrades()
	}
	affordable := 0
	for upgrade := range defense.UpSpeed {
		if newPurchase(d.game, defense.Buy(upgrade, 1)).possible() {
			affordable++
		}
	}
	c.Badge(area, affordable, ui.Green)
}

func (d *dock) drawMergeAll(area gfx.Rect) {
	c, id := d.ctx, ui.Named("merge-all")
	button := ui.Button{Label: c.T("defense.merge_all"), Size: 30, Color: ui.Violet, Key: d.run.key(screen.KeyMergeAll)}
	if d.bench.tab == towersTab {
		button.Tip = c.T("defense.merge_all_tip")
		button.Disabled = d.game.Check(defense.MergeAll()) != defense.Allowed
		if d.run.explainedButton(id, area, button, "defense.merge_by_hand") {
			d.run.send(defense.MergeAll())
		}
		return
	}
	button.Tip = c.T("defense.merge_items_tip")
	merges, refusal := itemPairs(d.game), defense.Allowed
	if len(merges) == 0 {
		refusal = defense.NothingToMerge
	}
	if d.run.refusableButton(id, area, button, refusal) {
		d.run.send(merges...)
	}
}

func (d *dock) drawDeploy(area gfx.Rect) {
	c := d.ctx
	button := ui.Button{Label: c.T("defense.deploy"), Size: 30, Color: ui.Green, Key: d.run.key(screen.KeyDeploy), Tip: c.T("defense.deploy_tip")}
	tower, replaced := bestDeployment(d.game)
	refusal := "defense.none_stronger"
	if len(d.game.Bench) == 0 {
		refusal = "defense.empty_bench"
	}
	button.Disabled = tower == nil
	switch {
	case !d.run.explainedButton(ui.Named("deploy"), area, button, refusal):
	case replaced != nil:
		d.run.send(swap(tower.ID, replaced)...)
	default:
		d.run.send(deploy(d.game, tower.ID))
	}
}
