package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

type calcCmd struct {
	JSON bool `help:"Print one JSON object."`

	Tower calcTowerCmd `cmd:"" help:"A tower's damage, range, interval, splash and criticals."`
	Enemy calcEnemyCmd `cmd:"" help:"An enemy's HP, castle damage, speed and bounty."`
	Price calcPriceCmd `cmd:"" help:"The price of a summon or an upgrade."`
}

// calcLevel is a level on the command line, within the game's limit.
type calcLevel int

// Validate is called by the command-line parser.
func (l calcLevel) Validate() error {
	if l < 0 || l > defense.MaxLevel {
		return fmt.Errorf("%d is out of range: the most is %d, and it cannot be negative", l, defense.MaxLevel)
	}
	return nil
}

func checkBetween(flag string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("%s must be from %d to %d, not %d", flag, low, high, value)
	}
	return nil
}

// calcItem is a piece of equipment on the command line, such as oil=20.
type calcItem defense.Item

// UnmarshalText reads KIND=PERCENT.
func (i *calcItem) UnmarshalText(text []byte) error {
	name, value, _ := strings.Cut(string(text), "=")
	if err := i.Kind.UnmarshalText([]byte(name)); err != nil {
		return err
	}
	var err error
	if i.Percent, err = strconv.Atoi(strings.TrimSuffix(value, "%")); err != nil {
		return fmt.Errorf("%q needs a whole percent, as in %s=20", text, name)
	}
	return checkBetween(name, i.Percent, 0, defense.MaxLevel)
}

type calcTowerCmd struct {
	Level       int            `default:"1" help:"The tower's level."`
	Star        int            `default:"1" help:"Its stars, 1 to 5."`
	Attribute   kind.Attribute `help:"none, water, fire, bomb, ball, power, wall or blood." placeholder:"NAME"`
	Speed       calcLevel      `help:"Its own speed upgrades." placeholder:"N"`
	Power       calcLevel      `help:"Its own power upgrades." placeholder:"N"`
	Range       calcLevel      `help:"Its own range upgrades." placeholder:"N"`
	GlobalSpeed calcLevel      `help:"Global speed upgrades." placeholder:"N"`
	GlobalPower calcLevel      `help:"Global power upgrades." placeholder:"N"`
	GlobalRange calcLevel      `help:"Global range upgrades." placeholder:"N"`
	CritChance  calcLevel      `help:"Critical chance upgrades." placeholder:"N"`
	CritDamage  calcLevel      `help:"Critical damage upgrades." placeholder:"N"`
	Item        []calcItem     `help:"Equipment, up to three times: oil, scope, powder, weight, needle or hammer." placeholder:"KIND=PERCENT"`
}

// Validate is called by the command-line parser.
func (c *calcTowerCmd) Validate() error {
	if len(c.Item) > defense.SlotCount {
		return fmt.Errorf("a tower has %d slots: pass --item at most that often", defense.SlotCount)
	}
	return cmp.Or(checkBetween("--level", c.Level, 1, defense.MaxLevel), checkBetween("--star", c.Star, 1, defense.MaxStar))
}

// Run prints the tower's numbers.
func (c *calcTowerCmd) Run(g *globals, calc *calcCmd, out io.Writer) error {
	return calc.print(g, out, func(r *defense.Rules) []figure {
		tower := defense.Tower{Speed: int(c.Speed), Power: int(c.Power), Range: int(c.Range)}
		tower.Level, tower.Star, tower.Attribute = c.Level, c.Star, c.Attribute
		for slot, item := range c.Item {
			tower.Equipment[slot] = defense.Item(item)
		}
		stats := r.Stats(&tower, &defense.Upgrades{
			Speed: int(c.GlobalSpeed), Power: int(c.GlobalPower), Range: int(c.GlobalRange),
			CritChance: int(c.CritChance), CritDamage: int(c.CritDamage),
		})
		return []figure{
			{"damage", stats.Damage},
			{"range", stats.Range},
			{"interval_us", stats.IntervalMicros},
			{"splash", stats.Splash},
			{"crit_chance_pct", stats.CritChance},
			{"crit_damage_pct", stats.CritDamage},
		}
	})
}

type calcEnemyCmd struct {
	Level int `default:"1" help:"The enemy's level, which decides its kind."`
	Star  int `default:"1" help:"Its stars, 1 to 4."`
}

// Validate is called by the command-line parser.
func (c *calcEnemyCmd) Validate() error {
	return cmp.Or(checkBetween("--level", c.Level, 1, defense.MaxLevel), checkBetween("--star", c.Star, 1, defense.MaxRolledStar))
}

// Run prints the enemy's numbers.
func (c *calcEnemyCmd) Run(g *globals, calc *calcCmd, out io.Writer) error {
	return calc.print(g, out, func(r *defense.Rules) []figure {
		if r.HasRoads() {
			return nil
		}
		enemyKind := r.Enemies.KindAt(c.Level)
		stats := r.Enemies.Stats(enemyKind, c.Level, c.Star)
		return []figure{
			{"boss", enemyKind == defense.Boss},
			{"hp", stats.HP},
			{"castle_damage", stats.Damage},
			{"speed_px_s", json.Number(stats.Speed.String())},
			{"bounty", stats.Bounty},
		}
	})
}

// figure is one line of calc's answer. Scripts rely on the names.
type figure struct {
	name  string
	value any // nil is a price out of reach
}

// print works out figures under Classic's rules, or those of --rules. The work gives none for
// an enemy under rules with roads.
func (c *calcCmd) print(g *globals, out io.Writer, work func(*defense.Rules) []figure) error {
	mode := defense.Classic
	if g.Rules != "" {
		mode = ""
	}
	r, err := g.rules(mode)
	if err != nil {
		return err
	}
	if r.Defense == nil {
		return fmt.Errorf("%s holds rules for %s, which has no towers, enemies or prices: pass rules for siege or classic", g.Rules, r.Mode())
	}
	var text strings.Builder
	object := map[string]any{}
	figures := work(r.Defense)
	if figures == nil {
		return fmt.Errorf("under %s a monster has a species in place of a level and stars: its numbers are in [monsters] and [campaign]", g.Rules)
	}
	for _, f := range figures {
		object[f.name] = f.value
		if f.value == nil {
			f.value = "out of reach"
		}
		fmt.Fprintf(&text, "%-16s %v\n", f.name, f.value)
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(object)
	}
	_, err = io.WriteString(out, text.String())
	return err
}
