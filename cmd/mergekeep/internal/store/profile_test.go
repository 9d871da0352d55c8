package store

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"mergekeep/sim"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
)

// versionOne is a file as the first release wrote it. It must always load.
const versionOne = `{"version": 1, "coins": 250, "gems": 42,
"vault": [{"tier": "epic", "coins": 250, "gems": 30, "card": {"attribute": "fire", "star": 3}}],
"roller": {"stream": {"state": 18446744073709551615}, "dry": 4}, "opened": 3,
"album": [{"attribute": "water", "star": 1}], "medals": ["first-boss", "champion"], "unseen": ["champion"],
"records": [{"mode": "siege", "score": 1042}], "highest_level": 9, "themes": ["desert"], "theme": "desert",
"paid": {"newest": 77, "closed": 5, "runs": [{"run": 77, "count": 2, "ahead": [4]}]}}`

var versionOneProfile = &profile.Profile{
	Balance: profile.Balance{Coins: 250, Gems: 42},
	Vault:   []loot.Chest{{Tier: kind.Epic, Coins: 250, Gems: 30, Card: loot.Card{Attribute: kind.Fire, Star: 3}}},
	Roller:  loot.Roller{Stream: sim.Stream{State: 1<<64 - 1}, Dry: 4}, Opened: 3,
	Album:  []loot.Card{{Attribute: kind.Water, Star: 1}},
	Medals: []profile.Medal{profile.FirstBoss, profile.Champion}, Unseen: []profile.Medal{profile.Champion},
	Records: []profile.Record{{Mode: "siege", Score: 1042}}, HighestLevel: 9,
	Themes: []profile.Theme{profile.Desert}, Theme: profile.Desert,
	Choice: profile.Choice{Map: profile.Desert}, Dust: 10, // the upgrade's: three chests gave one card and two duplicates
	Paid: profile.Ledger{Newest: 77, Closed: 5, Runs: []profile.RunPaid{{Run: 77, Count: 2, Ahead: []int{4}}}},
}

func loadsVersionOne(t *testing.T, s *Store) (notice string) {
	t.Helper()
	got, notice, err := s.LoadProfile()
	if err != nil || !reflect.DeepEqual(got, versionOneProfile) {
		t.Fatalf("got %+v, %q, %v", got, notice, err)
	}
	return notice
}

func TestVersionOneLoadsEvenFromNotepadAndSurvivesASave(t *testing.T) {
	s := opened(t, map[string]string{profileName: "\uFEFF" + strings.ReplaceAll(versionOne, "\n", "\r\n")})
	first := loadsVersionOne(t, s)
	check(t, s.SaveProfile(versionOneProfile))
	if notices := first + loadsVersionOne(t, s); notices != "" {
		t.Errorf("got %q", notices)
	}
}

// versionTwo has every key that the second release added. It must always load, and is never upgraded.
const versionTwo = `{"version": 2, "opened": 9, "album": [{"attribute": "fire", "star": 2}], "dust": 35,
"medals": ["desert-fox"], "bests": [{"medal": "steamer", "reached": 80}], "themes": ["desert"], "theme": "meadow",
"skins": ["frost", "mimic"], "outfit": {"castle": "frost", "chest": "mimic", "pennant": "cross"}, "runs": 2, "ranks_cleared": 1,
"wins": [{"map": "desert", "rank": 1, "banner": {"attribute": "fire", "star": 2}}], "choice": {"map": "desert", "rank": 2},
"daily": {"last": 20000, "length": 1, "best": 3, "total": 4}, "met": {"relics": ["anchor"], "monsters": ["croak"], "reactions": ["steam"]},
"paid": {"newest": 7, "runs": [{"run": 7, "count": 0, "earned": {"coins": 500, "gems": 27}}]}}`

func TestVersionTwoLoadsWholeAndSurvivesASave(t *testing.T) {
	fire := loot.Card{Attribute: kind.Fire, Star: 2}
	want := &profile.Profile{
		Opened: 9, Album: []loot.Card{fire}, Dust: 35, Medals: []profile.Medal{profile.DesertFox}, Bests: []profile.MedalBest{{Medal: profile.Steamer, Reached: 80}},
		Themes: []profile.Theme{profile.Desert}, Skins: []profile.Skin{profile.FrostCastle, profile.MimicChest},
		Outfit: profile.Outfit{Castle: profile.FrostCastle, Chest: profile.MimicChest, Pennant: profile.CrossPennant}, Runs: 2, RanksCleared: 1,
		Wins: []profile.Choice{{Map: profile.Desert, Rank: 1, Banner: fire}}, Choice: profile.Choice{Map: profile.Desert, Rank: 2},
		Daily: profile.Streak{Last: 20000, Length: 1, Best: 3, Total: 4},
		Met:   profile.Met{Relics: []string{"anchor"}, Monsters: []string{"croak"}, Reactions: []string{"steam"}},
		Paid:  profile.Ledger{Newest: 7, Runs: []profile.RunPaid{{Run: 7, Earned: profile.Balance{Coins: 500, Gems: 27}}}},
	}
	s := opened(t, map[string]string{profileName: versionTwo})
	for range 2 {
		got, notice, err := s.LoadProfile()
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, %q, %v", got, notice, err)
		}
		check(t, s.SaveProfile(got))
	}
}

