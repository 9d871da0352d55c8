package desktop

import (
	"os"

	"golang.org/x/sys/windows"

	"mergekeep/cmd/mergekeep/internal/terminal"
)

// JoinConsole lets a program that was linked to open no console print to the one that it was started
// from. A stream that is redirected stays so.
func JoinConsole() {
	const parentProcess = ^uint32(0)
	// Asked first, since attaching opens handles, and one might take the number of a stream that is not ours.
	hasOut, hasErr := leadsSomewhere(os.Stdout), leadsSomewhere(os.Stderr)
	if hasOut && hasErr {
		return
	}
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parentProcess)); attached == 0 {
		return
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if !hasOut {
		os.Stdout = console
	}
	if !hasErr {
		os.Stderr = console
	}
}

func leadsSomewhere(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// Alert tells the player why the program has stopped: in a message box, if it was double-clicked.
func Alert(words string) {
	if leadsSomewhere(os.Stderr) {
		terminal.Warn(words)
	} else if text, err := windows.UTF16PtrFromString(words); err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Mergekeep"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	}
}
