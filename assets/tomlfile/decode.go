package tomlfile

import (
	"cmp"
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Decode stores the file in the struct that into points to, and reports the
// first fault. Keys that the file leaves out keep their values, so fill the
// struct with defaults first. A list replaces the old one; its tables have no
// defaults and must give every key that is not tagged omitempty.
//
// A field's key is its toml tag, or its name in lower case. A tag such as
// range:"0,1.5" bounds a number, or each number of a list or map, and
// choices:"low,high" lists what a string may be, in any case. A type with
// UnmarshalText gets a string or number as text, so decimals can be exact;
// if it refuses a string, it is offered that in lower case.
func (f *File) Decode(into any) error {
	return f.store(place{target: reflect.ValueOf(into).Elem()}, f.root)
}

// DecodeEach is Decode that goes on past a faulty key, which keeps its old value. It gives every fault, each an *Error.
func (f *File) DecodeEach(into any) (faults []error) {
	err := f.store(place{target: reflect.ValueOf(into).Elem(), faults: &faults}, f.root)
	if err != nil {
		faults = append(faults, err)
	}
	return faults
}

// place is where one value of the file belongs.
type place struct {
	target reflect.Value
	key    string
	tag    reflect.StructTag
	inList bool
	faults *[]error // nil if the first fault ends the decoding
}

func (p place) bounds() string { return p.tag.Get("range") }

// unlessCollected gives back the fault of a table's key, unless faults are being collected.
func (p place) unlessCollected(err error) error {
	if err == nil || p.faults == nil {
		return err
	}
	*p.faults = append(*p.faults, err)
	return nil
}

func (f *File) store(p place, value any) error {
	if text, ok := p.target.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return f.storeText(p, text, value)
	}
	switch p.target.Kind() {
	case reflect.Pointer:
		if p.target.IsNil() {
			p.target.Set(reflect.New(p.target.Type().Elem()))
		}
		p.target = p.target.Elem()
		return f.store(p, value)
	case reflect.Struct, reflect.Map:
		table, ok := value.(map[string]any)
		switch {
		case !ok:
			return f.mismatch(p, "a table", value)
		case p.target.Kind() == reflect.Map:
			return f.storeMap(p, table)
		}
		return f.storeStruct(p, table)
	case reflect.Slice, reflect.Array:
		return f.storeList(p, value)
	}
	return f.storeScalar(p, value)
}

func (f *File) storeStruct(p place, table map[string]any) error {
	fields := map[string]reflect.StructField{}
	var known, required []string
	for _, field := range reflect.VisibleFields(p.target.Type()) {
		name, option, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if !field.IsExported() || field.Anonymous || name == "-" {
			continue
		}
		name = cmp.Or(name, strings.ToLower(field.Name))
		fields[name], known = field, append(known, name)
		if p.inList && option != "omitempty" {
			required = append(required, name)
		}
	}
	for _, name := range f.inFileOrder(p.key, table) {
		var err error
		if field, ok := fields[name]; ok {
			err = f.store(place{p.target.FieldByIndex(field.Index), child(p.key, name), field.Tag, p.inList, p.faults}, table[name])
		} else {
			err = f.Errorf(child(p.key, name), "unknown key; the keys here are %s", strings.Join(known, ", "))
		}
		if err := p.unlessCollected(err); err != nil {
			return err
		}
	}
	for _, name := range required {
		if table[name] == nil {
			return f.Errorf(child(p.key, name), "is missing")
		}
	}
	return nil
}

func (f *File) storeMap(p place, table map[string]any) error {
	if p.target.IsNil() {
		p.target.Set(reflect.MakeMap(p.target.Type()))
	}
	for _, name := range f.inFileOrder(p.key, table) {
		if err := p.unlessCollected(f.storeEntry(p, name, table[name])); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) storeEntry(p place, name string, value any) error {
	mapType := p.target.Type()
	key, element := reflect.New(mapType.Key()).Elem(), reflect.New(mapType.Elem()).Elem()
	if err := f.store(place{target: key, key: child(p.key, name)}, name); err != nil {
		return err
	}
	if old := p.target.MapIndex(key); old.IsValid() {
		element.Set(old)
	}
	if err := f.store(place{element, child(p.key, name), p.tag, p.inList, p.faults}, value); err != nil {
		return err
	}
	p.target.SetMapIndex(key, element)
	return nil
}

// storeList changes the target only if every element is sound.
func (f *File) storeList(p place, value any) error {
	list, ok := value.([]any)
	stored := reflect.New(p.target.Type()).Elem()
	switch {
	case !ok:
		return f.mismatch(p, "a list in [ ]", value)
	case p.target.Kind() == reflect.Slice:
		stored.Set(reflect.MakeSlice(p.target.Type(), len(list), len(list)))
	case p.target.Len() != len(list):
		return f.Errorf(p.key, "needs %d values, not %d", p.target.Len(), len(list))
	default:
		stored.Set(p.target)
	}
	for i, element := range list {
		if err := f.store(place{target: stored.Index(i), key: entry(p.key, i), tag: p.tag, inList: true}, element); err != nil {
			return err
		}
	}
	p.target.Set(stored)
	return nil
}

func (f *File) inFileOrder(path string, table map[string]any) []string {
	return slices.SortedFunc(maps.Keys(table), func(a, b string) int {
		return cmp.Compare(f.offsets[child(path, a)], f.offsets[child(path, b)])
	})
}

func (f *File) mismatch(p place, want string, value any) error {
	got := fmt.Sprint(value)
	switch value := value.(type) {
	case string:
		got = "the text " + strconv.Quote(value)
	case []any:
		got = "a list"
	case map[string]any:
		got = "a table"
	}
	return f.Errorf(p.key, "must be %s, not %s", want, got)
}
