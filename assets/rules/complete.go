package rules

import (
	"encoding"
	"fmt"
	"reflect"
	"strings"

	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// complete writes rules as a file that gives every key of their format, in one fixed form, so that
// equal rules have equal hashes. Keys that came with a later version are no part of it, so adding
// one leaves the text and the hash of older rules as they were.
func complete(rules Set) []byte {
	var text []byte
	for _, line := range rules.format().pairs(reflect.ValueOf(rules.Rules()).Elem()) {
		text = fmt.Appendln(text, line)
	}
	return text
}

func (f format) pairs(table reflect.Value) []string {
	var pairs []string
	for _, k := range keysOf(table.Type()) {
		if value := table.FieldByIndex(k.Index); f.whyNot(k) == "" && (!k.optional || !value.IsZero()) {
			pairs = append(pairs, k.name+" = "+f.literal(value))
		}
	}
	return pairs
}

func (f format) literal(value reflect.Value) string {
	switch written := value.Interface().(type) {
	case sim.Decimal, defense.Duration:
		return textOf(written.(encoding.TextMarshaler))
	case encoding.TextMarshaler:
		return fmt.Sprintf("%q", textOf(written))
	}
	switch value.Kind() {
	case reflect.Struct:
		return "{" + strings.Join(f.pairs(value), ", ") + "}"
	case reflect.Slice, reflect.Array:
		var elements []string
		for _, element := range value.Seq2() {
			elements = append(elements, f.literal(element))
		}
		return "[" + strings.Join(elements, ", ") + "]"
	}
	return fmt.Sprintf("%#v", value.Interface())
}

func textOf(value encoding.TextMarshaler) string {
	text, _ := value.MarshalText() // the rules' numbers and names cannot fail
	return string(text)
}
