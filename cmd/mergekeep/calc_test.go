package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func outputOf(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	if err := run(args, &out); err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	return out.String()
}

func writeRules(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCalcGivesEveryFormulasExactAnswer(t *testing.T) {
	cases, err := os.ReadFile("testdata/formulas.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	// Raw messages compare digit for digit, where floats would round large prices.
	type answer map[string]json.RawMessage
	count := 0
	for line := range bytes.Lines(cases) {
		var c struct {
			Args []string
			Want answer
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		text := outputOf(t, append(append([]string{"calc"}, c.Args...), "--json")...)
		var got answer
		if err := json.Unmarshal([]byte(text), &got); err != nil {
			t.Fatal(err)
		}
		if !maps.EqualFunc(got, c.Want, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) }) {
			t.Errorf("got %sfor %s", text, line)
		}
		count++
	}
	if count != 190 {
		t.Errorf("ran %d cases, want 190", count)
	}
}

func TestCalcPrintsForPeopleAndFollowsARulesFile(t *testing.T) {
	mine := writeRules(t, "mode = 'siege'\nprices.castle = 7")
	for want, args := range map[string][]string{
		"price            out of reach\n": {"calc", "price", "tower-limit", "--count", "100"},
		"price            24\n":           {"calc", "price", "summon", "--count", "24"},
		"price            35\n":           {"calc", "price", "castle", "--count", "2", "--rules", mine},
	} {
		if got := outputOf(t, args...); got != want {
			t.Errorf("%v: got %q, want %q", args, got, want)
		}
	}
}

func TestBadSimAndCalcArgumentsNameTheirCause(t *testing.T) {
	for line, want := range map[string]string{
		"calc tower --level 0":                            "--level must be from 1 to 1000000",
		"calc tower --star 6":                             "--star must be from 1 to 5",
		"calc tower --power=-1":                           "--power: -1 is out of range",
		"calc tower --attribute ice":                      `unknown attribute "ice"`,
		"calc tower --item oil":                           "needs a whole percent",
		"calc tower --item gum=3":                         `unknown item "gum"`,
		"calc enemy --star 5":                             "--star must be from 1 to 4",
		"calc price star --level 0":                       "--level must be from 1",
		"calc price global --count 0":                     "--count must be from 1",
		"calc price hat":                                  "must be one of",
		"calc enemy --rules missing.toml":                 "missing.toml",
		"sim --mode chess":                                `unknown mode "chess"`,
		"sim --runs 0":                                    "--runs must be from 1",
		"sim --minutes NaN":                               "--minutes must be above 0",
		"sim --bot idle --without fire":                   "--without needs --bot expert",
		"calc tower" + strings.Repeat(" --item oil=1", 4): "a tower has 3 slots",
	} {
		var out strings.Builder
		if err := run(strings.Fields(line), &out); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("%s: got %v and %q, want %s", line, err, out.String(), want)
		}
	}
}
