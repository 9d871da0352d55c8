package desktop

import (
	"context"
	"strings"
)

// locale is the first of a list that prints as ("ko-KR", en), over several lines.
func locale(ctx context.Context) string {
	first, _, _ := strings.Cut(<-ask(ctx, "defaults", "read", "-g", "AppleLanguages"), ",")
	return strings.Trim(first, "()\" \n")
}

// reducedMotion reads the preference behind accessibilityDisplayShouldReduceMotion.
func reducedMotion(ctx context.Context) bool {
	return <-ask(ctx, "defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
}
