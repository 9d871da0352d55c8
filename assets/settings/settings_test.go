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
