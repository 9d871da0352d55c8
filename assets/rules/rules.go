// Package rules holds the built-in rules files of Siege and Classic, and loads
// a player's own.
package rules

import (
	"embed"
	"fmt"

	"mergekeep/assets/tomlfile"
	"mergekeep/sim/defense"
)

// version is the newest format of rules file that this release reads.
const version = 1

//go:embed classic.toml siege.toml
var files embed.FS

// Text gives a built-in rules file, comments and all.
func Text(mode string) ([]byte, error) {
	if mode != defense.Siege && mode != defense.Classic {
		return nil, fmt.Errorf("unknown mode %q: use %s or %s", mode, defense.Siege, defense.Classic)
	}
	return files.ReadFile(mode + ".toml")
}

// Builtin gives a fresh copy of the rules of defense.Siege or defense.Classic.
func Builtin(mode string) (*defense.Rules, error) {
	text, err := Text(mode)
	if err != nil {
		return nil, err
	}
	return decodeAlone(mode+".toml", text)
}

// Load reads a player's rules file. The file must name its mode; every key
// that it leaves out has that mode's built-in value.
func Load(path string) (*defense.Rules, error) {
	file, err := tomlfile.Read(path)
	if err != nil {
		return nil, err
	}
	if written, ok := file.Top("version").(int64); ok && (written < 1 || written > version) {
		return nil, file.Errorf("version", "this release reads version %d, not %d", version, written)
	}
	mode := file.Top("mode")
	if mode == nil {
		return nil, file.Errorf("mode", "is missing: begin the file with mode = %q or %q", defense.Siege, defense.Classic)
	}
	base, err := Builtin(fmt.Sprint(mode))
	if err != nil {
		return nil, file.Errorf("mode", "%v", err)
	}
	return decodeOnto(base, file)
}

func decodeOnto(rules *defense.Rules, file *tomlfile.File) (*defense.Rules, error) {
	if err := file.Decode(rules); err != nil {
		return nil, err
	}
	if err := check(rules, file); err != nil {
		return nil, err
	}
	return rules, nil
}
