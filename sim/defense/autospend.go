package defense

import "mergekeep/sim"

// A tower that spends its own Time keeps its range at a third of its power
// level, until it reaches about half way across the field.
const (
	autoPowerPerRange = 3
	autoRangeGoal     = 1000 // pixels
)

// nextAutoUpgrade is what a tower with AutoSpend is saving its Time for: the
// upgrade that adds most to its damage a second for the price, and now and then range.
func (g *Game) nextAutoUpgrade(t *Tower) Upgrade {
	if g.Rules.hasShop() {
		return g.cheapestOwnUpgrade(t)
	}
	rules := &g.Rules.Towers
	wantsRange := rules.RangeStep.Own > 0 && rules.reach(t, &g.Upgrades) < autoRangeGoal
	if wantsRange && t.Range < t.Power/autoPowerPerRange {
		return UpRange
	}

	// worth is the relative gain from before to after, for each unit of Time.
	worth := func(u Upgrade, before, after int64) int64 {
		const precision = 1_000_000_000_000
		price := g.Rules.stepPrice(Offer{Upgrade: u, Currency: Time, Level: *t.level(u)})
		return sim.MulDiv(max(0, after-before), precision, before) / price
	}
	power := int64(100 + rules.PowerStep.total(t.Power, g.Upgrades.Power))
	best, bestWorth := UpPower, worth(UpPower, power, power+int64(rules.PowerStep.Own))

	slow, fast := rules.interval(t.Speed, g.Upgrades.Speed), rules.interval(t.Speed+1, g.Upgrades.Speed)
	if w := worth(UpSpeed, int64(fast), int64(slow)); w > bestWorth {
		best, bestWorth = UpSpeed, w
	}
	if t.Star < MaxStar && worth(UpStar, rules.StarDamage[t.Star-1], rules.StarDamage[t.Star]) > bestWorth {
		best = UpStar
	}
	return best
}

// autoSpend makes a bounded number of purchases, so that no tick runs long.
func (g *Game) autoSpend(t *Tower) {
	const mostAtOnce = 20
	for range mostAtOnce {
		purchase := BuyOwn(t.ID, g.nextAutoUpgrade(t), Time, 1)
		if g.Quote(purchase).Refusal != Allowed {
			return
		}
		g.buy(purchase)
		g.events[len(g.events)-1].Auto = true
	}
}
