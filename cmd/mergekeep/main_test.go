package main

import (
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// run carries out one command line in this process, with its results going to out.
func run(args []string, out io.Writer) error {
	chosen, g, err := parse(args, out)
	if err != nil {
		return err
	}
	return chosen.Run(g)
}

func TestAReplayAloneOpensInTheTheater(t *testing.T) {
	chosen, _, err := parse([]string{`C:\내 판\siege-1.MKREPLAY`}, io.Discard)
	if err != nil || chosen.Command() != "watch <replay>" {
		t.Errorf("it chose %v (%v)", chosen, err)
	}
}

func TestTheVersionIsTheTagOrElseTheRelease(t *testing.T) {
	stamps := []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.time", Value: "2026-12-25T10:00:00Z"}, {Key: "vcs.modified", Value: "true"}}
	for stamped, want := range map[string]string{
		"(devel)": release, "v0.0.0-20261225100000-0123456789ab+dirty": release, "v1.2.0+dirty": "1.2.0",
		"v1.2.1-0.20261225100000-0123456789ab": "1.2.1-0.20261225100000-0123456789ab",
	} {
		version, commit := identify(&debug.BuildInfo{Main: debug.Module{Version: stamped}, Settings: stamps})
		if version != want || commit != "0123456789ab of 2026-12-25T10:00:00Z, with changes" {
			t.Errorf("%s gave %q and %q", stamped, version, commit)
		}
	}
}

func TestEveryCommandAndFlagHasHelpAndIsInTheManual(t *testing.T) {
	chosen, _, err := parse(nil, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	var manual string
	for _, name := range []string{"commands.md", "rules.md"} { // the second has calc's flags
		page, err := os.ReadFile("../../docs/" + name)
		if err != nil {
			t.Fatal(err)
		}
		manual += string(page)
	}
	words := strings.FieldsFunc(manual, func(r rune) bool { return strings.ContainsRune(" \n`[]|\\,.", r) })
	for _, command := range append(chosen.Model.Leaves(true), chosen.Model.Node) {
		if command.Help == "" || command.Type == kong.CommandNode && !strings.Contains(manual, "`"+command.Path()) {
			t.Errorf("%s lacks help, or a place in docs/commands.md", command.Path())
		}
		for _, flag := range command.Flags {
			if flag.Help == "" || !flag.Hidden && !slices.Contains(words, "--"+flag.Name) {
				t.Errorf("%s --%s lacks help, or a place in docs/commands.md", command.Path(), flag.Name)
			}
		}
	}
	for _, name := range watchedFromStart {
		if !slices.ContainsFunc(chosen.Model.Children, func(c *kong.Node) bool { return c.Name == name }) {
			t.Errorf("watchedFromStart has %q, which is no command", name)
		}
	}
}
