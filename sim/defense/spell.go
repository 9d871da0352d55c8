package defense

import "mergekeep/sim"

// Spell is something that the player casts, and that then recharges.
type Spell uint8

// The spells. Barrage and Frost are aimed.
const (
	Barrage Spell = iota
	Frost
	Repair
	SpellCount = iota
)

func (s Spell) String() string { return [...]string{"barrage", "frost", "repair"}[s] }

// SpellRules is the spells' numbers. A spell with no cooldown is off.
type SpellRules struct {
	Barrage BarrageRules `toml:"barrage"`
	Frost   FrostRules   `toml:"frost"`
	Repair  RepairRules  `toml:"repair"`
}

// BarrageRules is a volley of shells that fall one after another, on fliers too.
type BarrageRules struct {
	Cooldown Duration `toml:"cooldown" range:"0,3600"`
	Radius   int      `toml:"radius" range:"1,2000"`
	Shells   int      `toml:"shells" range:"1,20"`
	// Gap is the time before each shell, and Damage each one's share of the wave's HP.
	Gap    Duration    `toml:"gap" range:"0.01,10"`
	Damage sim.Decimal `toml:"damage" range:"0,10000"`
}

// FrostRules stuns and soaks everything in its radius, fliers and the faded too.
type FrostRules struct {
	Cooldown Duration `toml:"cooldown" range:"0,3600"`
	Radius   int      `toml:"radius" range:"1,2000"`
	Stun     Duration `toml:"stun" range:"0,600"`
	Wet      Duration `toml:"wet" range:"0,600"`
}

// RepairRules mends a share of the HP that the castle has lost, so it does most when it is needed most.
type RepairRules struct {
	Cooldown Duration    `toml:"cooldown" range:"0,3600"`
	Heal     sim.Decimal `toml:"heal" range:"0,100"`
}

// Cooldown is how long a spell takes to recharge at the usual rate, or 0 if the rules lack it.
func (r *SpellRules) Cooldown(s Spell) sim.Tick {
	return [...]Duration{r.Barrage.Cooldown, r.Frost.Cooldown, r.Repair.Cooldown}[s].Ticks()
}

// Radius is the reach of an aimed spell in pixels, and 0 for one that is not aimed.
func (r *SpellRules) Radius(s Spell) int { return [...]int{r.Barrage.Radius, r.Frost.Radius, 0}[s] }

// Spells is the state of the player's spells.
type Spells struct {
	// Recharge is what is left of each cooldown. At 0 the spell is ready.
	Recharge [3]sim.Tick
	LastCast sim.Tick // of any spell, or Never
	// Shells of a barrage are still to fall at Aim, the next at the tick Due.
	Shells int
	Aim    Point
	Due    sim.Tick
}

func (g *Game) checkCast(c Command) Refusal {
	if c.Index < 0 || c.Index >= SpellCount || g.Rules.Spells.Cooldown(Spell(c.Index)) == 0 {
		return BadCommand
	}
	switch spell := Spell(c.Index); {
	case g.Spells.Recharge[spell] > 0:
		return Recharging
	case spell == Repair && g.Castle.HP == g.Castle.MaxHP:
		return NothingToRepair
	case spell != Repair && !onField(c.X, c.Y):
		return OffField
	}
	return Allowed
}

func (g *Game) cast(spell Spell, x, y int) {
	rules, aim := &g.Rules.Spells, gate
	if spell != Repair {
		aim = At(x, y)
	}
	g.Spells.Recharge[spell], g.Spells.LastCast = rules.Cooldown(spell), g.Tick
	g.Tally.Casts++
	event := g.emit(EventSpell, aim)
	event.Spell, event.Radius = spell, rules.Radius(spell)
	switch spell {
	case Barrage:
		g.Spells.Shells, g.Spells.Aim, g.Spells.Due = rules.Barrage.Shells, aim, g.Tick+rules.Barrage.Gap.Ticks()
	case Frost:
		for i := range g.Enemies {
			if e := &g.Enemies[i]; e.Pos.Within(rules.Frost.Radius, aim) {
				g.soak(e, rules.Frost.Wet.Ticks(), &TowerTag{})
				g.hold(e, rules.Frost.Stun.Ticks(), &TowerTag{})
			}
		}
	case Repair:
		event.Amount = g.Castle.heal(max(1, rules.Repair.Heal.PercentOf(g.Castle.MaxHP-g.Castle.HP)))
	}
	g.trigger(OnSpell, occasion{pos: aim})
}

// rechargeTicks is how often cooldowns go down, which is often enough for the eye.
const rechargeTicks = 10

func (g *Game) runSpells() {
	if g.Spells.Shells > 0 && g.Tick >= g.Spells.Due {
		g.dropShell()
	}
	if g.Tick%rechargeTicks == 0 && g.Spells.Recharge != [3]sim.Tick{} {
		ticks := g.modifier(SpellRate, occasion{}).Times(raised(rechargeTicks, g.twist.SpellRate))
		g.recharge(sim.Tick(min(ticks, int64(MaxTicks))))
	}
}

func (g *Game) recharge(ticks sim.Tick) {
	for i, left := range g.Spells.Recharge {
		g.Spells.Recharge[i] = max(0, left-ticks)
	}
}

// ShellDamage is what each shell of a barrage does in the present wave. It grows no further than the
// campaign's table, so that spells alone cannot hold the later waves. The rules must have spells.
func (g *Game) ShellDamage() int64 {
	return g.Rules.Spells.Barrage.Damage.PercentOf(g.waveHP(min(g.Spawner.Wave, len(g.Rules.Campaign.Table))))
}

func (g *Game) dropShell() {
	rules, s := &g.Rules.Spells.Barrage, &g.Spells
	s.Shells, s.Due = s.Shells-1, g.Tick+rules.Gap.Ticks()
	event := g.emit(EventShell, s.Aim)
	event.Radius, event.Count = rules.Radius, s.Shells
	from, damage := source{credit: &g.Tally.SpellDamage}, g.ShellDamage()
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.HP > 0 && !e.Faded && e.Pos.Within(rules.Radius, s.Aim) {
			g.hit(e, blow{damage: damage}, &from)
		}
	}
}
