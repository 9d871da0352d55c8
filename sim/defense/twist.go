package defense

import (
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// Twist is a named rule that holds for a whole run. Each rank above the first adds one to those of
// the ranks below it, and today's run has two more. A key that is left out changes nothing.
type Twist struct {
	// ID names the twist's texts.
	ID string `toml:"id"`

	// These add so many percent to the monsters' HP, speed and bounty, and to how fast spells recharge.
	HP        int `toml:"hp,omitempty" range:"-50,1000"`
	Speed     int `toml:"speed,omitempty" range:"-50,200"`
	Gold      int `toml:"gold,omitempty" range:"-50,1000"`
	SpellRate int `toml:"spell_rate,omitempty" range:"-50,1000"`

	StartGold  int64 `toml:"start_gold,omitempty" range:"0,1000000"`
	TowerLimit int   `toml:"tower_limit,omitempty" range:"-20,20"`
	// Relic is the id of one that the run starts with.
	Relic string `toml:"relic,omitempty"`
	// LeastTier is the lowest that a chest can be, and FewerRelics is taken from its offer.
	LeastTier   kind.Tier `toml:"least_tier,omitempty"`
	FewerRelics int       `toml:"fewer_relics,omitempty" range:"0,2"`

	// Theft is the share of the gold that each strike on the castle steals.
	Theft     sim.Decimal `toml:"theft,omitempty" range:"0,100"`
	NoMending bool        `toml:"no_mending,omitempty"`
	// Escort is how many of the wave's leading species come with each boss.
	Escort int `toml:"escort,omitempty" range:"0,50"`
	// BossesEnraged starts a boss's second phase at its first wound.
	BossesEnraged bool `toml:"bosses_enraged,omitempty"`
	// Every WardEvery-th monster of a pack that is no swarm has a shield of WardHits more.
	WardEvery int `toml:"ward_every,omitempty" range:"0,100"`
	WardHits  int `toml:"ward_hits,omitempty" range:"0,100"`
	// Sprint adds so many percent to a monster's speed within SprintStretch of the gate.
	Sprint int `toml:"sprint,omitempty" range:"0,500"`
	// Regrowth is the share of its HP that a monster, but no boss, regains in each second without a hit.
	Regrowth sim.Decimal `toml:"regrowth,omitempty" range:"0,100"`
}

// SprintStretch is in pixels of the way that is left.
const SprintStretch = 600

// ActiveTwists lists the twists of the rules' Setup: the ranks' in order, and then the day's.
func (r *Rules) ActiveTwists() []Twist {
	active := slices.Clone(r.Ranks[:max(1, r.Setup.Rank)-1])
	for _, twist := range r.Twists {
		if slices.Contains(r.Setup.Twists[:], twist.ID) {
			active = append(active, twist)
		}
	}
	return active
}

// combined is the one twist that does what they all do, but for their starting relics.
func combined(twists []Twist) (all Twist) {
	const least, most = -90, 10_000
	compound := func(a, b int) int { return min(max((100+a)*(100+b)/100-100, least), most) }
	for _, t := range twists {
		all.HP, all.Speed, all.Gold = compound(all.HP, t.HP), compound(all.Speed, t.Speed), compound(all.Gold, t.Gold)
		all.SpellRate, all.Sprint = compound(all.SpellRate, t.SpellRate), compound(all.Sprint, t.Sprint)
		all.StartGold += t.StartGold
		all.TowerLimit += t.TowerLimit
		all.Escort += t.Escort
		all.LeastTier, all.FewerRelics = max(all.LeastTier, t.LeastTier), max(all.FewerRelics, t.FewerRelics)
		all.Theft, all.Regrowth = max(all.Theft, t.Theft), max(all.Regrowth, t.Regrowth)
		all.NoMending, all.BossesEnraged = all.NoMending || t.NoMending, all.BossesEnraged || t.BossesEnraged
		if t.WardEvery > 0 {
			all.WardEvery, all.WardHits = t.WardEvery, t.WardHits
		}
	}
	return all
}

// bannerLevel is the level of the tower that a banner starts with.
const bannerLevel = 2

// grantSetup gives the run what its banner and twists start it with.
func (g *Game) grantSetup() {
	g.Gold += g.twist.StartGold
	grant := func(id RelicID) {
		if id != 0 && !g.isSpokenFor(id) {
			g.takeRelic(id)
		}
	}
	if banner := g.Rules.Setup.Banner; banner.Star > 0 {
		g.addTower(bannerLevel, banner.Star, banner.Attribute)
		grant(g.Rules.BannerRelic(banner))
	}
	for _, twist := range g.Rules.ActiveTwists() {
		grant(RelicID(1 + slices.IndexFunc(g.Rules.Relics, func(r Relic) bool { return r.ID == twist.Relic })))
	}
}

// twistEnemy does what twists do to a monster on its way, as often as traits run.
func (g *Game) twistEnemy(e *Enemy) {
	if g.twist.Sprint > 0 && e.Sprinting != (e.Distance < SprintStretch*Px) {
		e.Sprinting = !e.Sprinting
		g.setPace(e)
	}
	rested := g.Tick%sim.TicksPerSecond == 0 && g.Tick-e.LastHit >= sim.TicksPerSecond && !e.Burning(g.Tick)
	if g.twist.Regrowth > 0 && rested && e.Kind != Boss && e.HP > 0 {
		e.HP += min(g.twist.Regrowth.PercentOf(e.MaxHP), e.MaxHP-e.HP)
	}
}
