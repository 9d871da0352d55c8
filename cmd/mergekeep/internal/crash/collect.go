package crash

import (
	"bufio"
	"io"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"strings"
	"syscall"
)

// Every trace has such a line, whatever caused it.
var goroutineHeading = regexp.MustCompile(`(?m)^goroutine \d+ .*\[.+\]:$`)

// Collect reads until the watched process has ended. If it crashed, this gives its notes and the
// trace. If not, it gives "", and passes on whatever the libraries printed.
func Collect(watched io.Reader, chatter io.Writer) (account string) {
	// A terminal signals both processes, and this one must be the last to go.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)

	notes, printed := excerpt{first: 10, last: 40}, excerpt{first: 100, last: 5000}
	lines := bufio.NewReader(watched)
	for {
		line, err := lines.ReadString('\n')
		if strings.HasPrefix(line, "time=") {
			notes.add(line)
		} else {
			printed.add(line)
		}
		if err != nil {
			break
		}
	}
	if text := printed.String(); goroutineHeading.MatchString(text) {
		return notes.String() + "\n" + text
	}
	_, _ = io.WriteString(chatter, printed.String())
	return ""
}

// excerpt keeps the first and the last lines of a stream that may go on for hours.
type excerpt struct {
	first, last int
	lines       []string
}

func (e *excerpt) add(line string) {
	if len(e.lines) == e.first+e.last {
		e.lines = slices.Delete(e.lines, e.first, e.first+1)
	}
	e.lines = append(e.lines, line)
}

func (e *excerpt) String() string { return strings.Join(e.lines, "") }
