package defense

import "mergekeep/sim"

// CampaignRules is the schedule of a Siege on roads, whose waves are drawn from the seed. Times count
// from the start of a wave.
type CampaignRules struct {
	Length  Duration `toml:"seconds" range:"1,3600"`
	Victory int      `toml:"victory" range:"1,100000"` // the wave whose boss wins the run

	// A wave's budget is shared evenly among its Packs. Each is of one species and arrives over
	// PackLength. Kinds is the most species that a wave has, beside those that swarm.
	Packs      int      `toml:"packs" range:"1,12"`
	PackLength Duration `toml:"pack_seconds" range:"0,3600"`
	Kinds      int      `toml:"kinds" range:"1,10"`
	SwarmPacks int      `toml:"swarm_packs" range:"0,12"`
	// HeadStart is the share of the road that the run's first pack has behind it.
	HeadStart sim.Decimal `toml:"head_start" range:"0,90"`

	// FarBounty is how many percent more a kill pays at the far edge of the field than at the gate.
	FarBounty int `toml:"far_bounty" range:"0,1000"`
	// StunRest is how long after one stun a monster shrugs off the next, so that none is held for ever.
	StunRest Duration `toml:"stun_rest" range:"0,60"`

	Bosses      []Species   `toml:"bosses"` // in turn at first, and then in rounds that the seed shuffles
	BossAt      Duration    `toml:"boss_at" range:"0,3600"`
	BossWarning Duration    `toml:"boss_warning" range:"0,60"`
	BossStrike  Duration    `toml:"boss_strikes_every" range:"0.1,600"`
	BossWearOff sim.Decimal `toml:"boss_wear_off" range:"0,99"` // share of the last stun or slow that the next lasts

	// Each wave past the table multiplies the HP of the one before, and the damage to the castle.
	LaterHP     sim.Decimal `toml:"later_hp" range:"1,10"`
	LaterDamage sim.Decimal `toml:"later_damage" range:"1,10"`

	Table []CampaignWave `toml:"table"`
}

// CampaignWave is one row of the campaign's table.
type CampaignWave struct {
	Budget    int         `toml:"budget" range:"0,10000"`
	HP        int64       `toml:"hp" range:"1,1000000000000"`
	BossHP    sim.Decimal `toml:"boss_hp" range:"0.01,1000"` // a factor on top of HP
	Damage    sim.Decimal `toml:"damage" range:"0.01,1000"`  // a factor on each strike
	Gold      sim.Decimal `toml:"gold" range:"0,1000"`
	ChestGold int64       `toml:"chest_gold" range:"0,1000000000000"`
}

// row gives a wave's row, counted from 1, in the table or past it.
func (r *CampaignRules) row(number int) CampaignWave {
	row := r.Table[min(number, len(r.Table))-1]
	row.HP = r.later(r.LaterHP, row.HP, number)
	return row
}

// later multiplies an amount once for each wave past the table.
func (r *CampaignRules) later(factor sim.Decimal, amount int64, number int) int64 {
	for range number - len(r.Table) {
		next := factor.Times(amount)
		if next == amount {
			break
		}
		amount = next
	}
	return amount
}

func (r *CampaignRules) start(number int) sim.Tick { return sim.Tick(number-1) * r.Length.Ticks() }

// MaxPacks is the most packs that a wave can have.
const MaxPacks = 12

// WavePlan is what a wave will send.
type WavePlan struct {
	Number int // from 1
	// New is the species that this wave brings in, or NoSpecies.
	New      Species
	Boss     Species
	BossRoad uint8
	// Packs fills from the front, in the order that they come.
	Packs [MaxPacks]Pack
}

// Pack is a group of one species. The zero Pack is none.
type Pack struct {
	Species Species
	Road    uint8
	Count   int
}

// Count is how many of a species the wave sends in packs.
func (p *WavePlan) Count(s Species) int {
	n := 0
	for _, pack := range p.Packs {
		if pack.Species == s {
			n += pack.Count
		}
	}
	return n
}

// Campaign is how far the waves on roads have come.
type Campaign struct {
	// Plans holds the present wave and the two after it.
	Plans [3]WavePlan
	// Sent counts what each of the present wave's packs has sent.
	Sent [MaxPacks]int
	// Planned lists the species that any plan so far has had, in the order that they were brought in.
	Planned []Species
	// BossesDrawn has bit n set once the n-th of the rules' Bosses has come in this round.
	BossesDrawn uint64
	// Met has bit n set once Species n has appeared.
	Met  uint64
	Luck sim.Stream
}

