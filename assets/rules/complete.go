package rules

import (
	"encoding"
	"fmt"
	"reflect"
	"strings"

	"mergekeep/assets/tomlfile"
	"mergekeep/sim/defense"
	"mergekeep/sim/quarry"
)

// complete writes rules as a file that gives every key, in one fixed form, so that equal rules have equal hashes.
func complete(rules Set) []byte {
	foreign := "waves "
	if rules.Mode() == defense.Siege {
		foreign = "trickle "
	}
	var text []byte
	for _, line := range pairs(reflect.ValueOf(rules.table()).Elem()) {
		if !strings.HasPrefix(line, foreign) {
			text = fmt.Appendln(text, line)
		}
	}
	return text
}

func pairs(table reflect.Value) []string {
	var pairs []string
	for _, field := range reflect.VisibleFields(table.Type()) {
		if !field.Anonymous {
			pairs = append(pairs, field.Tag.Get("toml")+" = "+literal(table.FieldByIndex(field.Index)))
		}
	}
	return pairs
}

func literal(value reflect.Value) string {
	if number, ok := value.Interface().(encoding.TextMarshaler); ok {
		text, _ := number.MarshalText() // decimals and durations cannot fail
		return string(text)
	}
	switch value.Kind() {
	case reflect.Struct:
		return "{" + strings.Join(pairs(value), ", ") + "}"
	case reflect.Slice, reflect.Array:
		var elements []string
		for _, element := range value.Seq2() {
			elements = append(elements, literal(element))
		}
		return "[" + strings.Join(elements, ", ") + "]"
	}
	return fmt.Sprintf("%#v", value.Interface())
}

// readComplete takes nothing from the built-in rules, so that a change of balance leaves old replays as they were.
func readComplete(mode string, text []byte) (Set, error) {
	rules, err := decodeAlone(mode, "its rules", text)
	if err != nil {
		return Set{}, err
	}
	// A key that was left out is now a zero, which no range has been held against yet.
	return decodeAlone(mode, "its rules", complete(rules))
}

func decodeAlone(mode, name string, text []byte) (Set, error) {
	file, err := tomlfile.Parse(name, text)
	if err != nil {
		return Set{}, err
	}
	if mode == quarry.Mode {
		return decodeOnto(Set{Quarry: new(quarry.Rules)}, file)
	}
	return decodeOnto(Set{Defense: new(defense.Rules)}, file)
}