func TestEachNewProfileHasItsOwnLuck(t *testing.T) {
	one, notice, err := opened(t, nil).LoadProfile()
	other, _, _ := opened(t, nil).LoadProfile()
	if err != nil || notice != "" || one.Roller == other.Roller {
		t.Errorf("got %q, %v, and rollers %v and %v", notice, err, one.Roller, other.Roller)
	}
}

func TestADamagedProfileIsSetAsideAndTheLastGoodCopyLoads(t *testing.T) {
	s := opened(t, nil)
	_, _, _ = s.LoadProfile()
	for i, c := range []struct{ text, cause string }{
		{versionOne[:60], "profile.json:2: unexpected end"},
		{"", "unexpected end"},
		{"{}", "no version"},
		{strings.Replace(versionOne, "gems", "gemz", 1), `unknown field "gemz"`},
		{strings.Replace(versionOne, "1042", `"x"`, 1), "profile.json:5: "},
		{strings.Replace(versionOne, "42", "-42", 1), "negative"},
		{strings.Replace(versionOne, "epic", "mythic", 1), `unknown tier "mythic"`},
		{strings.Repeat(" ", maxProfileBytes) + versionOne, "larger than the limit"},
	} {
		check(t, s.SaveProfile(versionOneProfile))
		write(t, s, profileName, c.text)
		aside := "profile.json.damaged-" + string(rune('1'+i))
		notice := loadsVersionOne(t, s)
		if !strings.Contains(notice, c.cause) || !strings.Contains(notice, aside) || read(t, s, aside) != c.text {
			t.Errorf("want %q, and the file kept as %s; got %q", c.cause, aside, notice)
		}
		loadsVersionOne(t, s) // as after a crash before the next save
	}
}

func TestWithNoGoodCopyBothAreKeptAndANewProfileStarts(t *testing.T) {
	s := opened(t, map[string]string{profileName: "one", backupName: "two"})
	fresh, notice, err := s.LoadProfile()
	check(t, err)
	check(t, s.SaveProfile(fresh))
	if kept := read(t, s, profileName+".damaged-1") + read(t, s, backupName+".damaged-1"); kept != "onetwo" || !strings.Contains(notice, "new profile") {
		t.Errorf("kept %q, and said %q", kept, notice)
	}
}

func TestANewerProfileIsLeftUntouched(t *testing.T) {
	const newer = `{"version": 99, "coins": {"gold": 1}}`
	s := opened(t, map[string]string{profileName: newer, backupName: versionOne})
	empty, _, err := s.LoadProfile()
	if saveErr := s.SaveProfile(empty); !errors.Is(err, errNewer) || !errors.Is(saveErr, errNewer) {
		t.Errorf("got %v, then %v", err, saveErr)
	}
	if read(t, s, profileName) != newer || read(t, s, backupName) != versionOne {
		t.Error("a file was changed")
	}
}

func TestASaveThatFailsLeavesTheOldProfile(t *testing.T) {
	s := opened(t, map[string]string{profileName: versionOne})
	if s.SaveProfile(profile.New(1)) == nil {
		t.Error("saved over a profile that was never loaded")
	}
	loadsVersionOne(t, s)
	if s.SaveProfile(&profile.Profile{Balance: profile.Balance{Coins: -1}}) == nil {
		t.Error("saved a profile that would not load")
	}
	check(t, os.Mkdir(s.path(profileName+".tmp"), 0o700)) // makes the write fail, even for root
	if err := s.SaveProfile(profile.New(1)); err == nil || !strings.Contains(err.Error(), "could not save profile.json") {
		t.Errorf("got %v", err)
	}
	loadsVersionOne(t, s)
}

func FuzzDecodeProfile(f *testing.F) {
	f.Add([]byte(versionOne))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := decodeProfile("p", data)
		if err != nil {
			return
		}
		p.Pay(p.BeginRun(1), 0, versionOneProfile.Vault[0])
		_, _ = p.Open(0)
		_, err = encodeProfile(p)
		check(t, err)
	})
}
