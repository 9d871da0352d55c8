// Package tomlfile reads the TOML files that people edit, strictly: an unknown
// key, a value of the wrong type or one out of range is an error of the form
// "file:line: key: cause".
package tomlfile

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the largest file that is read, in bytes.
const MaxSize = 256 << 10

// File is a parsed TOML document that remembers where each key stood.
type File struct {
	name    string
	text    []byte
	root    map[string]any
	offsets map[string]int
}

// Error is a fault at one place in a file.
type Error struct {
	File  string
	Line  int    // from 1
	Key   string // such as "waves.table[2].swarm"; empty for a fault of syntax
	Cause string
}

func (e *Error) Error() string {
	if e.Key == "" {
		return fmt.Sprintf("%s:%d: %s", e.File, e.Line, printable(e.Cause))
	}
	return fmt.Sprintf("%s:%d: %s: %s", e.File, e.Line, printable(e.Key), printable(e.Cause))
}

// Read parses the file at path. A missing file gives an error that matches fs.ErrNotExist.
func Read(path string) (*File, error) {
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	data, err := io.ReadAll(io.LimitReader(source, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse parses data, which may have CRLF line ends. It must be UTF-8, unless a byte
// order mark says that it is UTF-16. Errors call the file name.
func Parse(name string, data []byte) (*File, error) {
	if len(data) > MaxSize {
		return nil, fmt.Errorf("%s: larger than the limit of %d KiB", name, MaxSize>>10)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if err := checkUTF8(name, text); err != nil {
		return nil, err
	}
	f := &File{name: name, text: text}
	if err := toml.Unmarshal(text, &f.root); err != nil {
		return nil, syntaxError(name, text, err)
	}
	f.offsets = keyOffsets(text)
	return f, nil
}

// Top gives the value of a top-level key, such as a version that decides how
// to read the rest: a string, int64, float64 or bool, or nil if it is absent.
func (f *File) Top(key string) any { return f.root[key] }

// Errorf reports a fault in a key's value, for checks that a range tag cannot
// make. Keys are dotted, and list entries count from 1: "waves.table[2].swarm".
// If the file lacks the key, the line is that of the nearest table around it.
func (f *File) Errorf(key, format string, args ...any) error {
	offset := 0
	for path := key; path != ""; path = path[:max(0, strings.LastIndexAny(path, ".["))] {
		if at, ok := f.offsets[path]; ok {
			offset = at
			break
		}
	}
	return &Error{File: f.name, Line: lineAt(f.text, offset), Key: key, Cause: fmt.Sprintf(format, args...)}
}

// printable escapes control characters, so that a file cannot drive a terminal.
func printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		return strconv.QuoteToGraphic(text)
	}
	return text
}
