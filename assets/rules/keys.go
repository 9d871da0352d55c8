package rules

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// format is a kind of rules file. The games' Rules types serve several, and tags say which fields
// each has: mode:"siege" for one mode alone, since:"2" from a version on, and until:"1" up to one.
type format struct {
	mode    string
	version int
}

// key is a field of a Rules type, as a file names it.
type key struct {
	reflect.StructField
	name string
	// optional keys may be left out of a table in a list, and are then zero.
	optional bool
}

func keysOf(table reflect.Type) []key {
	var keys []key
	for _, field := range reflect.VisibleFields(table) {
		if name, option, _ := strings.Cut(field.Tag.Get("toml"), ","); name != "" && name != "-" {
			keys = append(keys, key{field, name, option == "omitempty"})
		}
	}
	return keys
}

// whyNot says why the format lacks a key, or gives "" if it has it.
func (f format) whyNot(k key) string {
	since, _ := strconv.Atoi(k.Tag.Get("since"))
	until, _ := strconv.Atoi(k.Tag.Get("until"))
	switch only := k.Tag.Get("mode"); {
	case only != "" && only != f.mode:
		return "belongs to mode " + strconv.Quote(only) + ": remove it"
	case f.version < since:
		return "came with version " + strconv.Itoa(since) + ": begin the file with version = " + strconv.Itoa(since)
	case until != 0 && f.version > until:
		return "is not used after version " + strconv.Itoa(until) + ": remove it"
	}
	return ""
}

// strayKey finds a key that a parsed file gives and its format lacks. The lookup gives a value of
// the file's table by name, or nil.
func (f format) strayKey(table reflect.Type, lookup func(name string) any) (path []string, why string) {
	for _, k := range keysOf(table) {
		value := lookup(k.name)
		if value == nil {
			continue
		}
		if why := f.whyNot(k); why != "" {
			return []string{k.name}, why
		}
		if inner, ok := value.(map[string]any); ok && k.Type.Kind() == reflect.Struct {
			if path, why := f.strayKey(k.Type, func(name string) any { return inner[name] }); why != "" {
				return slices.Insert(path, 0, k.name), why
			}
		}
	}
	return nil, ""
}
