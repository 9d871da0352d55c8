package settings

import (
	"cmp"
	"fmt"
	"slices"

	"golang.org/x/text/unicode/norm"

	"mergekeep/assets/tomlfile"
)

// FormatVersion is the newest format that this code reads, and the one that it writes.
const FormatVersion = 1

type document struct {
	Version int `toml:"version" range:"1,1"`
	Settings
}

// Parse reads a settings file, in which every key is optional. An error names
// the file, line and key, and comes with the default settings.
func Parse(name string, text []byte) (Settings, error) {
	file, err := tomlfile.Parse(name, text)
	if err != nil {
		return Default(), err
	}
	if found, ok := file.Top("version").(int64); ok && found > FormatVersion {
		return Default(), file.Errorf("version", "%d is from a newer Mergekeep: update the game to use this file", found)
	}
	doc := document{Settings: Default()}
	if err := file.Decode(&doc); err != nil {
		return Default(), err
	}
	if err := doc.check(file); err != nil {
		return Default(), err
	}
	doc.Nickname = norm.NFC.String(doc.Nickname)
	return doc.Settings, nil
}

func (s Settings) check(file *tomlfile.File) error {
	if err := CheckNickname(s.Nickname); err != nil {
		return file.Errorf("nickname", "%v", err)
	}
	if s.FrameCap != 0 && s.FrameCap < minFrameCap {
		return file.Errorf("frame_cap", "%d is too slow to play: use %d or more, or 0 for no cap", s.FrameCap, minFrameCap)
	}
	if key, err := s.Ranking.Check(); err != nil {
		return file.Errorf("ranking."+key, "%v", err)
	}
	return cmp.Or(
		oneOf(file, "language", s.Language, SystemLanguage, English, Korean),
		oneOf(file, "quality", s.Quality, QualityAuto, QualityLow, QualityHigh),
		oneOf(file, "reduced_motion", s.ReducedMotion, ReduceAsSystem, ReduceOn, ReduceOff),
		oneOf(file, "reveal_pace", s.RevealPace, PaceTap, PaceAuto),
	)
}

func oneOf[T ~string](file *tomlfile.File, key string, value T, choices ...T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	list := fmt.Sprintf("%q", choices)
	return file.Errorf(key, "%q is not a choice: use one of %s", value, list[1:len(list)-1])
}
