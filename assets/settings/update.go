package settings

import (
	_ "embed" // for the template
	"fmt"
	"maps"
	"slices"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

//go:embed template.toml
var template string

// Template is a new settings file: the defaults, with comments.
func Template() []byte { return []byte(template) }

// Update returns a settings file with the changes from before to after made in
// it. All else stays as it is: comments, order, and values that someone has
// edited since before was read. A faulty file or a value out of range is an error.
func Update(name string, text []byte, before, after Settings) ([]byte, error) {
	if _, err := Parse(name, text); err != nil {
		return nil, err
	}
	if err := CheckNickname(after.Nickname); err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	old, changed := asTable(before), asTable(after)
	for _, key := range changedKeys(old, changed) {
		inner, isTable := changed[key].(table)
		if !isTable {
			text = outlineOf(text).set("", key, changed[key])
			continue
		}
		for _, innerKey := range changedKeys(old[key].(table), inner) {
			text = outlineOf(text).set(key, innerKey, inner[innerKey])
		}
	}
	if _, err := Parse(name, text); err != nil {
		return nil, err
	}
	return text, nil
}

type table = map[string]any

func asTable(s Settings) table {
	text, _ := toml.Marshal(s.Clone()) // plain values always encode
	return decoded(text)
}

// decoded reads text that is known to be valid.
func decoded(text []byte) table {
	values := table{}
	_ = toml.Unmarshal(text, &values)
	return values
}

// changedKeys lists, in order, each key that is a table or whose value differs.
func changedKeys(before, after table) []string {
	keys := maps.Clone(before)
	maps.Copy(keys, after)
	maps.DeleteFunc(keys, func(key string, value any) bool {
		_, isTable := value.(table)
		return !isTable && before[key] == after[key]
	})
	return slices.Sorted(maps.Keys(keys))
}
