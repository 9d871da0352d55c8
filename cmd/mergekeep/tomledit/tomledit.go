// Package tomledit changes values in a TOML file that a person also edits, and leaves their
// comments, order and spacing as they are. The game saves settings.toml with it.
//
// It is not under internal because the deprecated settings.Update forwards to it.
package tomledit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Update returns a file with the changes from before to after made in it. T is a struct of plain
// values, and of tables of plain values. A value that someone has edited since before was read
// stays, unless it is among the changes.
//
// Parse is the file's reader, and must refuse whatever is not TOML. It is given the old text and
// then the new, and its error is Update's.
func Update[T any](name string, text []byte, before, after T, parse func(name string, text []byte) (T, error)) ([]byte, error) {
	if _, err := parse(name, text); err != nil {
		return nil, err
	}
	text, _, textErr := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	old, oldErr := asTable(before)
	changed, changedErr := asTable(after)
	if err := cmp.Or(textErr, oldErr, changedErr); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for _, key := range changedKeys(old, changed) {
		oldInner, wasTable := old[key].(table)
		inner, isTable := changed[key].(table)
		if !wasTable && !isTable {
			text = outlineOf(text).set("", key, changed[key])
		}
		for _, innerKey := range changedKeys(oldInner, inner) {
			text = outlineOf(text).set(key, innerKey, inner[innerKey])
		}
	}
	if _, err := parse(name, text); err != nil {
		return nil, err
	}
	return text, nil
}

type table = map[string]any

func asTable(value any) (table, error) {
	if !utf8.ValidString(fmt.Sprint(value)) { // The encoder would take each stray byte for a character.
		return nil, errors.New("a value is not UTF-8 text")
	}
	text, err := toml.Marshal(value)
	if err != nil {
		return nil, err
	}
	values := table{}
	return values, toml.Unmarshal(text, &values)
}

// changedKeys lists, in order, each key that is a table or whose value differs.
func changedKeys(before, after table) []string {
	keys := table{}
	maps.Copy(keys, before)
	maps.Copy(keys, after)
	maps.DeleteFunc(keys, func(key string, value any) bool {
		_, isTable := value.(table)
		return !isTable && before[key] == after[key]
	})
	return slices.Sorted(maps.Keys(keys))
}
