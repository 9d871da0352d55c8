package screen

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// RewardOf is the reveal of a prize won in a mode. Play shows its prizes this way too, so a replay holds all that was seen.
func RewardOf(prize replay.Prize, mode string) reveal.Reward {
	switch {
	case prize.Medal != nil:
		return reveal.Medal(*prize.Medal, prize.After)
	case prize.Record != nil:
		return reveal.NewRecord(reveal.Record{Mode: mode, Previous: prize.Record.Previous, Score: prize.Record.Score}, prize.After)
	case prize.Promotion != nil:
		return reveal.Promotion(Figures(prize.Promotion.From), Figures(prize.Promotion.To), prize.After)
	}
	var receipts []profile.Receipt
	for _, opened := range prize.Chests {
		receipts = append(receipts, profile.Receipt{Chest: opened.Chest, NewCard: opened.NewCard, Before: prize.Before, After: prize.After})
	}
	return reveal.Chests(receipts...)
}

// Figures is a promoted tower as it is drawn.
func Figures(t replay.Tower) reveal.TowerFigures {
	return reveal.TowerFigures{
		Tower:  art.Tower{Attribute: t.Attribute, Level: t.Level, Star: t.Star},
		Damage: t.Damage, DamagePerSecond: t.DamagePerSecond, Range: t.Range,
	}
}
