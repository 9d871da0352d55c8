package lore

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"mergekeep/sim"
)

// figures are the numbers that a text may name. The unused ones have no name.
type figures [13]struct {
	name  string
	value sim.Decimal
}

// A blank is {name}, which shows that figure, or {name|one|many}, which shows the word that agrees with it.
var blank = regexp.MustCompile(`\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}`)

type question struct {
	pattern string
	with    figures
}

var filled, titles = memo[question]{}, memo[string]{}

// fill puts figures into a text's blanks. A blank that names no figure stays as it is.
func fill(pattern string, with figures) string {
	return filled.get(question{pattern, with}, func(q question) string {
		return blank.ReplaceAllStringFunc(q.pattern, func(found string) string {
			parts := blank.FindStringSubmatch(found)
			for _, figure := range q.with {
				switch {
				case figure.name != parts[1]:
				case figure.name == "signed" && figure.value >= 0:
					return "+" + figure.value.String()
				case parts[3] == "":
					return figure.value.String()
				case figure.value == sim.One:
					return parts[2]
				default:
					return parts[3]
				}
			}
			return found
		})
	})
}

// titled makes a name of an id: "lucky_coin" becomes "Lucky Coin".
func titled(id string) string {
	return titles.get(id, func(id string) string {
		return cases.Title(language.English).String(strings.ReplaceAll(id, "_", " "))
	})
}

// memo keeps words that were costly to make, since frames ask for the same ones again and again.
type memo[K comparable] struct {
	sync.Mutex
	words map[K]string
}

func (m *memo[K]) get(key K, write func(K) string) string {
	const most = 1024
	m.Lock()
	defer m.Unlock()
	words, ok := m.words[key]
	if !ok {
		if m.words == nil || len(m.words) == most {
			m.words = map[K]string{}
		}
		words = write(key)
		m.words[key] = words
	}
	return words
}
