package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"mergekeep/sim/profile"
)

// ProfileVersion is the format that this release writes, and the newest that it reads. Version 2
// only added keys, so a file of version 1 is read as it is, and then upgraded.
const ProfileVersion = 2

const maxProfileBytes = 4 << 20

// errNewer means that a later release wrote the file.
var errNewer = errors.New("written by a newer Mergekeep: update the game, or use another --data-dir")

type profileFile struct {
	Version int `json:"version"`
	profile.Profile
}

// damage is a fault in a file's contents, as opposed to a failure to read them.
type damage struct {
	place string // the file, and the line if known
	cause error
}

func (d damage) Error() string { return d.place + ": " + d.cause.Error() }

func encodeProfile(p *profile.Profile) ([]byte, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	data, err := json.MarshalIndent(profileFile{ProfileVersion, *p}, "", "\t")
	return append(data, '\n'), err
}

func readProfile(path string) (*profile.Profile, error) {
	data, err := readUpTo(path, maxProfileBytes)
	if err != nil {
		return nil, err
	}
	return decodeProfile(path, data)
}

func decodeProfile(path string, data []byte) (*profile.Profile, error) {
	if len(data) > maxProfileBytes {
		return nil, damage{path, fmt.Errorf("larger than the limit of %d MiB", maxProfileBytes>>20)}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, damage{path, err}
	}
	var head struct{ Version int }
	switch err := json.Unmarshal(text, &head); {
	case err != nil:
		return nil, jsonDamage(path, text, err)
	case head.Version > ProfileVersion:
		return nil, fmt.Errorf("%s has version %d, %w", path, head.Version, errNewer)
	case head.Version < 1:
		return nil, damage{path, errors.New("it has no version")}
	}
	// A garbled key would otherwise load as a zero, and the next save would make that final.
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	var file profileFile
	if err := decoder.Decode(&file); err != nil {
		return nil, jsonDamage(path, text, err)
	}
	if err := file.Validate(); err != nil {
		return nil, damage{path, err}
	}
	if head.Version == 1 {
		file.UpgradeFromFirstRelease()
	}
	return &file.Profile, nil
}

func jsonDamage(path string, text []byte, err error) damage {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, err = mismatch.Offset, fmt.Errorf("%s: %s does not fit here", mismatch.Field, mismatch.Value)
	} else {
		return damage{path, err}
	}
	return damage{fmt.Sprintf("%s:%d", path, 1+bytes.Count(text[:offset], []byte("\n"))), err}
}
