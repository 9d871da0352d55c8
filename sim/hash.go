package sim

import (
	"fmt"
	"math"
	"math/bits"
	"reflect"
	"strconv"
	"unsafe"
)

// Hash fingerprints a run's whole state. It finds accidents, not forgeries.
type Hash uint64

// String gives 16 hexadecimal digits.
func (h Hash) String() string { return fmt.Sprintf("%016x", uint64(h)) }

// Hasher fingerprints a game's state, which is plain data: integers, booleans, and structs, arrays
// and slices of them. It takes in every field, so new state cannot be forgotten.
//
// A field that came with a later version of the game's logic says so in a tag, such as since:"2",
// and is left out of the hash of an earlier logic's run. Old replays therefore keep their hashes,
// as long as the older fields keep their order.
type Hasher[State any] struct {
	fields    []field
	quickFrom int
}

// NewHasher studies the State type once. It panics if State holds anything but plain data.
func NewHasher[State any]() Hasher[State] {
	return Hasher[State]{fieldsOf(reflect.TypeFor[State](), 0, 1), math.MaxInt}
}

// QuickFrom gives a Hasher that stirs each number in with less arithmetic, from a version of the
// logic on. That is worth it for a large state, and any one changed number still changes the hash.
func (h Hasher[State]) QuickFrom(logic int) Hasher[State] {
	h.quickFrom = logic
	return h
}

// Sum fingerprints the fields of a state that a version of the logic has.
func (h Hasher[State]) Sum(state *State, logic int) Hash {
	how := method{logic, logic >= h.quickFrom}
	sum := Hash(0).withFields(h.fields, unsafe.Pointer(state), how)
	if how.quick { // A replay keeps only the low half, which must depend on every bit.
		return Hash(mix(uint64(sum)))
	}
	return sum
}

// HashOf fingerprints plain data as a [Hasher] does for logic 1.
//
// Deprecated: Use a Hasher, which knows the later versions too and is faster.
func HashOf(state any) Hash {
	value := reflect.Indirect(reflect.ValueOf(state))
	copied := reflect.New(value.Type())
	copied.Elem().Set(value)
	return Hash(0).withFields(fieldsOf(value.Type(), 0, 1), copied.UnsafePointer(), method{logic: 1})
}

// field is a number or a list, at an offset in the value around it. A run is hashed every second of
// game time, and reading memory by these is three times as fast as asking reflect each time.
type field struct {
	kind   reflect.Kind
	offset uintptr
	since  int
	// A list's elements are each stride bytes long. An array has length of them.
	elements []field
	stride   uintptr
	length   int
}

// fieldsOf flattens the structs in a type into one list.
func fieldsOf(t reflect.Type, offset uintptr, since int) (fields []field) {
	f := field{kind: t.Kind(), offset: offset, since: since}
	switch {
	case f.kind == reflect.Struct:
		for member := range t.Fields() {
			fields = append(fields, fieldsOf(member.Type, offset+member.Offset, max(since, sinceOf(member)))...)
		}
		return fields
	case f.kind == reflect.Array:
		f.length = t.Len()
		fallthrough
	case f.kind == reflect.Slice:
		f.elements, f.stride = fieldsOf(t.Elem(), 0, since), t.Elem().Size()
	case f.kind < reflect.Bool || f.kind > reflect.Uint64:
		panic("sim: state may not hold a " + t.String())
	}
	return []field{f}
}

func sinceOf(member reflect.StructField) int {
	tag, tagged := member.Tag.Lookup("since")
	since, err := strconv.Atoi(tag)
	if tagged && err != nil {
		panic("sim: bad since tag on " + member.Name)
	}
	return since
}

// method is how one run's state is hashed.
type method struct {
	logic int
	quick bool
}

func (h Hash) with(word uint64, quick bool) Hash {
	if quick {
		const half = 32
		return Hash((bits.RotateLeft64(uint64(h), half) + (word + goldenGamma)) * goldenGamma)
	}
	return Hash(mix(uint64(h) + goldenGamma + word))
}

func (h Hash) withFields(fields []field, value unsafe.Pointer, how method) Hash {
	for i := range fields {
		f := &fields[i]
		if f.since > how.logic {
			continue
		}
		var word uint64
		switch at := unsafe.Add(value, f.offset); f.kind {
		case reflect.Bool, reflect.Uint8:
			word = uint64(*(*uint8)(at))
		case reflect.Int:
			word = uint64(*(*int)(at))
		case reflect.Int8:
			word = uint64(*(*int8)(at))
		case reflect.Int16:
			word = uint64(*(*int16)(at))
		case reflect.Int32:
			word = uint64(*(*int32)(at))
		case reflect.Uint:
			word = uint64(*(*uint)(at))
		case reflect.Uint16:
			word = uint64(*(*uint16)(at))
		case reflect.Uint32:
			word = uint64(*(*uint32)(at))
		case reflect.Int64, reflect.Uint64:
			word = *(*uint64)(at)
		case reflect.Array:
			h = h.withList(f, at, f.length, how)
			continue
		case reflect.Slice:
			header := *(*[]byte)(at) // Every slice has this form, and only its start and length are read.
			h = h.withList(f, unsafe.Pointer(unsafe.SliceData(header)), len(header), how)
			continue
		}
		h = h.with(word, how.quick)
	}
	return h
}

func (h Hash) withList(list *field, first unsafe.Pointer, length int, how method) Hash {
	h = h.with(uint64(length), how.quick)
	for i := range uintptr(length) {
		h = h.withFields(list.elements, unsafe.Add(first, i*list.stride), how)
	}
	return h
}
