package paint

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestFormatAgreesWithSprintfHoweverOftenItIsAsked(t *testing.T) {
	anyBlank := rapid.OneOf(
		rapid.IntRange(0, 40).AsAny(), rapid.Uint8().AsAny(), rapid.Float32().AsAny(), rapid.StringMatching("[1a\x00\"가]{0,2}").AsAny(),
		rapid.Map(rapid.IntRange(1, 12), func(n int) any { return time.Month(n) }),
	)
	rapid.Check(t, func(t *rapid.T) {
		for _, blanks := range rapid.SliceOfN(rapid.SliceOfN(anyBlank, 2, 2), 60, 60).Draw(t, "blanks") {
			if got, want := Format("%v|%v", blanks...), fmt.Sprintf("%v|%v", blanks...); got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
		}
	})
}

func TestWordsOutliveTheirPage(t *testing.T) {
	first := Short(12_345)
	for n := range int64(3 * mostWritten) {
		Whole(n * 1_000_003)
	}
	if first != "12.3K" {
		t.Errorf("the first words are now %q", first)
	}
}