func (g *Game) startCampaign() {
	g.Campaign.Luck = sim.NewStream(g.Seed, "waves")
	g.Campaign.Planned = make([]Species, 0, SpeciesCount)
	for i := range g.Campaign.Plans {
		g.Campaign.Plans[i] = g.planWave(i+1, &g.Campaign.Plans[max(0, i-1)])
	}
}

// marchWave sends whatever is due, and notes when the next thing will be.
func (g *Game) marchWave() {
	rules, c, s := &g.Rules.Campaign, &g.Campaign, &g.Spawner
	if g.Tick >= rules.start(s.Wave+1) {
		g.nextWave()
	}
	plan, start := &c.Plans[0], rules.start(s.Wave)
	now, next := g.Tick-start, rules.Length.Ticks()
	for i, pack := range plan.Packs[:rules.Packs] {
		for ; c.Sent[i] < pack.Count && rules.marchAt(i, c.Sent[i], pack.Count) <= now; c.Sent[i]++ {
			g.sendFromPack(i)
		}
		if c.Sent[i] < pack.Count {
			next = min(next, rules.marchAt(i, c.Sent[i], pack.Count))
		}
	}
	if s.Bosses == 0 && rules.BossAt.Ticks() <= now {
		g.sendBoss()
		s.Bosses++
	} else if s.Bosses == 0 {
		next = min(next, rules.BossAt.Ticks())
	}
	s.Due = start + next
}

func (g *Game) sendFromPack(i int) {
	pack := g.Campaign.Plans[0].Packs[i]
	distance := g.roads[pack.Road].length()
	if g.Spawner.Wave == 1 && i == 0 {
		distance -= int32(g.Rules.Campaign.HeadStart.PercentOf(int64(distance)))
	}
	next := g.arrivalOnRoad(pack.Species, pack.Road, distance)
	if every := g.twist.WardEvery; every > 0 && (g.Campaign.Sent[i]+1)%every == 0 && !g.monsters[pack.Species].Swarms {
		next.ward = g.twist.WardHits
	}
	g.addMonster(next)
}

func (g *Game) sendBoss() {
	plan := &g.Campaign.Plans[0]
	boss := g.arrivalOnRoad(plan.Boss, plan.BossRoad, g.roads[plan.BossRoad].length())
	escort := boss
	boss.boss, escort.species = true, plan.Packs[0].Species
	g.addMonster(boss)
	for range g.twist.Escort {
		g.addMonster(escort)
	}
}

func (g *Game) nextWave() {
	c, s := &g.Campaign, &g.Spawner
	if s.Wave++; s.Wave > 1 {
		c.Plans[0], c.Plans[1], c.Plans[2] = c.Plans[1], c.Plans[2], g.planWave(s.Wave+2, &c.Plans[2])
	}
	c.Sent, s.Bosses = [MaxPacks]int{}, 0
	g.emit(EventWaveStart, gate).Index = s.Wave
	g.trigger(OnWave, occasion{pos: gate})
}

// marchAt is when a pack's n-th monster appears. The packs overlap, and the last ends with the wave.
func (r *CampaignRules) marchAt(pack, n, count int) sim.Tick {
	begins := (r.Length - r.PackLength).Ticks() * sim.Tick(pack) / sim.Tick(max(1, r.Packs-1))
	return begins + r.PackLength.Ticks()*sim.Tick(n)/sim.Tick(count)
}

// campaignStatus puts the next plan in the terms of the open field's wave table.
func (g *Game) campaignStatus(number int) WaveStatus {
	rules, level := &g.Rules.Campaign, number+1
	next := Wave{TopLevel: level, SwarmLevel: level, BossLevel: level, BossStar: 1}
	row := rules.row(level)
	next.BossHP, next.Gold, next.ChestGold = row.BossHP, row.Gold, row.ChestGold
	for _, pack := range g.Campaign.Plans[1].Packs {
		if g.monsters[pack.Species].Swarms {
			next.Swarm += pack.Count
		} else {
			next.Regulars += pack.Count
		}
	}
	return WaveStatus{
		Number: number, Next: next,
		NextIn: rules.start(number+1) - g.Tick,
		BossIn: max(0, rules.start(number)+rules.BossAt.Ticks()-g.Tick),
	}
}
