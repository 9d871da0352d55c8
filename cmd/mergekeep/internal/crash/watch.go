// Package crash turns a stack trace into a report in the data folder.
//
// Go prints a panic in any goroutine, a fatal error or a driver's segmentation fault to the process's
// standard error, and then exits. So Watch hands that stream to a second process, which outlives the
// first, and Collect runs there.
package crash

import (
	"io"
	"os"
	"os/exec"
)

// Watch starts the reporter, a command that calls Collect on its standard input. From then on it gets
// what the runtime and C libraries print, while os.Stderr leads where it did. Lines of slog's text
// format that are written to notes appear only in a report. stop ends the reporter, and waits for it.
func Watch(reporter *exec.Cmd) (notes io.Writer, stop func(), err error) {
	heard, said, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	defer heard.Close()
	reporter.Stdin, reporter.Stderr = heard, os.Stderr
	if err := reporter.Start(); err != nil {
		said.Close()
		return nil, nil, err
	}
	restore, err := divert(said)
	if err != nil {
		said.Close()
		_ = reporter.Wait()
		return nil, nil, err
	}
	return said, func() {
		restore()
		said.Close()
		_ = reporter.Wait() // it has said whatever there was to say
	}, nil
}
