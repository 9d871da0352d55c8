package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"
	"github.com/natefinch/atomic"
)

// destination is where a picture or a clip goes.
type destination struct {
	Output verbatim `short:"o" required:"" help:"What to write. Its ending picks the format: .mp4, .webm, .mov, .gif, .wav, .png, or / for numbered PNGs." placeholder:"OUT"`
	Force  bool     `help:"Overwrite what is there."`
}

// verbatim is a flag's value as it was typed, even if it starts with a dash.
type verbatim string

// Decode takes the next argument, whatever it looks like.
func (v *verbatim) Decode(ctx *kong.DecodeContext) error {
	token := ctx.Scan.Pop()
	if token.IsEOL() {
		return errors.New("expected a value")
	}
	*v = verbatim(token.String())
	return nil
}

// output writes small files, which are made in memory.
type output struct {
	Output string `short:"o" required:"" help:"The folder to write into." placeholder:"DIR"`
	Force  bool   `help:"Overwrite what is there."`
}

// check refuses a path that is taken, before any time is spent on drawing.
func (o output) check(path string) error {
	if _, err := os.Lstat(path); err == nil && !o.Force {
		return fmt.Errorf("%s exists: pass --force to overwrite it", path)
	}
	return nil
}

// write makes a file whole or not at all.
func (o output) write(path string, encode func(io.Writer) error) error {
	if err := o.check(path); err != nil {
		return err
	}
	var content bytes.Buffer
	if err := encode(&content); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := atomic.WriteFile(path, &content); err != nil {
		return err
	}
	return os.Chmod(path, 0o644) // a temporary file starts out private
}

func (o output) writePNG(path string, picture image.Image) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return o.write(path, func(w io.Writer) error { return encoder.Encode(w, picture) })
}
