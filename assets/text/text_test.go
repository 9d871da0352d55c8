package text

import (
	"regexp"
	"slices"
	"testing"
)

func TestLanguagesHaveTheSameKeysAndBlanks(t *testing.T) {
	english, err := Load("en")
	if err != nil {
		t.Fatal(err)
	}
	korean, err := Load("ko")
	if err != nil {
		t.Fatal(err)
	}
	// A translation may reorder its blanks, so only their verbs are compared.
	blank := regexp.MustCompile(`%(?:\[\d\])?[+0-9.]*([a-z%])`)
	verbs := func(format string) []string {
		var found []string
		for _, match := range blank.FindAllStringSubmatch(format, -1) {
			found = append(found, match[1])
		}
		slices.Sort(found)
		return found
	}
	for key, words := range english {
		if translated, ok := korean[key]; !ok {
			t.Errorf("%s has no Korean", key)
		} else if !slices.Equal(verbs(words), verbs(translated)) {
			t.Errorf("%s: %q and %q have different blanks", key, words, translated)
		}
	}
	for key := range korean {
		if _, ok := english[key]; !ok {
			t.Errorf("%s has no English", key)
		}
	}
}
