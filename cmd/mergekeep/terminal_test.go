package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestNoCommandLetsAFilesNameDriveTheTerminal(t *testing.T) {
	t.Setenv(asGame, "1")
	t.Setenv("MERGEKEEP_HOME", t.TempDir())
	hostile := filepath.Join(t.TempDir(), "a\x1b[2J\u009b\u202e\rb\nok: c")
	for _, args := range [][]string{
		{"verify", hostile}, {"verify", "--json", hostile}, {"highlights", hostile}, {"sim", "--rules", hostile}, {"--" + hostile},
		{"pack", "init", strings.ReplaceAll(hostile, "\n", "")},
	} {
		printed, _ := exec.Command(os.Args[0], args...).CombinedOutput()
		if text := string(printed); !strings.Contains(text, `a\u001b[2J\u009b\u202e`) || strings.ContainsAny(text, "\x1b\u009b\u202e\r") || strings.Contains(text, "\nok:") {
			t.Errorf("%q printed %q", args, text)
		}
	}
}

func TestNothingPrintsAroundTheTerminalPackage(t *testing.T) {
	direct := regexp.MustCompile(`fmt\.Print|(Fprint\w*|WriteString|NewEncoder|Copy)\(os\.Std(out|err)|os\.Std(out|err)\.Write`)
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for line := range strings.Lines(string(source)) {
			if code, _, _ := strings.Cut(line, "//"); direct.MatchString(code) {
				t.Errorf("%s: use the command's out, terminal.Warn or terminal.Stderr in %s", path, line)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
