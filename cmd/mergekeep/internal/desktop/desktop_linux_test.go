package desktop

import (
	"os"
	"path/filepath"
	"testing"
)

// pretend makes scripts the only programs on the path.
func pretend(t *testing.T, scripts map[string]string) {
	t.Helper()
	dir := t.TempDir()
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+filepath.Join(dir, "bus"))
}

func TestReducedMotion(t *testing.T) {
	const portalOn, portalOff = `echo "(<<uint32 1>>,)"`, `echo "(<<uint32 0>>,)"`
	for name, c := range map[string]struct {
		scripts map[string]string
		want    bool
	}{
		"no tools":              {nil, false},
		"the portal asks":       {map[string]string{"gdbus": portalOn, "gsettings": "echo true"}, true},
		"GNOME asks":            {map[string]string{"gdbus": portalOff, "gsettings": "echo false"}, true},
		"the portal has no key": {map[string]string{"gdbus": "exit 1", "gsettings": "echo false"}, true},
		"neither asks":          {map[string]string{"gdbus": portalOff, "gsettings": "echo true"}, false},
	} {
		pretend(t, c.scripts)
		if got := read(t.Context()).ReducedMotion; got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestReadGivesUpOnASystemThatHangs(t *testing.T) {
	const late = `/bin/sleep 3; echo "(<<uint32 1>>,)"`
	pretend(t, map[string]string{"gdbus": late})
	if Read().ReducedMotion {
		t.Error("Read waited for the answer")
	}
}

func TestLanguage(t *testing.T) {
	pretend(t, nil)
	for variables, want := range map[[4]string]string{
		{"", "", "", "ko_KR.UTF-8"}:      "ko",
		{"", "", "en_GB", "ko_KR.UTF-8"}: "en",
		{"", "de@euro", "en_GB", "ko"}:   "de",
		{"ko:en", "", "", "en_US.UTF-8"}: "ko",
		{"", "C.UTF-8", "", "ko_KR"}:     "",
		{}:                               "",
	} {
		for i, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
			t.Setenv(name, variables[i])
		}
		if got := Read().Language; got != want {
			t.Errorf("%q: got %q, want %q", variables, got, want)
		}
	}
}
