package tomlfile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"mergekeep/assets/tomlfile"
	"mergekeep/sim"
	"mergekeep/sim/kind"
)

type row struct {
	Count int    `toml:"count" range:"1,9"`
	Note  string `toml:"note,omitempty"`
}

type sample struct {
	Name   string
	On     bool
	Small  uint8
	Odds   sim.Decimal `range:"0,100"`
	Tier   kind.Tier
	Colour [3]float32 `range:"0,1"`
	Keys   map[string]string
	Inner  struct{ Kept, Changed int }
	Rows   []row
	Extra  *int
	Pace   string `choices:"tap,auto"`
}

const clean = `# 한글 주석
name = "성"
on = true
odds = 89.9
tier = "epic"
colour = [1, 0.5, 0]
keys.summon = "S"
extra = 3.0
[inner]
changed = 2
[[rows]]
count = 1
[[rows]]
count = 2
note = "last"
`

func decode(text string) (sample, error) {
	s := sample{Keys: map[string]string{"pause": "P"}, Rows: []row{{9, "old"}}}
	s.Inner.Kept = 7
	file, err := tomlfile.Parse("f.toml", []byte(text))
	if err == nil {
		err = file.Decode(&s)
	}
	return s, err
}

func TestFilesAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	want := sample{
		Name: "성", On: true, Odds: 89_900_000, Tier: kind.Epic, Colour: [3]float32{1, 0.5, 0},
		Keys: map[string]string{"pause": "P", "summon": "S"}, Rows: []row{{1, ""}, {2, "last"}}, Extra: new(3),
	}
	want.Inner.Kept, want.Inner.Changed = 7, 2
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"clean": clean, "bom": "\ufeff" + clean, "crlf": strings.ReplaceAll(clean, "\n", "\r\n"), "utf-16": wide,
	} {
		if got, err := decode(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestFaultsNameFileLineKeyAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"\n[inner]\nkpet = 1":    "f.toml:3: inner.kpet: unknown key; the keys here are kept, changed",
		"\nodds = 100.5":         "f.toml:2: odds: 100.5 is out of range: use 0 to 100",
		"odds = 0.0000001":       `f.toml:1: odds: "0.0000001" is not a plain number with at most 6`,
		"odds = nan":             "f.toml:1: odds: must be a number, not NaN",
		`odds = "500"`:           `f.toml:1: odds: must be a number, not the text "500"`,
		"small = 256":            "f.toml:1: small: 256 is out of range",
		"small = 1.5":            "f.toml:1: small: must be a whole number, not 1.5",
		"\nname = “a”":           "f.toml:2: unexpected character U+201C '“' at start of value",
		"가 = 3":                  "f.toml:1: invalid character at start of key: U+AC00 '가'",
		"on =\u00a0true":         "f.toml:1: the invisible character U+00A0 is not a plain space",
		"on\u3000= true":         "f.toml:1: the invisible character U+3000 is not a plain space",
		"# old\ron = true\r":     "f.toml:1: a line ends in a lone carriage return",
		"on = 1":                 "f.toml:1: on: must be true or false, not 1",
		"name = []":              "f.toml:1: name: must be text in quotes, not a list",
		"inner = 1":              "f.toml:1: inner: must be a table, not 1",
		`tier = "mythic"`:        `f.toml:1: tier: unknown tier "mythic"`,
		"colour = [1, 1]":        "f.toml:1: colour: needs 3 values, not 2",
		"colour = [\n1,\n2,\n1]": "f.toml:3: colour[2]: 2 is out of range: use 0 to 1",
		"rows = [\n{count = 1},\n{count = 10},\n]": "f.toml:3: rows[2].count: 10 is out of range",
		"rows = [\n{count = 1},\n{note = 'x'},\n]": "f.toml:3: rows[2].count: is missing",
		"[[rows]]\ncount = 1\n[[rows]]\ncount = 0": "f.toml:4: rows[2].count: 0 is out of range",
		"on = true\n\non = false":                  "f.toml:3: ",
		"on = true\nname = \"open":                 "f.toml:2: ",
		"zebra = 1\napple = 1":                     "f.toml:1: zebra: unknown key",
		`"\u001b[2J" = 1`:                          `f.toml:1: "\x1b[2J": unknown key`,
		strings.Repeat("\n", tomlfile.MaxSize+1):   "f.toml: larger than the limit of 256 KiB",
		"rows = " + strings.Repeat("[", 200_000):   "f.toml:1: ",
		strings.Repeat("a.", 100_000) + "a = 1":    "f.toml:1: ",
	} {
		if _, err := decode(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %.200v, want %s", text, err, want)
		}
	}
}

