package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"mergekeep/assets/rules"
	"mergekeep/assets/settings"
	"mergekeep/cmd/mergekeep/internal/store"
	"mergekeep/scene"
	"mergekeep/sim/mode"
	"mergekeep/sim/replay"
)

// release is the version of a build that can see no tag.
const release = "1.0.0"

// versionText is what --version prints. The packaging scripts read the second word.
func versionText() string {
	build, _ := debug.ReadBuildInfo()
	version, commit := identify(build)
	var logics []string
	for _, m := range mode.All {
		logics = append(logics, fmt.Sprint(m.Name, " ", m.Logic))
	}
	return fmt.Sprintf(`mergekeep %s
commit:   %s
built:    %s, %s/%s
formats:  replay %d, profile %d, settings %d, rules %d, pack %d
logic:    %s
`, version, commit, runtime.Version(), runtime.GOOS, runtime.GOARCH,
		replay.FormatVersion, store.ProfileVersion, settings.FormatVersion, rules.FormatVersion, scene.PackVersion,
		strings.Join(logics, ", "))
}

// identify reads what Go has stamped from git: the latest vX.Y.Z tag, with a suffix if commits follow it.
func identify(build *debug.BuildInfo) (version, commit string) {
	const shortHash = 12
	version, _, _ = strings.Cut(build.Main.Version, "+")
	version, tagged := strings.CutPrefix(version, "v")
	if !tagged || strings.HasPrefix(version, "0.0.0-") {
		version = release
	}
	stamps := map[string]string{}
	for _, setting := range build.Settings {
		stamps[setting.Key] = setting.Value
	}
	if stamps["vcs.revision"] == "" {
		return version, "unknown"
	}
	commit = fmt.Sprintf("%.*s of %s", shortHash, stamps["vcs.revision"], stamps["vcs.time"])
	if stamps["vcs.modified"] == "true" {
		commit += ", with changes"
	}
	return version, commit
}
