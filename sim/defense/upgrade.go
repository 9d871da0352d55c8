package defense

// Upgrade is something that Buy raises.
type Upgrade uint8

// The upgrades. Those from UpSpeed on belong to one tower.
const (
	UpSummonLevel Upgrade = iota
	UpGlobalSpeed
	UpGlobalPower
	UpGlobalRange
	UpCastle
	UpTowerLimit
	UpCritChance
	UpCritDamage
	UpSpeed
	UpPower
	UpRange
	UpStar
	UpgradeCount = iota
)

// IsOwn reports whether the upgrade belongs to one tower.
func (u Upgrade) IsOwn() bool { return u >= UpSpeed }

// Currency is what a purchase is paid in. Global upgrades take Gold, a star
// takes Time, and a tower's other upgrades take either.
type Currency uint8

// The currencies. Time belongs to the tower that earned it.
const (
	Gold Currency = iota
	Time
)

// Max is the count of a purchase that buys as many steps as can be afforded.
const Max = -1

// Upgrades holds the level of each global upgrade.
type Upgrades struct {
	SummonLevel            int // from 1
	Speed, Power, Range    int
	Castle, TowerLimit     int
	CritChance, CritDamage int
}

// With gives a copy with a global upgrade raised, for a preview.
func (u Upgrades) With(upgrade Upgrade, steps int) Upgrades {
	*u.level(upgrade) += steps
	return u
}

// With gives a copy with one of its own upgrades raised, for a preview.
func (t Tower) With(upgrade Upgrade, steps int) Tower {
	*t.level(upgrade) += steps
	t.Star = min(t.Star, MaxStar)
	return t
}

func (u *Upgrades) level(upgrade Upgrade) *int {
	return [...]*int{
		&u.SummonLevel, &u.Speed, &u.Power, &u.Range, &u.Castle, &u.TowerLimit, &u.CritChance, &u.CritDamage,
	}[upgrade]
}

func (t *Tower) level(upgrade Upgrade) *int {
	return [...]*int{&t.Speed, &t.Power, &t.Range, &t.Star}[upgrade-UpSpeed]
}

// Quote is what a Buy or BuyOwn command would cost and give.
type Quote struct {
	Level int // the upgrade's level now
	// Steps is the command's count. For Max it is as many as can be afforded,
	// or 1 if none can. A star is always 1.
	Steps   int
	Price   int64   // for all the steps, or OutOfReach
	Refusal Refusal // Allowed if the command would succeed
}

// Quote prices a Buy or BuyOwn command without applying it.
func (g *Game) Quote(c Command) Quote {
	level, purse, offer, refusal := g.account(c)
	if refusal != Allowed {
		return Quote{Price: OutOfReach, Refusal: refusal}
	}
	q := Quote{Level: *level, Steps: c.Count}
	if c.Upgrade == UpStar {
		q.Steps = 1
	} else if c.Count == Max {
		q.Steps = max(1, g.Rules.affordableSteps(offer, *purse))
	}
	q.Price = g.Rules.Price(offer, q.Steps)
	switch {
	case g.Over:
		q.Refusal = RunOver
	case *level >= g.Rules.LastLevel(c.Upgrade) || c.Upgrade.IsOwn() && g.isUseless(g.Tower(c.ID), c.Upgrade):
		q.Refusal = AtMaximum
	case q.Price == OutOfReach:
		q.Refusal = PriceOutOfReach
	case q.Price > *purse && c.Currency == Time:
		q.Refusal = NotEnoughTime
	case q.Price > *purse:
		q.Refusal = NotEnoughGold
	}
	return q
}

// account finds the level that a purchase raises and the purse that pays for it.
func (g *Game) account(c Command) (level *int, purse *int64, offer Offer, refusal Refusal) {
	wellFormed := c.Op == OpBuy && c.Upgrade < UpgradeCount && (c.Count > 0 || c.Count == Max)
	accepted := c.Currency == Gold && c.Upgrade != UpStar || c.Currency == Time && c.Upgrade.IsOwn()
	if !wellFormed || !accepted {
		return nil, nil, offer, BadCommand
	}
	if !g.Rules.Sells(c.Upgrade, c.Currency) {
		return nil, nil, offer, NotSold
	}
	offer, purse = Offer{Upgrade: c.Upgrade, Currency: c.Currency}, &g.Gold
	if !c.Upgrade.IsOwn() {
		level = g.Upgrades.level(c.Upgrade)
	} else if t := g.Tower(c.ID); t == nil {
		return nil, nil, offer, NoSuchTower
	} else {
		level, offer.TowerLevel = t.level(c.Upgrade), t.Level
		if c.Currency == Time {
			purse = &t.Time
		}
	}
	offer.Level = *level
	return level, purse, offer, Allowed
}

func (r *Rules) affordableSteps(o Offer, purse int64) int {
	purse = min(purse, OutOfReach-1)
	steps := 0
	for price := r.stepPrice(o); price <= purse; price = r.stepPrice(o) {
		purse -= price
		o.Level++
		steps++
	}
	return steps
}

func (g *Game) buy(c Command) {
	quote := g.Quote(c)
	level, purse, _, _ := g.account(c)
	*level += quote.Steps
	*purse -= quote.Price
	if c.Upgrade == UpCastle {
		gain := g.Rules.Castle.UpgradeHP * int64(quote.Steps)
		g.Castle.MaxHP += gain
		g.Castle.heal(gain)
	}

	event := g.emit(EventUpgrade, gate)
	event.Upgrade, event.Currency, event.Count, event.Amount = c.Upgrade, c.Currency, quote.Steps, quote.Price
	if c.Upgrade.IsOwn() {
		event.Tower = g.Tower(c.ID).TowerTag
		event.Pos = event.Tower.Pos
	}
	if c.Upgrade == UpStar {
		event.Kind = EventStar
	}
}
