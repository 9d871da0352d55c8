package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/sim/replay"
)

func objectOf(t *testing.T, text string) (object map[string]any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		t.Fatalf("%v in %q", err, text)
	}
	return object
}

func TestVerifyAgreesWithTheRunThatSimRecorded(t *testing.T) {
	path := filepath.Join(t.TempDir(), "내 기록.mkreplay")
	args := strings.Fields("sim --mode classic --seed 9 --minutes 1.5 --json")
	unrecorded := objectOf(t, outputOf(t, args...))
	outputOf(t, append(args, "--record", path)...)
	got := objectOf(t, outputOf(t, "verify", path, "--json"))
	for key, want := range map[string]any{
		"ok": true, "mode": "classic", "seed": 9.0, "seconds": 90.0, "score": 90.0, "hash": unrecorded["hash"], "bot": "expert", "rankable": false,
	} {
		if got[key] != want {
			t.Errorf("%s is %v, want %v", key, got[key], want)
		}
	}
	if err := run(append(args, "--record", path), io.Discard); err == nil || !strings.Contains(err.Error(), "--force") {
		t.Errorf("recording over a file gave %v", err)
	}
}

func TestVerifyFailsAndNamesTheTickOrTheDamage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.mkreplay")
	outputOf(t, "sim", "--minutes", "1", "--record", path)
	r, err := store.ReadReplay(path)
	if err != nil {
		t.Fatal(err)
	}
	r.Checks[29]++
	altered, err := replay.Encode(r)
	if err != nil {
		t.Fatal(err)
	}
	for want, file := range map[string][]byte{"first differs at tick 3000": altered, "cut short": altered[:len(altered)/2]} {
		if err := os.WriteFile(path, file, 0o600); err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer
		err := run([]string{"verify", "--json", path}, &out)
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), want) || objectOf(t, out.String())["ok"] != false {
			t.Errorf("got %v and %s, want %q", err, &out, want)
		}
	}
}

func TestThePrintedRulesPlayAsTheBuiltInOnes(t *testing.T) {
	mine := writeRules(t, outputOf(t, "rules", "--mode", "classic"))
	if got, want := outputOf(t, "sim", "--minutes", "1", "--rules", mine), outputOf(t, "sim", "--minutes", "1", "--mode", "classic"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
