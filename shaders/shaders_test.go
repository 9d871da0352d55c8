package shaders

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestIncludesKeepLineNumbersTrue(t *testing.T) {
	files := fstest.MapFS{
		"a.fs":   {Data: []byte("#version 330\n#include \"b.glsl\"\nmain")},
		"b.glsl": {Data: []byte("first\n  #include \"c.glsl\"\nthird")},
		"c.glsl": {Data: []byte("inner")},
	}
	const want = "#version 330\n#line 1 1\nfirst\n#line 1 2\ninner\n#line 3 1\nthird\n#line 3 0\nmain\n"
	if got, err := Source(files, "a.fs"); got != want || err != nil {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}

func TestABadIncludeNamesItsLine(t *testing.T) {
	files := fstest.MapFS{
		"loop.fs":   {Data: []byte("\n#include \"loop.glsl\"")},
		"loop.glsl": {Data: []byte("\n\n#include \"loop.fs\"")},
		"lost.fs":   {Data: []byte("#include \"none.glsl\"")},
	}
	for name, want := range map[string]string{"loop.fs": "loop.glsl:3: loop.fs includes itself", "lost.fs": "lost.fs:1: open none.glsl"} {
		if _, err := Source(files, name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}
