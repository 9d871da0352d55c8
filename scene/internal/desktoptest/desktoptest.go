//go:build linux

// Package desktoptest gives a test an X11 desktop of its own: a server, and if it likes a window
// manager and a Korean input method. Everything is stopped when the test ends.
package desktoptest

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Patience is how long to wait for what must happen. Only a test that fails waits that long.
const Patience = 3 * time.Minute

// Display starts an X server, and points DISPLAY at it.
func Display(t *testing.T, width, height int) {
	t.Helper()
	// -r turns key repeat off, or a slow machine would type a letter twice.
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-r", "-nolisten", "tcp", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, server)
	number, err := bufio.NewReader(out).ReadString('\n') // written once the server is ready
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	t.Setenv("XMODIFIERS", "@im=none")
}

// need skips the test if a program is missing, except in CI, where it fails when it comes to use it.
func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
		t.Skipf("%s is not installed", program)
	}
}

func start(t *testing.T, program *exec.Cmd) {
	t.Helper()
	need(t, program.Args[0])
	if err := program.Start(); err != nil {
		t.Fatalf("%v: `make test` installs it", err)
	}
	t.Cleanup(func() {
		_ = program.Process.Signal(syscall.SIGTERM)
		_ = program.Wait()
	})
}

// Run runs a command line that has no quotes in it, and returns what it printed.
func Run(t *testing.T, format string, blanks ...any) string {
	t.Helper()
	words := strings.Fields(fmt.Sprintf(format, blanks...))
	out, err := exec.Command(words[0], words[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", words, err, out)
	}
	return strings.TrimSpace(string(out))
}

// Await asks again and again until something is so.
func Await(t *testing.T, what string, so func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !so(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// TaskBar is how much of the desktop's bottom the window manager keeps out of the work area.
const TaskBar = 40

// WindowManager starts Openbox. Calling crash kills it before it can tidy up.
func WindowManager(t *testing.T) (crash func()) {
	t.Helper()
	home := t.TempDir()
	config, ready := filepath.Join(home, "rc.xml"), filepath.Join(home, "ready")
	write(t, config, fmt.Sprintf(`<openbox_config xmlns="http://openbox.org/3.4/rc">
		<margins><bottom>%d</bottom></margins><theme><animateIconify>no</animateIconify></theme></openbox_config>`, TaskBar))
	openbox := exec.Command("openbox", "--sm-disable", "--config-file", config, "--startup", "touch '"+ready+"'")
	openbox.Env = append(os.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home)
	start(t, openbox)
	Await(t, "openbox", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
	return func() {
		_ = openbox.Process.Kill()
		_ = openbox.Wait()
	}
}

// ObedientWindowManager starts IceWM, which puts a fullscreen window on the monitor that it asks
// for. Openbox takes the one that the window is on, and so would hide a wrong request.
func ObedientWindowManager(t *testing.T) {
	t.Helper()
	home := t.TempDir()
	write(t, filepath.Join(home, "preferences"), "ShowTaskBar=0\n")
	icewm := exec.Command("icewm")
	icewm.Env = append(os.Environ(), "HOME="+home, "ICEWM_PRIVCFG="+home)
	start(t, icewm)
	Await(t, "icewm", func() bool { return strings.Contains(Run(t, "xprop -root _NET_CURRENT_DESKTOP"), "=") })
}

// Scale sets the desktop's scale, for the windows that open afterwards.
func Scale(t *testing.T, percent int) {
	t.Helper()
	Run(t, "xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:%d", 96*percent/100)
}

// TwoMonitors divides the display into two monitors of one size, side by side. Call it before WindowManager.
func TwoMonitors(t *testing.T, width, height int) {
	t.Helper()
	Run(t, "xrandr --setmonitor *left %d/300x%d/200+0+0 screen", width, height)
	Run(t, "xrandr --setmonitor right %d/300x%d/200+%d+0 none", width, height, width)
}

// OtherProgram opens a small window, and returns its id.
func OtherProgram(t *testing.T) string {
	t.Helper()
	start(t, exec.Command("xev", "-name", "Other", "-geometry", "100x100+20+40"))
	return Find(t, "Other")
}

// Find waits for a window to show, and returns its id.
func Find(t *testing.T, title string) (id string) {
	t.Helper()
	Await(t, "the window "+title, func() bool {
		out, _ := exec.Command("xdotool", "search", "--onlyvisible", "--name", "^"+title+"$").Output()
		id = strings.TrimSpace(string(out))
		return id != ""
	})
	return id
}

// Bounds is where a window's drawable area lies on the desktop.
func Bounds(t *testing.T, id string) image.Rectangle {
	t.Helper()
	var at, size image.Point
	_, info, _ := strings.Cut(strings.Join(strings.Fields(Run(t, "xwininfo -id %s", id)), " "), "Absolute ")
	const format = "upper-left X: %d Absolute upper-left Y: %d Relative upper-left X: %d Relative upper-left Y: %d Width: %d Height: %d"
	if _, err := fmt.Sscanf(info, format, &at.X, &at.Y, new(int), new(int), &size.X, &size.Y); err != nil {
		t.Fatalf("xwininfo printed %q: %v", info, err)
	}
	return image.Rectangle{Min: at, Max: at.Add(size)}
}

// KoreanInput starts the input method nabi in its Hangul mode, for the windows that open afterwards.
func KoreanInput(t *testing.T) {
	t.Helper()
	need(t, "nabi")
	home := t.TempDir()
	Run(t, "localedef -i ko_KR -f UTF-8 %s", filepath.Join(home, "ko_KR.UTF-8"))
	write(t, filepath.Join(home, ".nabi", "config"), "default_input_mode=compose\ndynamic_event_flow=false\nhangul_keyboard=2\n")
	t.Setenv("LOCPATH", home)
	t.Setenv("LC_ALL", "ko_KR.UTF-8")
	t.Setenv("XMODIFIERS", "@im=nabi")
	nabi := exec.Command("nabi")
	nabi.Env = append(os.Environ(), "HOME="+home, "NO_AT_BRIDGE=1")
	start(t, nabi)
	Await(t, "nabi", func() bool { return strings.Contains(Run(t, "xprop -root XIM_SERVERS"), "nabi") })
}
