package sim

import (
	"fmt"
	"reflect"
	"strconv"
)

// Hash fingerprints a run's whole state. It finds accidents, not forgeries.
type Hash uint64

// String gives 16 hexadecimal digits.
func (h Hash) String() string { return fmt.Sprintf("%016x", uint64(h)) }

// Hasher fingerprints a game's state, which is plain data: integers, booleans, and structs, arrays
// and slices of them. It walks every field, so new state cannot be forgotten.
//
// A field that came with a later version of the game's logic says so in a tag, such as since:"2",
// and is left out of the hash of an earlier logic's run. Old replays therefore keep their hashes,
// as long as the older fields keep their order.
type Hasher[State any] struct{ root layout }

// NewHasher studies the State type once. It panics if State holds anything but plain data.
func NewHasher[State any]() Hasher[State] {
	return Hasher[State]{layoutOf(reflect.TypeFor[State]())}
}

// Sum fingerprints the fields of a state that a version of the logic has.
func (h Hasher[State]) Sum(state *State, logic int) Hash {
	return h.root.add(0, reflect.ValueOf(state).Elem(), logic)
}

// HashOf fingerprints plain data as a [Hasher] does for logic 1.
//
// Deprecated: Use a Hasher, which knows the later versions too and is faster.
func HashOf(state any) Hash {
	value := reflect.Indirect(reflect.ValueOf(state))
	root := layoutOf(value.Type())
	return root.add(0, value, 1)
}

// layout is what a Hasher knows of a type, so that it need not read tags while it hashes.
type layout struct {
	kind  reflect.Kind // Int, Uint, Bool, Struct or Slice; the last stands for arrays too
	since int
	parts []layout // a struct's fields, or a list's one type of element
}

func layoutOf(t reflect.Type) layout {
	switch zero := reflect.Zero(t); {
	case zero.CanInt():
		return layout{kind: reflect.Int}
	case zero.CanUint():
		return layout{kind: reflect.Uint}
	case t.Kind() == reflect.Bool:
		return layout{kind: reflect.Bool}
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		return layout{kind: reflect.Slice, parts: []layout{layoutOf(t.Elem())}}
	case t.Kind() != reflect.Struct:
		panic("sim: state may not hold a " + t.String())
	}
	l := layout{kind: reflect.Struct}
	for field := range t.Fields() {
		part := layoutOf(field.Type)
		if tag, ok := field.Tag.Lookup("since"); ok {
			var err error
			if part.since, err = strconv.Atoi(tag); err != nil {
				panic("sim: bad since tag on " + field.Name)
			}
		}
		l.parts = append(l.parts, part)
	}
	return l
}

func (h Hash) with(word uint64) Hash { return Hash(mix(uint64(h) + goldenGamma + word)) }

func (l *layout) add(h Hash, v reflect.Value, logic int) Hash {
	switch l.kind {
	case reflect.Int:
		return h.with(uint64(v.Int()))
	case reflect.Uint:
		return h.with(v.Uint())
	case reflect.Bool:
		if v.Bool() {
			return h.with(1)
		}
		return h.with(0)
	case reflect.Struct:
		for i := range l.parts {
			if field := &l.parts[i]; field.since <= logic {
				h = field.add(h, v.Field(i), logic)
			}
		}
	default:
		h = h.with(uint64(v.Len()))
		for i := range v.Len() {
			h = l.parts[0].add(h, v.Index(i), logic)
		}
	}
	return h
}
