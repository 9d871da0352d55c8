// Package text holds every word that the game shows, in each language. A file such as en/reveal.toml
// gives the keys that start with "reveal.".
package text

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"mergekeep/assets/tomlfile"
)

//go:embed en ko
var files embed.FS

// Catalog maps keys to words in one language. Some are formats for fmt.Sprintf.
type Catalog map[string]string

// Load reads the catalog of "en" or "ko".
func Load(language string) (Catalog, error) {
	entries, err := fs.ReadDir(files, language)
	if err != nil {
		return nil, fmt.Errorf("no text in the language %q: use en or ko", language)
	}
	catalog := Catalog{}
	for _, entry := range entries {
		if err := catalog.add(path.Join(language, entry.Name())); err != nil {
			return nil, err
		}
	}
	return catalog, nil
}

func (c Catalog) add(name string) error {
	data, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	file, err := tomlfile.Parse(name, data)
	if err != nil {
		return err
	}
	var words map[string]string
	if err := file.Decode(&words); err != nil {
		return err
	}
	prefix := strings.TrimSuffix(path.Base(name), "toml")
	for key, word := range words {
		c[prefix+key] = word
	}
	return nil
}
