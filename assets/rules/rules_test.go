package rules_test

import (
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/loot"
)

// Property tests repeat exactly, unless -rapid.seed is given.
func init() { _ = flag.Set("rapid.seed", "1") }

var modes = []string{defense.Siege, defense.Classic}

// builtin gives a mode's first season.
func builtin(t *testing.T, mode string) (*defense.Rules, string) {
	t.Helper()
	set, err := rules.OfSeason(mode, 1)
	if err != nil {
		t.Fatal(err)
	}
	text, err := rules.SeasonText(mode, 1)
	if err != nil {
		t.Fatal(err)
	}
	return set.Defense, string(text)
}

func load(dir, text string) (*defense.Rules, error) {
	path := filepath.Join(dir, "내 규칙.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return nil, err
	}
	set, err := rules.Load(path)
	return set.Defense, err
}

func TestTheModesDifferOnlyWhereTheyMeanTo(t *testing.T) {
	siege, _ := builtin(t, defense.Siege)
	classic, _ := builtin(t, defense.Classic)
	if siege.Chests != loot.Standard() {
		t.Errorf("the chest table is %+v, not the Vault's", siege.Chests)
	}
	siege.Mode, siege.StartGold, siege.Waves, siege.Trickle = defense.Classic, 3, defense.WaveRules{}, classic.Trickle
	siege.Towers.MergeKeepsUpgrades, siege.Towers.ShotSpeed = false, 312_500_000
	if !reflect.DeepEqual(siege, classic) {
		t.Errorf("siege is\n%+v\nand classic\n%+v", siege, classic)
	}
}

func TestACopySavedOnWindowsLoadsAsTheBuiltIn(t *testing.T) {
	for _, mode := range modes {
		want, text := builtin(t, mode)
		got, err := load(t.TempDir(), "\ufeff# 내 규칙\r\n"+strings.ReplaceAll(text, "\n", "\r\n"))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", mode, got, err)
		}
	}
}

func TestKeysThatAreLeftOutKeepTheModesValues(t *testing.T) {
	want, _ := builtin(t, defense.Siege)
	want.Attributes.Water.Duration, want.Attributes.Water.Damage, want.Towers.PowerStep.Own = 7, 20_000, 1
	got, err := load(t.TempDir(), "mode = 'siege'\ntowers.power_step.own = 1\n[attributes.water]\nseconds = 0.07\ndamage = 0.02")
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFaultsNameFileLineAndKey(t *testing.T) {
	const siege, classic, stones = "mode = 'siege'\n", "mode = 'classic'\n", "mode = 'quarry'\n"
	for text, want := range map[string]string{
		"":                                      `:1: mode: is missing`,
		"\nmode = 'puzzle'":                     `:2: mode: unknown mode "puzzle": use siege, classic, quarry, sprint or blitz`,
		stones + "[lock]\ndelay_ms = -1":        ":3: lock.delay_ms: -1 is out of range",
		stones + "fall.interval_ms = 20":        ":2: fall.interval_ms: 20 is below min_interval_ms",
		stones + "[castle]\nhp = 1":             ":2: castle: unknown key",
		siege + "version = 9\nnew_key = 1":      ":2: version: this release reads up to version ",
		siege + "[pools]\nitems = ['oil']":      ":2: pools: came with version 2: begin the file with version = 2",
		siege + "[castle]\nhealth = 5":          ":3: castle.health: unknown key; the keys here are hp, upgrade_hp, regen",
		siege + "[castle]\n\nhp = 0":            ":4: castle.hp: 0 is out of range: use 1 to 1000000000000",
		siege + "[towers]\nstar_odds=[1,1,1,1]": ":3: towers.star_odds: the odds add up to 4, not 100",
		siege + "[chests]\nrare.odds = 30.5":    ":2: chests: the odds add up to 100.5, not 100",
		siege + "[items]\nvalue.min = 50":       ":3: items.value: min 50 is above max 45",
		siege + "items.slots_at = [5, 1, 9]":    ":2: items.slots_at: a slot cannot open before",
		siege + "towers.interval_ms = 100":      ":2: towers.interval_ms: 100 is below min_interval_ms",
		siege + "waves.table = []":              ":2: waves.table: needs at least one wave",
		siege + "[[waves.table]]\nswarm = 1":    ":2: waves.table[1].regulars: is missing",
		siege + "[waves]\nseconds = 55":         ":2: waves.regulars_to: must come before the wave ends",
		siege + "[waves]\nswarms_at = [0,\n5]":  ":4: waves.swarms_at[2]: starts before the swarm ahead",
		siege + "[trickle]\nseconds = 1":        `:2: trickle: belongs to mode "classic"`,
		classic + "[waves]\nseconds = 1":        `:2: waves: belongs to mode "siege"`,
		classic + "[trickle]\nseconds = 1.005":  ":3: trickle.seconds: 1.005 seconds is finer than a tick",
	} {
		dir := t.TempDir()
		if _, err := load(dir, text); err == nil || !strings.HasPrefix(err.Error(), filepath.Join(dir, "내 규칙.toml")+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// TestAnyRulesThatLoadCanBePlayed sets many of a file's numbers to extremes, keeping each change that loads.
func TestAnyRulesThatLoadCanBePlayed(t *testing.T) {
	number := regexp.MustCompile(`= ([0-9.]+)`)
	extremes := []string{"0", "0.01", "1", "2", "100", "1000", "60000", "1000000", "1000000000", "1000000000000"}
	dir, texts := t.TempDir(), map[string]string{}
	for _, mode := range modes {
		_, texts[mode] = builtin(t, mode)
	}
	newest, _ := rules.Text(defense.Siege)
	texts["season 2"] = string(newest)
	rapid.Check(t, func(t *rapid.T) {
		mode := rapid.SampledFrom([]string{defense.Siege, defense.Classic, "season 2"}).Draw(t, "mode")
		luck := sim.Stream{State: rapid.Uint64().Draw(t, "changes")}
		text := texts[mode]
		r, _ := load(dir, text)
		for range 8 {
			places := number.FindAllStringSubmatchIndex(text, -1)
			at := places[luck.Below(len(places))]
			changed := text[:at[2]] + extremes[luck.Below(len(extremes))] + text[at[3]:]
			if loaded, err := load(dir, changed); err == nil {
				text, r = changed, loaded
			}
		}
		g := defense.New(r, 1)
		player, _ := bot.New(bot.Expert, 1)
		player.Play(g, 70*sim.TicksPerSecond, func(events []defense.Event) {
			for _, e := range events {
				if e.Amount < 0 || g.Gold < 0 || g.Castle.HP < 0 {
					t.Fatalf("something went below zero at %+v under\n%s", e, text)
				}
			}
		})
	})
}

func TestTheModeMayBeWrittenInAnyCase(t *testing.T) {
	want, err := load(t.TempDir(), "mode = 'siege'")
	got, errCapitals := load(t.TempDir(), "mode = 'Siege'")
	if err != nil || errCapitals != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, %v", got, err, errCapitals)
	}
}
