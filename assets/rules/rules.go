// Package rules holds the built-in rules files of the three modes, and loads a player's own.
package rules

import (
	"embed"
	"fmt"
	"slices"

	"mergekeep/assets/tomlfile"
	"mergekeep/sim/defense"
	"mergekeep/sim/quarry"
)

// FormatVersion is the newest format of rules file that this release reads.
const FormatVersion = 1

//go:embed *.toml
var files embed.FS

// Modes lists the modes, the default first.
var Modes = [...]string{defense.Siege, defense.Classic, quarry.Mode}

// Set is the rules of one mode, in the field of the game that plays it. The zero Set is no rules.
type Set struct {
	Defense *defense.Rules
	Quarry  *quarry.Rules
}

// Mode is the mode that the rules are for, or "" if there are none.
func (s Set) Mode() string {
	switch {
	case s.Defense != nil:
		return s.Defense.Mode
	case s.Quarry != nil:
		return s.Quarry.Mode
	}
	return ""
}

// table points to the struct that a rules file fills.
func (s Set) table() any {
	if s.Quarry != nil {
		return s.Quarry
	}
	return s.Defense
}

// Text gives a built-in rules file, comments and all.
func Text(mode string) ([]byte, error) {
	if !slices.Contains(Modes[:], mode) {
		return nil, fmt.Errorf("unknown mode %q: use %s, %s or %s", mode, defense.Siege, defense.Classic, quarry.Mode)
	}
	return files.ReadFile(mode + ".toml")
}

// Of gives a fresh copy of a mode's built-in rules.
func Of(mode string) (Set, error) {
	text, err := Text(mode)
	if err != nil {
		return Set{}, err
	}
	return decodeAlone(mode, mode+".toml", text)
}

// Builtin is Of for defense.Siege and defense.Classic.
func Builtin(mode string) (*defense.Rules, error) {
	if mode == quarry.Mode {
		return nil, fmt.Errorf("%s is not a tower defense", mode)
	}
	set, err := Of(mode)
	return set.Defense, err
}

// Load reads a player's rules file. The file must name its mode; every key
// that it leaves out has that mode's built-in value.
func Load(path string) (Set, error) {
	file, err := tomlfile.Read(path)
	if err != nil {
		return Set{}, err
	}
	if written, ok := file.Top("version").(int64); ok && (written < 1 || written > FormatVersion) {
		return Set{}, file.Errorf("version", "this release reads version %d, not %d", FormatVersion, written)
	}
	mode := file.Top("mode")
	if mode == nil {
		return Set{}, file.Errorf("mode", "is missing: begin the file with mode = %q, %q or %q", defense.Siege, defense.Classic, quarry.Mode)
	}
	base, err := Of(fmt.Sprint(mode))
	if err != nil {
		return Set{}, file.Errorf("mode", "%v", err)
	}
	return decodeOnto(base, file)
}

func decodeOnto(rules Set, file *tomlfile.File) (Set, error) {
	if err := file.Decode(rules.table()); err != nil {
		return Set{}, err
	}
	if err := check(rules, file); err != nil {
		return Set{}, err
	}
	return rules, nil
}
