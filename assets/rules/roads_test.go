package rules_test

import (
	"errors"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/replay"
)

const version2 = "version = 2\nmode = 'siege'\n"

func TestAFileOfVersionOneOrNoneLiesOverSeasonOne(t *testing.T) {
	want, _ := builtin(t, defense.Siege)
	for _, heading := range []string{"", "version = 1\n"} {
		if got, err := load(t.TempDir(), heading+"mode = 'siege'"); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", heading, got, err)
		}
	}
}

func TestVersionTwoChangesNothingInClassic(t *testing.T) {
	want, _ := builtin(t, defense.Classic)
	if got, err := load(t.TempDir(), "version = 2\nmode = 'classic'"); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAPlayersOwnMapTraitAndRelicPlayAndVerify(t *testing.T) {
	r, err := load(t.TempDir(), "\ufeff"+strings.ReplaceAll(version2+`
monsters.snaggle.shield = 2
[[maps]]
name = "mine"
theme = "snow"
hp = 1
road_width = 60
roads = [[[1000, 0], [1000, 380], [150, 380]]]
[[relics]]
id = "my_charm"
rarity = "Epic"
name = "내 \"부적\" 👩\u200d🚒"
effects = [{ when = "kill", do = "mend", amount = 1 }]`, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	run := played(t, r)
	player, err := replay.Play(run, rules.Carried)
	if err != nil {
		t.Fatal(err)
	}
	again := player.Game().(replay.Defense)
	if run.Map != "mine" || again.RoadLength(0) != 380+850 || again.Rules.Monsters.Snaggle.Shield != 2 || !reflect.DeepEqual(again.Rules.Relics, r.Relics) {
		t.Errorf("from the replay: %+v, %+v", run.Summary, again.Rules)
	}
	if err := replay.Verify(t.Context(), run, rules.Carried); err != nil {
		t.Error(err)
	}
}

func TestFaultsInMapsTraitsAndRelicsNameFileLineAndKey(t *testing.T) {
	const aMap = "[[maps]]\nname = 'mine'\ntheme = 'snow'\nhp = 1\nroad_width = 60\nroads = "
	const aRelic = "[[relics]]\nid = 'mine'\nrarity = 'rare'\neffects = "
	for text, want := range map[string]string{
		"[waves]\nseconds = 1":                                      ":3: waves: is not used after version 1",
		"towers.power_step.own = 1":                                 ":3: towers.power_step: is not used after version 1",
		"maps = []":                                                 ":3: maps: needs 1 to 16 maps",
		aMap + "[[[900, 0], [900, 380]]]":                           ":8: maps[1].roads[1][2]: a road must end at the gate, which is [150, 380]",
		aMap + "[[[900, 761], [150, 380]]]":                         ":8: maps[1].roads[1][1]: y is 761, and the field ends at 760",
		aMap + "[[[900, 0], [900, 0], [150, 380]]]":                 ":8: maps[1].roads[1][2]: is the same as the point before it",
		aMap + "[[[200, 380], [150, 380]]]":                         ":8: maps[1].roads[1]: is 50 pixels long: use 300 to 20000",
		aMap + "[[" + strings.Repeat("[1, 1],", 41) + "]]":          ":8: maps[1].roads[1]: needs 2 to 40 points",
		strings.Replace(aMap, "snow", "moon", 1) + "[]":             ":5: maps[1].theme: ",
		strings.Replace(aMap, "mine", "../x", 1) + "[]":             ":4: maps[1].name: must be 1 to 16 small letters",
		"monsters.moaner.fade.seconds = 9":                          ":3: monsters.moaner.fade.seconds: must be less than every",
		"monsters.pincher.armour.hit = 100":                         ":3: monsters.pincher.armour.hit: 100 is out of range",
		"monsters.snaggle.from_wave = 2":                            ":3: monsters: needs a species with from_wave = 1",
		"campaign.bosses = ['dragon']":                              `:3: campaign.bosses[1]: unknown species "dragon": use one of snaggle, `,
		"shop.star.prices = [1, 2, 3, 4, 5]":                        ":3: shop.star.prices: has more than 4 prices",
		aRelic + "[]":                                               ":6: relics[1].effects: needs 1 to 3 effects",
		aRelic + "[{ when = 'hit', do = 'explode' }]":               `:6: relics[1].effects[1].do: unknown action "explode": use one of damage, `,
		aRelic + "[{ when = 'hit', do = 'rate', amount = 5 }]":      `:6: relics[1].effects[1].when: rate changes a number, so it takes when = "always"`,
		aRelic + "[{ when = 'hit', do = 'echo', radius = 5 }]":      `:6: relics[1].effects[1].when: echo takes when = "shot"`,
		aRelic + "[{ when = 'hit', do = 'stun' }]":                  ":6: relics[1].effects[1].seconds: is needed for stun",
		aRelic + "[{ when = 'wave', do = 'hurt', amount = 5 }]":     ":6: relics[1].effects[1].radius: is needed, because",
		aRelic + "[{ when = 'wave', if = 'wet', do = 'gift' }]":     ":6: relics[1].effects[1].if: wet is about an enemy",
		aRelic + "[{ when = 'hit', do = 'strip', count = 9 }]":      ":6: relics[1].effects[1].count: 9 is above 8",
		aRelic + "[{ when = 'hit', do = 'strip' }]\nname = \"\\n\"": ":7: relics[1].name: must be one line",
	} {
		dir := t.TempDir()
		if _, err := load(dir, version2+text); err == nil || !strings.HasPrefix(err.Error(), filepath.Join(dir, "내 규칙.toml")+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAReplayRecordsItsSetupAndCannotClaimAnother(t *testing.T) {
	const day = 20270101
	set, _ := rules.OfSeason(defense.Siege, 2)
	chosen := defense.Setup{Map: "snow", Rank: 3, Banner: loot.Card{Attribute: kind.Fire, Star: 2}}
	if err := set.SetUp(chosen); err != nil {
		t.Fatal(err)
	}
	honest := played(t, set.Defense)
	if err := replay.Verify(t.Context(), honest, rules.Carried); err != nil || honest.Setup() != chosen {
		t.Fatalf("%+v: %v", honest.Summary, err)
	}
	for what, alter := range map[string]func(*replay.Replay){
		"another map":     func(r *replay.Replay) { r.Map = "desert" },
		"no map":          func(r *replay.Replay) { r.Map = "" },
		"a higher rank":   func(r *replay.Replay) { r.Rank++ },
		"no banner":       func(r *replay.Replay) { r.Banner = loot.Card{} },
		"season 1":        func(r *replay.Replay) { r.Season = 0 },
		"a helpful twist": func(r *replay.Replay) { r.Twists[0] = "war_chest" },
	} {
		forged := *honest
		alter(&forged)
		if err := replay.Verify(t.Context(), &forged, rules.Carried); err == nil || errors.Is(err, replay.ErrNewer) {
			t.Errorf("%s: got %v", what, err)
		}
	}
	if err := set.SetUp(set.Defense.DailySetup(day)); err != nil {
		t.Fatal(err)
	}
	for seed, isTheDays := range map[uint64]bool{day: true, day + 1: false} {
		if _, err := replay.Play(set.NewReplay(seed), rules.Carried); (err == nil) != isTheDays {
			t.Errorf("the day's twists on seed %d: %v", seed, err)
		}
	}
}
