package video

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// startInBackground gives the child a low priority and a hidden console, which ffmpeg inherits.
func startInBackground(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.BELOW_NORMAL_PRIORITY_CLASS | windows.CREATE_NO_WINDOW}
	return cmd.Start()
}
