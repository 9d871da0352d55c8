package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// output is where render writes.
type output struct {
	Output string `short:"o" required:"" help:"The file or folder to write." placeholder:"OUT"`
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
