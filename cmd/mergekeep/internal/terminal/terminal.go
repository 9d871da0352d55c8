// Package terminal keeps file names and other outside text from driving the user's terminal.
// Everything that a command prints passes through [Safe], so no command has to remember to.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape spells out each character that could move the cursor, start an escape sequence or turn the
// text's direction, as in \u001b. That is JSON's own spelling, so JSON keeps its meaning. Tabs and
// line endings stay.
func Escape(text string) string {
	var safe strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&safe, `\x%02x`, text[0])
		case r == '\n', r == '\t', strings.HasPrefix(text, "\r\n"), !unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
			safe.WriteRune(r)
		default:
			fmt.Fprintf(&safe, `\u%04x`, r)
		}
		text = text[size:]
	}
	return safe.String()
}

// OneLine spells out the line feeds of any of the names that a message repeats, so that a file's name
// cannot pass for a line of the program's own.
func OneLine(message string, names []string) string {
	for _, name := range names {
		if strings.Contains(name, "\n") {
			message = strings.ReplaceAll(message, name, strings.ReplaceAll(name, "\n", `\u000a`))
		}
	}
	return message
}

// Safe escapes what is written to w. Each write must hold whole characters.
func Safe(w io.Writer) io.Writer { return safeWriter{w} }

type safeWriter struct{ to io.Writer }

func (w safeWriter) Write(text []byte) (int, error) {
	if _, err := io.WriteString(w.to, Escape(string(text))); err != nil {
		return 0, err
	}
	return len(text), nil
}

// Stderr is standard error, made Safe.
func Stderr() io.Writer { return Safe(os.Stderr) }

// Warn prints a line on standard error, after the program's name. It spaces its words as fmt.Println does.
func Warn(words ...any) { fmt.Fprint(Stderr(), "mergekeep: "+fmt.Sprintln(words...)) }