func TestAChoiceIsReadInAnyCase(t *testing.T) {
	got, err := decode("tier = 'Epic'\npace = 'AUTO'\nname = 'Epic'")
	if err != nil || got.Tier != kind.Epic || got.Pace != "auto" || got.Name != "Epic" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAValueWithoutQuotesIsToldToAddThem(t *testing.T) {
	const advice = "text needs quotes: add quotes"
	for line, want := range map[string]string{
		"mode = siege":                 advice + `, as in "siege"`,
		"mode=Siege # mine\r\nx = y":   advice + `, as in "Siege"`,
		"pace = tap":                   advice + `, as in "tap"`, // The parser tries true, false, inf and nan.
		"tier = fire":                  advice + `, as in "fire"`,
		"pack = ink":                   advice + `, as in "ink"`,
		"pack = neon":                  advice + `, as in "neon"`,
		"name = nancy":                 advice + `, as in "nancy"`,
		"name = 한별 님":                  advice + `, as in "한별 님"`,
		"colour = #FF00AA":             advice + `, as in "#FF00AA"`,
		"name = { en = Gold, ko = 금 }": advice + `, as in "Gold"`,
		"list = ['fire', water]":       advice + `, as in "water"`,
		"url = https://example.test":   advice + " around the value",
		"key = sb_secret_a":            advice + " around the value",
		"on = True":                    "write True in lower case: true",
		"on = yes":                     `a switch is true or false; if this is text, add quotes: "yes"`,
		`pack = "C:\packs"`:            `put a Windows path in single quotes, as in 'C:\folder'`,
	} {
		if _, err := decode("\n" + line); err == nil || !strings.HasPrefix(err.Error(), "f.toml:2: ") || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
	for _, text := range []string{"small = 0,5", "small = 50%", "on", "on true", "[inner", "name =", "name = # note", "a = 1, b = 2"} {
		if _, err := decode(text); err == nil || strings.Contains(err.Error(), "quotes") {
			t.Errorf("%s: quotes would not help, but got %v", text, err)
		}
	}
}

func TestAnotherEncodingIsRefusedByLine(t *testing.T) {
	for name, text := range map[string]string{
		"a CP949 comment": "on = true\n# \xc7\xd1\xb1\xdb\n", "a Latin-1 value": "\nname = 'caf\xe9'",
		"after a byte order mark": "\ufeffon = true\r\n# \xc7\xd1", "UTF-16 with no mark": "\n\x00o\x00n\x00",
	} {
		if _, err := decode(text); err == nil || err.Error() != "f.toml:2: the file is not UTF-8 text: save it as UTF-8" {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestDecodeEachKeepsTheOldValueOfEachFaultyKey(t *testing.T) {
	file, err := tomlfile.Parse("f.toml", []byte("colour = [0, 2, 0]\nwho = 1\non = true\nkeys = {a = 1, b = 'B'}\ninner = {kept = 'x', changed = 2}"))
	if err != nil {
		t.Fatal(err)
	}
	got, want := sample{Colour: [3]float32{1, 1, 1}}, sample{Colour: [3]float32{1, 1, 1}, On: true, Keys: map[string]string{"b": "B"}}
	got.Inner.Kept, want.Inner.Kept, want.Inner.Changed = 7, 7, 2
	if faults := file.DecodeEach(&got); len(faults) != 4 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v", got, faults)
	}
}

func TestReadFindsKeysInAFileOnDisk(t *testing.T) {
	path := filepath.Join(t.TempDir(), "규칙 1.toml")
	if _, err := tomlfile.Read(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
	if err := os.WriteFile(path, []byte(clean), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := tomlfile.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	if got := file.Top("tier"); got != "epic" {
		t.Errorf("tier = %v", got)
	}
	if got, want := file.Errorf("inner.kept", "too %s", "old").Error(), path+":9: inner.kept: too old"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
