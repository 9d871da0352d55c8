package video

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
)

var installFFmpeg = map[string]string{"windows": "winget install Gyan.FFmpeg", "darwin": "brew install ffmpeg"}

func findFFmpeg() (string, error) {
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		return "", fmt.Errorf("this format needs ffmpeg, which is not on the PATH: install it (%s), or write .png, .wav or numbered PNGs, which need none",
			cmp.Or(installFFmpeg[runtime.GOOS], "sudo apt install ffmpeg, or your system's equivalent"))
	}
	return path, nil
}

// command is ffmpeg in the work folder. No argument holds a space or anything that the user typed,
// so they are given as one line. Without -xerror, ffmpeg 5 exits with 0 when its last writes fail.
func (j *job) command(ctx context.Context, args string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, j.ffmpeg, strings.Fields("-v error -xerror -nostdin -y "+args)...)
	cmd.Dir, cmd.Stderr = j.work, new(lastWords)
	hideConsole(cmd)
	return cmd
}

// wait gives the end of a command, in ffmpeg's own words if it failed.
func wait(cmd *exec.Cmd) error {
	if err := cmd.Wait(); err != nil {
		return fmt.Errorf("ffmpeg failed (%w): %s", err, cmd.Stderr)
	}
	return nil
}

// lastWords keeps the end of what a process says.
type lastWords struct{ text []byte }

func (w *lastWords) Write(p []byte) (int, error) {
	const most = 2000
	w.text = append(w.text, p...)
	w.text = w.text[max(len(w.text)-most, 0):]
	return len(p), nil
}

func (w *lastWords) String() string { return strings.TrimSpace(string(w.text)) }

// encode draws the frames into ffmpeg's first input, upside down, and so takes the progress up to a share.
func (j *job) encode(ctx context.Context, draw Draw, upTo float64, args string) error {
	layout := "rgb0"
	if j.Alpha {
		layout = "rgba"
	}
	cmd := j.command(ctx, fmt.Sprintf("-f rawvideo -pix_fmt %s -s %dx%d -framerate %d -i pipe:0 %s", layout, j.Width, j.Height, j.FPS, args))
	pipe, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	streamErr := j.stream(ctx, draw, upTo, 1, func(_ int, pixels []byte) error {
		_, err := pipe.Write(pixels)
		return err
	})
	closeErr := pipe.Close()
	return cmp.Or(wait(cmd), streamErr, closeErr) // ffmpeg knows why a pipe broke
}

// convert runs ffmpeg from file to file. No one knows how many such passes will follow, so each
// takes the progress a third of the rest of the way.
func (j *job) convert(ctx context.Context, args string) error {
	cmd := j.command(ctx, "-progress pipe:1 "+args)
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	from := j.done
	for lines := bufio.NewScanner(pipe); lines.Scan(); {
		if count, ok := strings.CutPrefix(lines.Text(), "frame="); ok {
			frames, _ := strconv.Atoi(count)
			j.advance(from, from+(1-from)/3, float64(frames)/float64(j.frames))
		}
	}
	return wait(cmd)
}
