package defense

import (
	"strings"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

var rewardsID = ui.Named("rewards")

// drawRewards draws the button on which chests, medals and promotions queue.
func (s *Screen) drawRewards(area gfx.Rect) {
	c := s.ctx
	chests, honours := len(s.game.Chests), s.account.honours()
	if s.ending != nil {
		chests = 0
	}
	waiting := chests + honours
	if chests > 1 && s.playing() {
		all := ui.CutBottom(&area, min(area.H*0.44, 62), 6)
		if c.Button(ui.Named("open-all"), all, ui.Button{Label: c.T("defense.open_all"), Color: ui.Green, Size: c.SmallText() + 2}) {
			s.openChests(chests)
		}
	}
	button := ui.Button{Key: s.key(screen.KeyRewards), Color: slate, Face: func(face gfx.Rect) { s.drawRewardsFace(face, chests, honours) }}
	if waiting > 0 {
		button.Color = ui.Amber
	}
	if c.Hot() == rewardsID {
		button.Tip = s.chestOdds()
	}
	switch pressed := c.Button(rewardsID, area, button); {
	case pressed && chests > 0:
		s.openChests(1)
	case pressed && honours > 0:
		s.show(s.account.takeHonours())
	case pressed:
		s.refuse(c.T("defense.no_rewards"))
	}
	s.badge(area, waiting, ui.Red)
}

func (s *Screen) drawRewardsFace(face gfx.Rect, chests, honours int) {
	const hopEvery, hopLength = 1.8, 0.5
	c := s.ctx
	label, hop, alpha := c.T("defense.chests"), float32(0), float32(0.55)
	if chests+honours > 0 {
		label, alpha = c.T("defense.open"), 1
		hop = s.motion() * fx.Arch(fx.Span(s.cycle(hopEvery)*hopEvery, 0, hopLength))
	}
	s.tile(face, label, func(icon gfx.Rect) {
		if chests+honours > 0 {
			c.Sunburst(face, paint.Cream)
		}
		c.Push(gfx.Place(gfx.V(0, -12*hop), 0, 1, 1), alpha)
		if chests == 0 && honours > 0 {
			s.honourIcon(icon)
		} else {
			art.ChestIcon(c.Canvas, kind.Common, icon) // its tier is the reveal's to tell
		}
		c.Pop()
	})
}

// honourIcon shows the promoted tower or the medal that waits.
func (s *Screen) honourIcon(area gfx.Rect) {
	a, medal := &s.account, profile.RecordBreaker
	if len(a.profile.Unseen) > 0 {
		medal = a.profile.Unseen[0]
	} else if len(a.promotions) > 0 {
		art.TowerIcon(s.ctx.Canvas, screen.Figures(a.promotions[0].To).Tower, area)
		return
	}
	art.MedalIcon(s.ctx.Canvas, medal, area, true)
}

func (s *Screen) chestOdds() string {
	c, rules := s.ctx, s.game.Rules.Chests
	lines := []string{c.T("defense.odds")}
	for tier, odds := range rules.Odds() {
		lines = append(lines, c.TierName(kind.Tier(tier))+"  "+odds.String()+"%")
	}
	return strings.Join(append(lines, c.T("defense.pity", c.TierName(kind.Legendary), rules.Pity)), "\n")
}

// openChests opens the oldest chests, or as many as there is room for. They are paid and stored
// before their one reveal begins.
func (s *Screen) openChests(count int) {
	g, goldBefore := s.game, s.game.Gold
	prize := replay.Prize{Before: s.account.profile.Balance}
	for range count {
		queued := g.Chests[0]
		if !s.send(defense.OpenChest(queued.Index)) {
			break
		}
		receipt := s.account.profile.Pay(s.account.run, queued.Index, queued.Chest)
		prize.Chests, prize.After = append(prize.Chests, replay.Chest{Chest: queued.Chest, NewCard: receipt.NewCard}), receipt.After
	}
	if len(prize.Chests) == 0 {
		return
	}
	if prize.Chests[0].PaysRun() {
		prize.Before.Coins, prize.After.Coins = goldBefore, g.Gold
	}
	s.show([]replay.Prize{prize})
}
