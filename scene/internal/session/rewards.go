package session

import (
	"strings"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/replay"
)

// RewardsID is the button on which rewards queue.
var RewardsID = ui.Named("rewards")

// DrawRewards draws the button on which chests, medals and promotions queue. Only chests, which can help
// the run, light it up and are counted. Its tooltip gives the odds.
func (s *Session) DrawRewards(area gfx.Rect, odds *loot.Rules) {
	c := s.ctx
	chests, honours := len(s.unopened()), s.honours()
	if s.ending != nil {
		chests = 0
	}
	if chests > 1 && s.about.Bot == "" {
		all := ui.CutBottom(&area, min(area.H*0.44, 62), 6)
		if c.Button(ui.Named("open-all"), all, ui.Button{Label: c.T("defense.open_all"), Color: ui.Green, Size: c.SmallText() + 2}) {
			s.mode.OpenChests(chests)
		}
	}
	button := ui.Button{Color: screen.Slate, Face: func(face gfx.Rect) { s.drawRewardsFace(face, chests, honours) }}
	if s.about.Bot == "" && s.ending == nil {
		button.Key = c.Key(s.mode.RewardsKey())
	}
	if chests > 0 {
		button.Color = ui.Amber
	}
	if c.Hot() == RewardsID {
		button.Tip = s.chestOdds(odds)
	}
	switch pressed := c.Button(RewardsID, area, button); {
	case pressed && chests > 0:
		s.mode.OpenChests(1)
	case pressed && honours > 0:
		s.show(s.takeHonours())
	case pressed:
		s.Refuse(c.T("defense.no_rewards"))
	}
	s.ctx.Badge(area, chests, ui.Red)
}

func (s *Session) drawRewardsFace(face gfx.Rect, chests, honours int) {
	const hopEvery, hopLength = 1.8, 0.5
	c := s.ctx
	label, hop, alpha := c.T("defense.chests"), float32(0), float32(0.55)
	if chests > 0 {
		label, alpha = c.T("defense.open"), 1
		hop = s.ctx.Motion() * fx.Arch(fx.Span(s.ctx.Cycle(hopEvery)*hopEvery, 0, hopLength))
	} else if honours > 0 {
		label, alpha = c.T("defense.awards"), 1
	}
	s.ctx.Captioned(face, label, func(icon gfx.Rect) {
		if chests > 0 {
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

func (s *Session) chestOdds(rules *loot.Rules) string {
	c := s.ctx
	lines := []string{c.T("defense.odds")}
	for tier, odds := range rules.Odds() {
		lines = append(lines, c.TierName(kind.Tier(tier))+"  "+odds.String()+"%")
	}
	return strings.Join(append(lines, c.T("defense.pity", c.TierName(kind.Legendary), rules.Pity)), "\n")
}

// Pay opens the oldest chests, for as long as open takes each from the game. They are paid and
// stored before their one reveal begins. Purse is the run's own gold, if chests can pay into that.
func (s *Session) Pay(count int, open func(index int) bool, purse *int64) {
	prize, goldBefore := replay.Prize{Before: s.Profile.Balance}, int64(0)
	if purse != nil {
		goldBefore = *purse
	}
	for _, queued := range s.unopened()[:count] {
		if !open(queued.Index) {
			break
		}
		receipt := s.Profile.Pay(s.about.Run, queued.Index, queued.Chest)
		prize.Chests, prize.After = append(prize.Chests, replay.Chest{Chest: queued.Chest, NewCard: receipt.NewCard}), receipt.After
	}
	if len(prize.Chests) == 0 {
		return
	}
	if prize.Chests[0].PaysRun() {
		prize.Before.Coins, prize.After.Coins = goldBefore, *purse
	}
	s.show([]replay.Prize{prize})
}

// unopened is valid until the next call.
func (s *Session) unopened() []Chest {
	s.waiting = s.mode.AppendUnopened(s.waiting[:0])
	return s.waiting
}
