package video

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"runtime"
	"strings"
)

// encoder is one of ffmpeg's, and the options that it always gets.
type encoder struct {
	name, options string
	// For pictures: best keeps up with the drawing and shows no loss. thrifty takes longer, for when bits are short.
	best, thrifty string
}

// A trial encodes one blank picture, or an instant of silence.
const (
	trialPicture = "-f rawvideo -pix_fmt yuv420p -s 64x64 -i pipe:0 -c:v"
	trialSound   = "-f s16le -ar 48000 -ac 2 -i pipe:0 -c:a"
	trialBytes   = 64 * 64 * 3 / 2
)

// chooseEncoders runs before any time is spent on drawing.
func (c codec) chooseEncoders(ctx context.Context, j *job) (err error) {
	if j.video, err = j.firstWorking(ctx, trialPicture, c.video); err == nil && j.source.Sound != nil {
		j.audio, err = j.firstWorking(ctx, trialSound, c.audio)
	}
	return err
}

// firstWorking tries each encoder, because ffmpeg's own list cannot be trusted: Fedora's names
// libopenh264 even when the library behind it is an empty stand-in.
func (j *job) firstWorking(ctx context.Context, trial string, encoders []encoder) (encoder, error) {
	var names []string
	var fault error
	for _, e := range encoders {
		cmd := j.command(ctx, fmt.Sprintf("%s %s %s -f null -", trial, e.name, e.options))
		cmd.Stdin = bytes.NewReader(make([]byte, trialBytes))
		if err := cmd.Start(); err != nil {
			return e, err
		}
		if fault = wait(cmd); fault == nil {
			return e, nil
		}
		names = append(names, e.name)
	}
	remedy := cmp.Or(installFFmpeg[runtime.GOOS], "sudo apt install ffmpeg; on Fedora, sudo dnf install ffmpeg-free openh264")
	return encoder{}, fmt.Errorf("%s has no working %s encoder: install a fuller one (%s), or choose another format; %w",
		j.ffmpeg, strings.Join(names, " or "), remedy, fault)
}
