package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// firstRelease holds files that the first release wrote. Players have such files, so they are never
// edited: when one stops opening, it is the game that must change.
const firstRelease = "testdata/release-1"

func releaseFile(name string) string { return filepath.Join(firstRelease, name) }

func TestReleaseFilesAreNeverEdited(t *testing.T) {
	const list, sumOfList = "SHA256SUMS", "51dc662777f7a4a5363097ddb702253508656662663ccefc7eec9d41a6249b68"
	var found []string
	var listed []byte
	files := os.DirFS(firstRelease)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		if name == list {
			listed = content
		} else {
			found = append(found, fmt.Sprintf("%x  %s", sha256.Sum256(content), name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if fmt.Sprintf("%x", sha256.Sum256(listed)) != sumOfList {
		t.Fatalf("%s was edited; a later release's files go in a folder of their own", releaseFile(list))
	}
	want := strings.Split(strings.TrimSpace(string(listed)), "\n")
	for _, line := range want {
		if !slices.Contains(found, line) {
			t.Errorf("edited or removed: %s", line)
		}
	}
	if len(found) > len(want) {
		t.Errorf("%s has %d files, and the release left %d", firstRelease, len(found), len(want))
	}
}

func TestReleaseRulesFilesPlayAsTheyDid(t *testing.T) {
	// The hashes are what the release printed for the expert and for the novice.
	for name, hashes := range map[string][2]string{
		"siege-no-version":   {"e03a98eda2024730", "b3949c19db873763"},
		"siege-version-1":    {"91ec652cd157e91c", "a3994a39002dadc0"},
		"classic-no-version": {"d7de0bb43124d3d7", "34fd35205a807d19"},
		"classic-version-1":  {"8df34c22ebe11fd5", "8530de04f89d668b"},
		"quarry-no-version":  {"8482f292ce595ea0", "05612ca65ef60d5a"},
		"quarry-version-1":   {"b73908e0302b7cc9", "cca271387f0d34c3"},
	} {
		for i, bot := range []string{"expert", "novice"} {
			report := objectOf(t, outputOf(t, "sim", "--rules", releaseFile("rules/"+name+".toml"), "--bot", bot, "--seed", "4", "--minutes", "8", "--json"))
			if report["hash"] != hashes[i] {
				t.Errorf("the %s under %s ends with the hash %v, want %s", bot, name, report["hash"], hashes[i])
			}
		}
	}
}

func TestReleasePackPassesItsCheck(t *testing.T) {
	if got := outputOf(t, "pack", "check", releaseFile("player/packs/my-pack")); got != "ok\n" {
		t.Errorf("pack check printed %q", got)
	}
}
