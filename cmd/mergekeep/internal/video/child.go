package video

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"
)

// Progress is how far an export in another process has come. It travels as one line of JSON.
type Progress struct {
	// Done runs from 0 to 1.
	Done float64 `json:"done"`
	// SecondsLeft is an estimate, and 0 until there is one.
	SecondsLeft float64 `json:"left_s"`
}

// Follow runs an export in a child process at a low priority, and returns when that has ended and
// cleaned up. The arguments must make it call Serve. It is cancelled when ctx ends or this process does.
func Follow(ctx context.Context, program string, args []string, report func(Progress)) error {
	const patience = 20 * time.Second // for a cancelled child to clean up, before it is killed
	var complaint lastWords
	cmd := exec.CommandContext(ctx, program, args...)
	leash, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	lines, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	cmd.Stderr, cmd.Cancel, cmd.WaitDelay = &complaint, leash.Close, patience
	if err := startInBackground(cmd); err != nil {
		return err
	}
	var progress Progress
	for decoder := json.NewDecoder(lines); decoder.Decode(&progress) == nil; {
		report(progress)
	}
	err = cmd.Wait()
	switch {
	case cmd.ProcessState != nil && cmd.ProcessState.Success(): // even if a cancel came too late
		return nil
	case ctx.Err() != nil:
		return ErrCancelled
	case complaint.String() == "":
		return fmt.Errorf("the export stopped: %w", err)
	}
	return errors.New(strings.TrimPrefix(complaint.String(), "mergekeep: "))
}

// Serve is the child's side of Follow. It calls cancel when in ends, which works on every system
// and needs no living parent, and returns an Options.Progress that writes to out.
func Serve(in io.Reader, out io.Writer, cancel func()) func(done float64) {
	const steps, leastForEstimate = 1000, 0.02
	signal.Ignore(syscall.SIGPIPE) // the parent's death must not cut the cleaning up short
	go func() {
		_, _ = io.Copy(io.Discard, in)
		cancel()
	}()
	began, told, encoder := time.Now(), -1.0, json.NewEncoder(out)
	return func(done float64) {
		progress := Progress{Done: math.Floor(done*steps) / steps}
		if progress.Done == told {
			return
		}
		if told = progress.Done; done >= leastForEstimate {
			progress.SecondsLeft = math.Ceil(time.Since(began).Seconds() * (1 - done) / done)
		}
		if encoder.Encode(progress) != nil {
			cancel()
		}
	}
}
