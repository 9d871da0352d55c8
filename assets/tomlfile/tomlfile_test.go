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
