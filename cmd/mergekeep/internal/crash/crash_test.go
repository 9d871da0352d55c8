package crash

import (
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// victims are the ways in which the test binary ends when it stands in for the game.
var victims = map[string]func(){
	"main":       func() { panic("the castle fell over") },
	"background": func() { go func() { var towers []int; _ = towers[3] }(); time.Sleep(time.Hour) },
	"fatal":      func() { new(sync.Mutex).Unlock() },
	"clean":      func() { println("a library's warning") },
}

func self(role, dir string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], dir)
	cmd.Env = append(os.Environ(), "CRASH_TEST_ROLE="+role)
	return cmd
}

func TestMain(m *testing.M) {
	switch role := os.Getenv("CRASH_TEST_ROLE"); role {
	case "":
		m.Run()
	case "reporter":
		if account := Collect(os.Stdin, os.Stderr); account != "" {
			path, err := In(os.Args[1]).Write(account, time.Now())
			fmt.Fprintln(os.Stderr, path, err)
		}
	default:
		notes, stop, err := Watch(self("reporter", os.Args[1]))
		if err != nil {
			panic(err)
		}
		log := slog.New(slog.NewTextHandler(notes, nil))
		log.Info("window", "renderer", "Etch 3000")
		for i := range 1000 {
			log.Info("screen", "n", i)
		}
		fmt.Fprintln(os.Stderr, "playing")
		victims[role]()
		stop()
	}
}

func TestEveryKindOfCrashGivesAReportAndNoTrace(t *testing.T) {
	for role, cause := range map[string]string{"main": "panic: the castle fell over", "background": "index out of range [3]", "fatal": "unlock of unlocked mutex"} {
		dir := filepath.Join(t.TempDir(), "내 게임")
		said, err := self(role, dir).CombinedOutput()
		path := In(dir).TakeUnseen()
		if want := "playing\n" + path + " <nil>\n"; err == nil || string(said) != want {
			t.Errorf("%s: it ended with %v, and said %q, want %q", role, err, said, want)
		}
		report, _ := os.ReadFile(path)
		for _, want := range []string{cause, "crash_test.go:", `renderer="Etch 3000"`, "n=999"} {
			if !strings.Contains(string(report), want) {
				t.Errorf("%s: the report lacks %q:\n%s", role, want, report)
			}
		}
		if strings.Contains(string(report), "n=500") || In(dir).TakeUnseen() != "" {
			t.Errorf("%s: the report keeps every note, or is mentioned twice", role)
		}
	}
}

func TestACleanEndLeavesNothingAndLosesNoWarning(t *testing.T) {
	dir := t.TempDir()
	said, err := self("clean", dir).CombinedOutput()
	if left, _ := os.ReadDir(dir); err != nil || string(said) != "playing\na library's warning\n" || len(left) > 0 {
		t.Errorf("it ended with %v, said %q and left %v", err, said, left)
	}
}

func TestOnlyTheNewestTwentyReportsAreKept(t *testing.T) {
	folder := In(t.TempDir())
	for day := 1; day <= 25; day++ {
		if _, err := folder.Write("trace", time.Date(2026, 3, day, 0, 0, 0, 0, time.UTC)); err != nil {
			t.Fatal(err)
		}
	}
	kept, _ := filepath.Glob(folder.path("*.txt"))
	if len(kept) != 20 || !strings.Contains(kept[0], "2026-03-06") || folder.TakeUnseen() != kept[19] {
		t.Errorf("the folder holds %v", kept)
	}
}
