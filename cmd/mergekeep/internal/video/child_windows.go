package video

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// hideConsole keeps a console program from opening a window. Each one needs it: the game has no console to hand down.
func hideConsole(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}

// startInBackground gives the child a low priority, which ffmpeg inherits.
func startInBackground(cmd *exec.Cmd) error {
	hideConsole(cmd)
	cmd.SysProcAttr.CreationFlags |= windows.BELOW_NORMAL_PRIORITY_CLASS
	return cmd.Start()
}
