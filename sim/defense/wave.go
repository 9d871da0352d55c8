package defense

import "mergekeep/sim"

// WaveRules is Siege's schedule. Times count from the start of a wave.
type WaveRules struct {
	Length  Duration `toml:"seconds" range:"1,3600"`
	Victory int      `toml:"victory" range:"1,100000"` // the wave whose boss wins the run

	SwarmsAt    []Duration  `toml:"swarms_at" range:"0,3600"`
	SwarmLength Duration    `toml:"swarm_seconds" range:"0,3600"`
	SwarmHP     sim.Decimal `toml:"swarm_hp" range:"0.000001,1000"`
	SwarmGold   sim.Decimal `toml:"swarm_gold" range:"0,1000"`
	FirstSwarmX int         `toml:"first_swarm_x" range:"700,1920"`

	RegularsFrom Duration `toml:"regulars_from" range:"0,3600"`
	RegularsTo   Duration `toml:"regulars_to" range:"0,3600"`
	BossAt       Duration `toml:"boss_at" range:"0,3600"`

	// Each wave past the table multiplies the levels and the gold of the one before.
	LaterLevels   sim.Decimal `toml:"later_levels" range:"1,10"`
	LaterGold     sim.Decimal `toml:"later_gold" range:"0,1"`
	LaterRegulars int         `toml:"later_regulars" range:"0,1000"` // in every wave past the table

	Table []Wave `toml:"table"`
}

// Wave is one row of the wave table.
type Wave struct {
	Regulars   int         `toml:"regulars" range:"0,1000"`
	TopLevel   int         `toml:"top_level" range:"1,1000000"` // regulars are from half of it up
	Swarm      int         `toml:"swarm" range:"0,1000"`        // enemies in each swarm
	SwarmLevel int         `toml:"swarm_level" range:"1,1000000"`
	BossLevel  int         `toml:"boss_level" range:"1,1000000"`
	BossStar   int         `toml:"boss_star" range:"1,4"`
	BossHP     sim.Decimal `toml:"boss_hp" range:"0.000001,1000"`
	Gold       sim.Decimal `toml:"gold" range:"0,1000"`
	ChestGold  int64       `toml:"chest_gold" range:"0,1000000000000"`
}

// numbered gives the row of a wave, counted from 1, in the table or past it.
func (r *WaveRules) numbered(number int) Wave {
	wave := r.Table[min(number, len(r.Table))-1]
	for range number - len(r.Table) {
		before := wave
		for _, level := range [...]*int{&wave.TopLevel, &wave.SwarmLevel, &wave.BossLevel} {
			*level = int(min(r.LaterLevels.Times(int64(*level)), MaxLevel))
		}
		wave.Regulars = r.LaterRegulars
		wave.Gold = sim.Decimal(r.LaterGold.Times(int64(wave.Gold)))
		if wave == before {
			break
		}
	}
	return wave
}

// VictoryWave is the wave whose boss wins the run, or 0 under rules that cannot be won.
func (r *Rules) VictoryWave() int { return max(r.Waves.Victory, r.Campaign.Victory) }

// WaveLength is how long each wave lasts, or 0 under rules that have none.
func (r *Rules) WaveLength() sim.Tick { return max(r.Waves.Length, r.Campaign.Length).Ticks() }

// WaveStatus is where a Siege run stands in its schedule.
type WaveStatus struct {
	Number int // from 1; 0 in Classic, where the rest is zero too
	Next   Wave
	NextIn sim.Tick // until the next wave starts
	BossIn sim.Tick // until this wave's boss appears; 0 once it has
}

// Waves tells the current wave, and previews the next. On roads, Campaign.Plans says more.
func (g *Game) Waves() WaveStatus {
	number := max(1, g.Spawner.Wave)
	if g.Rules.HasRoads() {
		return g.campaignStatus(number)
	}
	if !g.Rules.sendsWaves() {
		return WaveStatus{}
	}
	rules := &g.Rules.Waves
	return WaveStatus{
		Number: number,
		Next:   rules.numbered(number + 1),
		NextIn: rules.start(number+1) - g.Tick,
		BossIn: max(0, rules.start(number)+rules.BossAt.Ticks()-g.Tick),
	}
}

func (r *WaveRules) start(number int) sim.Tick { return sim.Tick(number-1) * r.Length.Ticks() }

// noMore is the time of an enemy that the wave does not have.
const noMore = MaxTicks

// swarmerAt is when a wave's i-th swarm enemy appears.
func (r *WaveRules) swarmerAt(wave Wave, i int) sim.Tick {
	if i >= wave.Swarm*len(r.SwarmsAt) {
		return noMore
	}
	return r.SwarmsAt[i/wave.Swarm].Ticks() + r.SwarmLength.Ticks()*sim.Tick(i%wave.Swarm)/sim.Tick(wave.Swarm)
}

func (r *WaveRules) regularAt(wave Wave, i int) sim.Tick {
	if i >= wave.Regulars {
		return noMore
	}
	return r.RegularsFrom.Ticks() + (r.RegularsTo-r.RegularsFrom).Ticks()*sim.Tick(i)/sim.Tick(max(1, wave.Regulars-1))
}

func (r *WaveRules) bossAt(i int) sim.Tick {
	if i > 0 {
		return noMore
	}
	return r.BossAt.Ticks()
}
