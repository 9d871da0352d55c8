package sim

import (
	"fmt"
	"reflect"
)

// Hash fingerprints a run's whole state. It finds accidents, not forgeries.
type Hash uint64

// String gives 16 hexadecimal digits.
func (h Hash) String() string { return fmt.Sprintf("%016x", uint64(h)) }

// HashOf fingerprints plain data: integers, booleans, and structs, arrays and
// slices of them. It walks every field, so new state cannot be forgotten, and
// it panics on any other type, which has no place in a simulation's state.
func HashOf(state any) Hash {
	var h Hash
	h.addValue(reflect.Indirect(reflect.ValueOf(state)))
	return h
}

func (h *Hash) add(word uint64) { *h = Hash(mix(uint64(*h) + goldenGamma + word)) }

func (h *Hash) addValue(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		h.add(uint64(v.Int()))
	case v.CanUint():
		h.add(v.Uint())
	case kind == reflect.Bool && v.Bool():
		h.add(1)
	case kind == reflect.Bool:
		h.add(0)
	case kind == reflect.Struct:
		for i := range v.NumField() {
			h.addValue(v.Field(i))
		}
	case kind == reflect.Slice || kind == reflect.Array:
		h.add(uint64(v.Len()))
		for i := range v.Len() {
			h.addValue(v.Index(i))
		}
	default:
		panic("sim: state may not hold a " + v.Type().String())
	}
}
