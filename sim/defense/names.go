package defense

import (
	"fmt"
	"slices"
	"strings"
)

// parseName reads an enum's value from its place in a list of names. An empty name stands for
// the lack of a value.
func parseName[T ~uint8](into *T, what string, names []string, text []byte) error {
	i := slices.Index(names, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("unknown %s %q: use one of %s", what, text, strings.TrimPrefix(strings.Join(names, ", "), ", "))
	}
	*into = T(i)
	return nil
}
