package settings

import (
	"reflect"
	"strings"
	"testing"
)

func TestAnEmptyFileAndTheTemplateGiveTheDefaults(t *testing.T) {
	for _, text := range [][]byte{nil, Template()} {
		if got, err := Parse("settings.toml", text); err != nil || !reflect.DeepEqual(got, Default()) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestParseReadsAFileAsNotepadSavesIt(t *testing.T) {
	const text = "\uFEFF# 설정\r\nnickname = \"\u1112\u1161\u11ab별\"\r\nmusic_volume = 0\r\n" +
		"[keys]\r\nsummon = 'A'\r\n[ranking]\r\nurl = \"https://example.test\"\r\n"
	want := Default()
	want.Nickname, want.MusicVolume, want.Keys["summon"] = "한별", 0, "A"
	want.Ranking = Ranking{URL: "https://example.test", Table: "rankings"}
	if got, err := Parse("settings.toml", []byte(text)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAFaultNamesItsLineAndKey(t *testing.T) {
	for line, want := range map[string]string{
		`music_volume = 1.5`:             "s.toml:2: music_volume: 1.5 is out of range: use 0 to 1",
		`ui_scale = 0`:                   "s.toml:2: ui_scale: 0 is out of range",
		`frame_cap = 5`:                  "s.toml:2: frame_cap: 5 is too slow",
		`quality = "ultra"`:              `s.toml:2: quality: "ultra" is not a choice: use one of "auto" "low" "high"`,
		`language = "fr"`:                "s.toml:2: language: ",
		`reduced_motion = "yes"`:         "s.toml:2: reduced_motion: ",
		`reveal_pace = ""`:               "s.toml:2: reveal_pace: ",
		`nickname = "abcdefghijklmnopq"`: "s.toml:2: nickname: a nickname may have 16 characters at most, not 17",
		`nickname = "a\u001b[2J"`:        "s.toml:2: nickname: a nickname may not have control",
		`mute = true`:                    "s.toml:2: mute: unknown key",
		`ranking.uri = ""`:               "s.toml:2: ranking.uri: unknown key",
		`vsync = "no"`:                   "s.toml:2: vsync: must be true or false",
		"version = 2\nfuture = 1":        "s.toml:2: version: 2 is from a newer Mergekeep",
		`vsync = `:                       "s.toml:2: ",
	} {
		got, err := Parse("s.toml", []byte("muted = true\n"+line+"\n"))
		if err == nil || !strings.HasPrefix(err.Error(), want) || !reflect.DeepEqual(got, Default()) {
			t.Errorf("%s: got %v, want %s, with the defaults", line, err, want)
		}
	}
}

func TestOnlyAFaultyKeyFallsBack(t *testing.T) {
	const good = "flashes = 0.25\nquality = 'Low'\nranking = {url = 'https://example.test', public_key = 'k'}\n"
	for line, change := range map[string]func(*Settings){
		"music_volume = 80": nil, "language = 'fr'": nil, "vsync = 1": nil, "frame_cap = 5": nil, "mute = true": nil,
		"nickname = 'abcdefghijklmnopq'": nil, "keys = 3": nil, "version = 'one'": nil,
		"keys = {pause = 1, mute = 'N'}": func(s *Settings) { s.Keys["mute"] = "N" },
		"shake = '0'":                    func(s *Settings) { s.Shake = 0 },
		"reduced_motion = true":          func(s *Settings) { s.ReducedMotion = ReduceOn },
	} {
		want := Default()
		want.Flashes, want.Quality, want.Ranking.URL, want.Ranking.PublicKey = 0.25, QualityLow, "https://example.test", "k"
		if change != nil {
			change(&want)
		}
		got, ignored, err := Salvage("s.toml", []byte(line+"\n"+good))
		if err != nil || len(ignored) != 1 || ignored[0].Line != 1 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v, %v", line, got, ignored, err)
		}
	}
}

func TestAFaultyTableOrASecretKeyTurnsRankingOff(t *testing.T) {
	for _, keys := range []string{"public_key = 'k'\ntable = 5", "public_key = 'k'\ntable = 'a b'", "public_key = 'sb_secret_k'"} {
		got, ignored, err := Salvage("s.toml", []byte("muted = true\n[ranking]\nurl = 'https://example.test'\n"+keys))
		if err != nil || len(ignored) != 1 || got.Ranking.On() || !got.Muted {
			t.Errorf("%s: got %+v, %v, %v", keys, got, ignored, err)
		}
	}
}

func TestAFileThatCannotBeReadGivesTheGentlestSettings(t *testing.T) {
	for _, text := range []string{"flashes = 1\nlanguage = ko", "# \xc7\xd1\xb1\xdb", "version = 2"} {
		if got, _, err := Salvage("s.toml", []byte(text)); err == nil || got.Flashes != 0 || got.Shake != 0 || !got.ReducedMotion.Reduced(false) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestCheckNickname(t *testing.T) {
	for name, ok := range map[string]bool{
		"": true, "Sir O'Neil \"#1\"": true, strings.Repeat("뷁", 16): true, strings.Repeat("\u1112\u1161\u11ab", 16): true,
		strings.Repeat("뷁", 17): false, "a\nb": false, "a\u0085": false, "a\u202Eb": false, "a\u2028": false, "a\xff": false,
	} {
		if err := CheckNickname(name); (err == nil) != ok {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestThePlayersChoiceOverridesTheSystem(t *testing.T) {
	if !ReduceAsSystem.Reduced(true) || ReduceAsSystem.Reduced(false) || ReduceOff.Reduced(true) || !ReduceOn.Reduced(false) {
		t.Error("reduced motion is resolved wrongly")
	}
	got := []Language{SystemLanguage.Resolve("ko"), SystemLanguage.Resolve("fr"), English.Resolve("ko"), Korean.Resolve("")}
	if want := []Language{Korean, English, English, Korean}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
