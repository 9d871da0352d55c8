//go:build !windows

package desktop

import (
	"context"
	"os/exec"
	"strings"
	"time"
)

// ask starts a program, and delivers what it printed, or "" if it fails or runs out of time.
func ask(ctx context.Context, program string, args ...string) <-chan string {
	answer := make(chan string, 1)
	go func() {
		command := exec.CommandContext(ctx, program, args...)
		command.WaitDelay = 20 * time.Millisecond // a child of the program may hold its output open
		output, err := command.Output()
		if err != nil {
			output = nil
		}
		answer <- strings.TrimSpace(string(output))
	}()
	return answer
}
