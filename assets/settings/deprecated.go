package settings

import "mergekeep/cmd/mergekeep/tomledit"

// Update returns a settings file with the changes from before to after made in it. A faulty file or
// a value out of range is an error.
//
// Deprecated: Use [tomledit.Update] with [Parse].
func Update(name string, text []byte, before, after Settings) ([]byte, error) {
	return tomledit.Update(name, text, before, after, Parse)
}
