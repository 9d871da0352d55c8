package rules_test

import (
	"bytes"
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/replay"
)

func played(t *testing.T, set *defense.Rules) *replay.Replay {
	t.Helper()
	player, err := bot.New(bot.Novice, 1)
	if err != nil {
		t.Fatal(err)
	}
	return player.Record(rules.NewReplay(set, 1), defense.New(set, 1), 3000)
}

func TestOnlyAPersonsFinishedRunUnderOfficialRulesIsRankable(t *testing.T) {
	for _, mode := range []string{defense.Siege, defense.Classic} {
		set, _ := builtin(t, mode)
		run := rules.NewReplay(set, 1).Summary
		unfinished := run
		run.Ending = replay.Resigned
		if !rules.Rankable(run) {
			t.Fatalf("the rules of %s have changed: append %q to official", mode, run.RulesHash)
		}
		byBot, custom := run, run
		byBot.Bot = bot.Expert
		set.Chests.Legendary.ItemValue.Max++
		custom.RulesHash = rules.NewReplay(set, 1).RulesHash
		if rules.Rankable(unfinished) || rules.Rankable(byBot) || rules.Rankable(custom) {
			t.Errorf("%s: unfinished %v, by a bot %v, custom %v", mode, rules.Rankable(unfinished), rules.Rankable(byBot), rules.Rankable(custom))
		}
	}
}

func TestAReplayPlaysByItsOwnRules(t *testing.T) {
	set, err := load(t.TempDir(), "mode = 'siege'\nstart_gold = 999\ntowers.shot_speed = 100.000001\nwaves.swarms_at = []")
	if err != nil {
		t.Fatal(err)
	}
	if err := replay.Verify(t.Context(), played(t, set), rules.Carried); err != nil {
		t.Error(err)
	}
}

func TestAReplayWithUnplayableRulesIsRefused(t *testing.T) {
	set, _ := builtin(t, defense.Siege)
	for want, alter := range map[string]func(*replay.Replay){
		"enemies.boss_every: 0 is out of range": func(r *replay.Replay) { r.Rules = bytes.Replace(r.Rules, []byte("boss_every = 5, "), nil, 1) },
		"towers.limit: 201 is out of range": func(r *replay.Replay) {
			r.Rules = bytes.Replace(r.Rules, []byte("{limit = 10"), []byte("{limit = 201"), 1)
		},
		"not those of classic": func(r *replay.Replay) { r.Mode = defense.Classic },
		"made by a newer":      func(r *replay.Replay) { r.Logic = defense.Logic + 1 },
		"update the game":      func(r *replay.Replay) { r.Mode = "chess" },
	} {
		r := rules.NewReplay(set, 1)
		alter(r)
		if _, err := replay.Play(r, rules.Carried); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestVerifyCanBeCancelled(t *testing.T) {
	set, _ := builtin(t, defense.Siege)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := replay.Verify(ctx, played(t, set), rules.Carried); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// FuzzRules holds that any rules file that loads can be played, and comes back from a replay unchanged.
func FuzzRules(f *testing.F) {
	f.Add("mode = 'classic'\n[trickle]\nseconds = 0.01\n[attributes.water]\nslow_to = 2.5")
	f.Add("mode = 'siege'\nstart_gold = 1_000_000_000_000\nwaves.swarms_at = [0]\ntowers.star_odds = [25, 25, 25, 25]")
	text, _ := rules.Text(defense.Siege)
	f.Add(string(text))
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = replay.Play(&replay.Replay{Summary: replay.Summary{Mode: defense.Siege}, Rules: []byte(text)}, rules.Carried) // as a forger would
		set, err := load(dir, text)
		if err != nil {
			return
		}
		player, err := replay.Play(played(t, set), rules.Carried)
		if err != nil {
			t.Fatal(err)
		}
		_ = set.SetUp(defense.Setup{}) // A replay names the map and rank that its rules left to the default.
		if again := player.Game().(replay.Defense).Rules; !reflect.DeepEqual(again, set) {
			t.Fatalf("from the replay: %+v", again)
		}
	})
}

func TestAKeyAddedForALaterLogicLeavesOldRulesAndTheirHashAlone(t *testing.T) {
	const released = "a46b16e1cc20f22163248a9d00c6e6adf80cc66e86cf0ec2652cb1de75956672"
	classic, _ := builtin(t, defense.Classic)
	run := played(t, classic)
	if run.RulesHash != released || bytes.Contains(run.Rules, []byte("pools")) {
		t.Errorf("Classic's rules now have the hash %s:\n%s", run.RulesHash, run.Rules)
	}
	if err := replay.Verify(t.Context(), run, rules.Carried); err != nil {
		t.Errorf("rules that lack the later keys: %v", err)
	}
}

func TestRulesOfALaterVersionMakeAReplayNewerAndNotDamaged(t *testing.T) {
	classic, _ := builtin(t, defense.Classic)
	run := rules.NewReplay(classic, 1)
	run.Rules = bytes.Replace(run.Rules, []byte("version = 1"), []byte("version = 99\nweather = true"), 1)
	if _, err := replay.Play(run, rules.Carried); !errors.Is(err, replay.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestOfficialRulesRankOnlyInTheirOwnModeAndSeason(t *testing.T) {
	classic, _ := builtin(t, defense.Classic)
	run := rules.NewReplay(classic, 1).Summary
	run.Ending = replay.Over
	otherMode, otherSeason := run, run
	otherMode.Mode, otherSeason.Season = defense.Siege, 2
	if !rules.Rankable(run) || rules.Rankable(otherMode) || rules.Rankable(otherSeason) {
		t.Errorf("as played %v, in another mode %v, in another season %v", rules.Rankable(run), rules.Rankable(otherMode), rules.Rankable(otherSeason))
	}
}

func TestEverySeasonsBuiltInRulesAreOfficial(t *testing.T) {
	for _, m := range mode.All {
		for season := m.FirstSeason(); season <= m.Season; season++ {
			set, err := rules.OfSeason(m.Name, season)
			if err != nil {
				t.Fatal(err)
			}
			run := set.NewReplay(1)
			if run.Ending, run.Score = replay.Over, 1; !rules.Rankable(run.Summary) {
				t.Errorf("%s, season %d: the hash is now %s. Released rules never change; put others' in editions.", m.Name, season, run.RulesHash)
			}
			if _, err := replay.Play(run, rules.Carried); err != nil {
				t.Errorf("%s, season %d: %v", m.Name, season, err)
			}
		}
	}
}

func TestTheFirstReleasesLauncherStillPlaysAReplay(t *testing.T) {
	set, _ := rules.OfSeason(defense.Siege, 2)
	run := played(t, set.Defense)
	player, err := rules.Play(run)
	if err != nil || player.Game().Hash() != set.NewGame(run).Hash() {
		t.Errorf("Play and NewGame begin differently: %v", err)
	}
	if run.Score++; rules.Verify(t.Context(), run) == nil {
		t.Error("Verify took a wrong score")
	}
}
