//go:build unix

package video

import (
	"os/exec"
	"syscall"
)

func hideConsole(*exec.Cmd) {}

// startInBackground lowers a whole process group, since on Linux each thread has a priority of its own.
func startInBackground(cmd *exec.Cmd) error {
	const niceness = 10
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	_ = syscall.Setpriority(syscall.PRIO_PGRP, cmd.Process.Pid, niceness) // it fails if the priority is lower already
	return nil
}
