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

func (s *Screen) drawDock() {
	c, l := s.ctx, &s.layout
	c.Region(dockID, l.dock)
	c.Board(l.dock)
	s.drawBench()
	s.drawBenchTools()
	s.drawMergeAll(l.mergeAll)
	s.drawDeploy(l.deploy)
	s.DrawRewards(l.rewards, &s.game.Rules.Chests)
	s.drawUpgradesButton(l.upgrades)
	s.drawSummon(l.summon)
	if s.bot != nil && c.Region(ui.Named("watching"), l.dock).Clicked {
		s.Refuse(c.T("defense.watching"))
	}
}

func (s *Screen) drawSummon(area gfx.Rect) {
	c, g := s.ctx, s.game
	refusal := g.Check(defense.Summon())
	button := ui.Button{Color: ui.Green, Key: s.key(screen.KeySummon), Face: func(face gfx.Rect) {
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
		s.price(ui.Cell(face, 1, 2, 6, 1), defense.Gold, g.SummonPrice(), 34, refusal == defense.Allowed)
	}}
	button.Tip = s.tip(summonID, func() string {
		return c.T("defense.summon_tip", g.Upgrades.SummonLevel, g.Rules.Towers.AttributeChance.String())
	})
	repeated, afterRepeats := s.repeat.follow(c.UI, c.Region(summonID, area), button.Key)
	pressed := s.offer(summonID, area, button, refusal) && !afterRepeats
	if (pressed || repeated && refusal == defense.Allowed) && s.send(defense.Summon()) {
		s.bench.show(towersTab)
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

func (s *Screen) drawUpgradesButton(area gfx.Rect) {
	c := s.ctx
	button := ui.Button{Color: ui.Blue, Key: s.key(screen.KeyUpgrades), Face: func(face gfx.Rect) {
		s.ctx.Captioned(face, c.T("defense.upgrades"), func(icon gfx.Rect) {
			art.ItemIcon(c.Canvas, kind.Hammer, icon.Inset(icon.H*0.06))
			c.Text(glyph.Up, icon.At(0.8, 0.68), paint.TextStyle{Size: icon.H * 0.36, Color: paint.Lighten(paint.Gain), Lower: ui.Green, Align: paint.Center})
		})
	}}
	if s.panel.upgrades {
		button.Color = ui.Amber
	}
	if c.Button(upgradesID, area, button) {
		s.panel = panel{upgrades: !s.panel.upgrades, opened: c.Now}
	}
	affordable := 0
	for upgrade := range defense.UpSpeed {
		if s.game.Check(defense.Buy(upgrade, 1)) == defense.Allowed {
			affordable++
		}
	}
	s.ctx.Badge(area, affordable, ui.Green)
}

func (s *Screen) drawMergeAll(area gfx.Rect) {
	c, id := s.ctx, ui.Named("merge-all")
	button := ui.Button{Label: c.T("defense.merge_all"), Size: 30, Color: ui.Violet, Key: s.key(screen.KeyMergeAll)}
	if s.bench.tab == towersTab {
		button.Tip = c.T("defense.merge_all_tip")
		s.order(id, area, button, defense.MergeAll())
		return
	}
	button.Tip = c.T("defense.merge_items_tip")
	merges, refusal := itemPairs(s.game.Items), defense.Allowed
	if len(merges) == 0 {
		refusal = defense.NothingToMerge
	}
	if s.offer(id, area, button, refusal) {
		s.send(merges...)
	}
}

func (s *Screen) drawDeploy(area gfx.Rect) {
	c := s.ctx
	button := ui.Button{Label: c.T("defense.deploy"), Size: 30, Color: ui.Green, Key: s.key(screen.KeyDeploy), Tip: c.T("defense.deploy_tip")}
	if s.offer(ui.Named("deploy"), area, button, checkDeploy(s.game)) {
		s.send(deployBest(s.game)...)
	}
}
