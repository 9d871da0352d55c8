package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

// checkUTF8 names the first line that is in another encoding. A zero byte is how UTF-16 without a byte order mark shows.
func checkUTF8(name string, text []byte) error {
	for i, line := range bytes.Split(text, []byte("\n")) {
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return &Error{File: name, Line: i + 1, Cause: "the file is not UTF-8 text: save it as UTF-8"}
		}
	}
	return nil
}

// syntaxError puts the parser's error in words that say how to mend the line.
func syntaxError(name string, text []byte, err error) error {
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	at, located := errorOffset(text, err)
	if !located {
		return &Error{File: name, Line: 1, Cause: cause}
	}
	if at < len(text) { // The parser names a character such as a curly quote by its first byte.
		char, _ := utf8.DecodeRune(text[at:])
		cause = strings.Replace(cause, fmt.Sprintf("%#U", rune(text[at])), fmt.Sprintf("%#U", char), 1)
		switch {
		case strings.ContainsRune("“”‘’", char):
			cause += `: use straight quotes, "`
		case char == '\r':
			cause = "a line ends in a lone carriage return: save the file with LF or CRLF line ends"
		case char > unicode.MaxASCII && unicode.In(char, unicode.Zs, unicode.Cf):
			cause = fmt.Sprintf("the invisible character %U is not a plain space: delete it, and type the line again", char)
		}
	}
	if strings.Contains(cause, "escape") {
		cause += `: put a Windows path in single quotes, as in 'C:\folder'`
	}
	if word := unquotedText(text, at); word != "" {
		cause = quotingAdvice(word)
	}
	return &Error{File: name, Line: lineAt(text, at), Cause: cause}
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

func errorOffset(text []byte, err error) (offset int, located bool) {
	syntax, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return 0, false
	}
	line, column := syntax.Position()
	for _, earlier := range bytes.SplitAfter(text, []byte("\n"))[:line-1] {
		offset += len(earlier)
	}
	return min(offset+column-1, len(text)), true
}

// bareText matches words, an address or a colour, up to the end of the value.
var bareText = regexp.MustCompile(`^[ \t]*((?:\pL|#[[:xdigit:]]{6}|[/~])(?:[^"'#,\]}\r\n]*[^"'#,\]}\s])?)`)

// unquotedText gives the value at a syntax error if quotes around it would get the parser past it.
func unquotedText(text []byte, at int) string {
	from := bytes.LastIndexAny(text[:at], "=,[\n") + 1
	match := bareText.FindSubmatchIndex(text[from:])
	if match == nil {
		return ""
	}
	start, end := from+match[2], from+match[3]
	quoted := slices.Concat(text[:start], []byte("'"), text[start:end], []byte("'"), text[end:])
	err := toml.Unmarshal(quoted, new(map[string]any))
	// A quoted word is also a key, which fails just after it for want of a value.
	isValue := bytes.ContainsAny(lastSymbol(text[:start]), "=,[")
	if next, located := errorOffset(quoted, err); isValue && (err == nil || located && next > end+len("''")) {
		return string(text[start:end])
	}
	return ""
}

func lastSymbol(text []byte) []byte {
	text = bytes.TrimSpace(text)
	return text[max(len(text)-1, 0):]
}

// shortWord matches what is safe to repeat in a message. Anything longer may be a secret key.
var shortWord = regexp.MustCompile(`^#?[\pL\pN -]{1,16}$`)

func quotingAdvice(word string) string {
	switch lower := strings.ToLower(word); {
	case lower == "true" || lower == "false":
		return fmt.Sprintf("write %s in lower case: %s", word, lower)
	case slices.Contains([]string{"yes", "no", "on", "off"}, lower):
		return fmt.Sprintf("a switch is true or false; if this is text, add quotes: %q", word)
	case shortWord.MatchString(word):
		return fmt.Sprintf("text needs quotes: add quotes, as in %q", word)
	}
	return "text needs quotes: add quotes around the value"
}
