package main

import (
	"cmp"
	"io"

	"mergekeep/sim/defense"
)

// priceKinds holds each kind of upgrade at its first level.
var priceKinds = map[string]defense.Offer{
	"summon":          {Level: 1},
	"summon-level":    {Upgrade: defense.UpSummonLevel, Level: 1},
	"tower-stat":      {Upgrade: defense.UpPower},
	"tower-stat-time": {Upgrade: defense.UpPower, Currency: defense.Time},
	"star":            {Upgrade: defense.UpStar, Currency: defense.Time, Level: 1},
	"global":          {Upgrade: defense.UpGlobalPower},
	"castle":          {Upgrade: defense.UpCastle},
	"tower-limit":     {Upgrade: defense.UpTowerLimit},
	"crit-chance":     {Upgrade: defense.UpCritChance},
	"crit-damage":     {Upgrade: defense.UpCritDamage},
}

type calcPriceCmd struct {
	Kind       string `arg:"" enum:"summon,summon-level,tower-stat,tower-stat-time,star,global,castle,tower-limit,crit-chance,crit-damage" help:"One of ${enum}."`
	Level      *int   `help:"The current level: from 1 for summon, summon-level and star, and from 0 for the rest." placeholder:"N"`
	Count      int    `default:"1" help:"How many steps, or summons, to buy at once."`
	TowerLevel int    `default:"1" help:"The tower's level, for tower-stat."`
}

func (c *calcPriceCmd) offer() defense.Offer {
	offer := priceKinds[c.Kind]
	offer.TowerLevel = c.TowerLevel
	if c.Level != nil {
		offer.Level = *c.Level
	}
	return offer
}

// Validate is called by the command-line parser.
func (c *calcPriceCmd) Validate() error {
	return cmp.Or(
		checkBetween("--level", c.offer().Level, priceKinds[c.Kind].Level, defense.MaxLevel),
		checkBetween("--count", c.Count, 1, defense.MaxLevel),
		checkBetween("--tower-level", c.TowerLevel, 1, defense.MaxLevel),
	)
}

// Run prints the price.
func (c *calcPriceCmd) Run(g *globals, calc *calcCmd, out io.Writer) error {
	return calc.print(g, out, func(r *defense.Rules) []figure {
		if price := c.price(r); price != defense.OutOfReach {
			return []figure{{"price", price}}
		}
		return []figure{{"price", nil}}
	})
}

func (c *calcPriceCmd) price(r *defense.Rules) int64 {
	if c.Kind == "summon" {
		return r.SummonsPrice(c.offer().Level, c.Count)
	}
	if offer := c.offer(); !r.Sells(offer.Upgrade, offer.Currency) {
		return defense.OutOfReach
	}
	return r.Price(c.offer(), c.Count)
}
