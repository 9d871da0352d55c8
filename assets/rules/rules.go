// Package rules holds the built-in rules files of every mode and season, and reads a player's own.
//
//	set, err := rules.Of("siege")  // the newest season
//	set, err = rules.Load("my.toml")
package rules

import (
	"embed"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"mergekeep/assets/tomlfile"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
	"mergekeep/sim/quarry"
)

// FormatVersion is the newest format of rules file that this release reads.
const FormatVersion = 2

//go:embed *.toml
var files embed.FS

// Modes lists the first release's modes, the default first. The list that grows is mode.All.
var Modes = [...]string{defense.Siege, defense.Classic, quarry.Mode}

// Text gives the built-in rules file of a mode's newest season, comments and all.
func Text(modeName string) ([]byte, error) { return SeasonText(modeName, 0) }

// SeasonText gives the built-in rules file of a season. Season 0 is the newest.
func SeasonText(modeName string, season int) ([]byte, error) {
	m, err := mode.Parse(modeName)
	if err != nil {
		return nil, err
	}
	if season == 0 {
		season = m.Season
	}
	for _, e := range editions {
		if e.mode == m.Name && e.season == season {
			return files.ReadFile(e.file)
		}
	}
	return nil, fmt.Errorf("%s has no season %d: its newest is %d", m.Name, season, m.Season)
}

// Of gives a fresh copy of the built-in rules of a mode's newest season.
func Of(modeName string) (Set, error) { return OfSeason(modeName, 0) }

// OfSeason gives a fresh copy of a season's built-in rules. Season 0 is the newest.
func OfSeason(modeName string, season int) (Set, error) {
	m, err := mode.Parse(modeName)
	if err != nil {
		return Set{}, err
	}
	text, err := SeasonText(m.Name, season)
	if err != nil {
		return Set{}, err
	}
	return decodeAlone(m, m.Name+".toml", text)
}

// Builtin is Of for defense.Siege and defense.Classic.
func Builtin(modeName string) (*defense.Rules, error) {
	set, err := Of(modeName)
	if err == nil && set.Defense == nil {
		return nil, fmt.Errorf("%s is not a tower defense", modeName)
	}
	return set.Defense, err
}

// Load reads a player's rules file, which must name its mode. Every key that it leaves out has the
// built-in value of the season that came with its version. A file with no version is of version 1,
// so it plays as it did in the first release.
func Load(path string) (Set, error) {
	file, err := tomlfile.Read(path)
	if err != nil {
		return Set{}, err
	}
	version, ok := file.Top("version").(int64)
	if !ok {
		version = 1
	} else if version < 1 || version > FormatVersion {
		return Set{}, file.Errorf("version", "this release reads up to version %d, not %d", FormatVersion, version)
	}
	if file.Top("mode") == nil {
		return Set{}, file.Errorf("mode", "is missing: begin the file with a line such as mode = %q; the modes are %s", mode.All[0].Name, mode.Choices())
	}
	m, err := mode.Parse(fmt.Sprint(file.Top("mode")))
	if err != nil {
		return Set{}, file.Errorf("mode", "%v", err)
	}
	base, err := OfSeason(m.Name, nearestSeason(m, int(version)))
	if err != nil {
		return Set{}, err
	}
	return decodeOnto(base, file)
}

// nearestSeason is the season of a mode that a version of the rules format stands for.
func nearestSeason(m mode.Mode, version int) int { return min(max(version, m.FirstSeason()), m.Season) }

func decodeAlone(m mode.Mode, name string, text []byte) (Set, error) {
	file, err := tomlfile.Parse(name, text)
	if err != nil {
		return Set{}, err
	}
	return decodeOnto(setOf(m.BlankRules()), file)
}

func decodeOnto(rules Set, file *tomlfile.File) (Set, error) {
	if err := file.Decode(rules.Rules()); err != nil {
		return Set{}, err
	}
	if err := rules.tidyHeading(); err != nil {
		return Set{}, file.Errorf("mode", "%v", err)
	}
	if path, why := rules.format().strayKey(reflect.TypeOf(rules.Rules()).Elem(), file.Top); why != "" {
		return Set{}, file.Errorf(strings.Join(path, "."), "%s", why)
	}
	if r := rules.Defense; r != nil && file.Top("twists") == nil {
		// A file that brings its own relics need not keep those that the built-in twists start with.
		r.Twists = slices.DeleteFunc(r.Twists, func(t defense.Twist) bool { return lacksRelic(t, r.Relics) })
	}
	if err := check(rules, file); err != nil {
		return Set{}, err
	}
	return rules, nil
}
