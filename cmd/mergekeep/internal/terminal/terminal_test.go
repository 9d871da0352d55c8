package terminal

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		"C:\\내 판\t\ufffd\r\n":    "C:\\내 판\t\ufffd\r\n",
		"a\x1b]0;title\x07\rok":  `a\u001b]0;title\u0007\u000dok`,
		"\u009b2J\x9b\x7f\u202e": `\u009b2J\x9b\u007f\u202e`,
	} {
		if got := Escape(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestAnyBytesComeOutAsPlainText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		got := strings.NewReplacer("\r\n", "", "\n", "", "\t", "").Replace(Escape(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))))
		if !utf8.ValidString(got) || strings.ContainsFunc(got, unicode.IsControl) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestJSONKeepsItsMeaning(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sent := rapid.StringOf(rapid.RuneFrom([]rune("\\\"a한"), unicode.Cc, unicode.Bidi_Control, unicode.Zl)).Draw(t, "text")
		var printed bytes.Buffer
		var read string
		if err := json.NewEncoder(Safe(&printed)).Encode(sent); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(printed.Bytes(), &read); err != nil || read != sent {
			t.Fatalf("%q came back as %q, %v", sent, read, err)
		}
	})
}
