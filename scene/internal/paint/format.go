package paint

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"sync"
)

// written keeps the words that frames have asked for, so that asking again allocates nothing.
var written struct {
	sync.Mutex
	byKey map[string]string
	key   []byte
	// page holds the keys end to end, which makes one allocation of some thousands.
	page strings.Builder
}

const mostWritten, pageBytes = 4096, 32 << 10

// Format is fmt.Sprintf for words that are drawn on every frame. The blanks must be numbers or
// strings, of any named type; they do not escape, so passing them allocates nothing either.
func Format(pattern string, blanks ...any) string {
	written.Lock()
	defer written.Unlock()
	key := written.key[:0]
	key = append(key, pattern...)
	for _, blank := range blanks {
		key = append(key, 0)
		switch value := reflect.ValueOf(blank); {
		case value.CanInt():
			key = strconv.AppendInt(key, value.Int(), 36)
		case value.CanUint():
			key = strconv.AppendUint(key, value.Uint(), 36)
		case value.CanFloat():
			key = strconv.AppendFloat(key, value.Float(), 'b', -1, 64)
		default:
			key = strconv.AppendQuote(key, value.String())
		}
		key = append(key, reflect.TypeOf(blank).Name()...)
	}
	written.key = key
	words, ok := written.byKey[string(key)]
	if !ok {
		copies := make([]any, len(blanks))
		for i, blank := range blanks {
			copies[i] = copyOf(blank)
		}
		words = fmt.Sprintf(pattern, copies...)
		kept := store(key)
		written.byKey[kept] = words
	}
	return words
}

func copyOf(blank any) any {
	from, to := reflect.ValueOf(blank), reflect.New(reflect.TypeOf(blank)).Elem()
	switch {
	case from.CanInt():
		to.SetInt(from.Int())
	case from.CanUint():
		to.SetUint(from.Uint())
	case from.CanFloat():
		to.SetFloat(from.Float())
	case from.Kind() == reflect.String:
		to.SetString(strings.Clone(from.String()))
	default:
		return from.Type().String()
	}
	return to.Interface()
}

// intern gives bytes as a string, which is the same one as last time if it can be.
func intern(text []byte) string {
	written.Lock()
	defer written.Unlock()
	words, ok := written.byKey[string(text)]
	if !ok {
		words = store(text)
		written.byKey[words] = words
	}
	return words
}

// store copies a new key to the page, and makes room for it in the map.
func store(key []byte) string {
	if written.byKey == nil {
		written.byKey = make(map[string]string, mostWritten)
	} else if len(written.byKey) == mostWritten {
		clear(written.byKey)
	}
	page := &written.page
	if page.Cap()-page.Len() < len(key) {
		page.Reset()
		page.Grow(pageBytes)
	}
	page.Write(key)
	return page.String()[page.Len()-len(key):]
}
