package video

import (
	"context"
	"errors"
	"image"
	"image/png"
	"os"
	"runtime"
	"sync"
)

const pixelBytes = 4

// stream draws every frame on this goroutine while others consume the frames before it, and so
// takes the progress up to a share. One consumer gets them in order. A frame's pixels are the
// consumer's until it returns, and are then drawn on again.
func (j *job) stream(ctx context.Context, draw Draw, upTo float64, consumers int, consume func(frame int, pixels []byte) error) error {
	type drawn struct {
		frame  int
		pixels []byte
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	buffers := consumers + 2 // one being drawn, and one that waits
	free, full := make(chan []byte, buffers), make(chan drawn, buffers)
	for range buffers {
		free <- make([]byte, j.Width*j.Height*pixelBytes)
	}
	var consuming sync.WaitGroup
	for range consumers {
		consuming.Go(func() {
			for next := range full {
				if err := consume(next.frame, next.pixels); err != nil {
					fail(err)
				}
				free <- next.pixels
			}
		})
	}
	from := j.done
	for frame := 0; frame < j.frames && ctx.Err() == nil; frame++ {
		pixels := <-free
		draw(float64(frame)/float64(j.FPS), pixels)
		full <- drawn{frame, pixels}
		j.advance(from, upTo, float64(frame)/float64(j.frames))
	}
	close(full)
	consuming.Wait()
	return context.Cause(ctx)
}

func writeStill(_ context.Context, j *job) error {
	draw, err := j.source.Pictures(j.Width, j.Height)
	if err != nil {
		return err
	}
	pixels := make([]byte, j.Width*j.Height*pixelBytes)
	draw(j.source.Still, pixels)
	return j.writePNG(j.file(j.result()), pixels)
}

func writeNumbered(ctx context.Context, j *job) error {
	const mostEncoders = 4 // each holds a frame
	draw, err := j.source.Pictures(j.Width, j.Height)
	if err != nil {
		return err
	}
	return j.stream(ctx, draw, 1, min(runtime.GOMAXPROCS(0), mostEncoders), func(frame int, pixels []byte) error {
		return j.writePNG(numbered(j.work, frame), pixels)
	})
}

// writePNG turns the pixels the right way up where they lie, and writes them.
func (j *job) writePNG(path string, pixels []byte) error {
	picture := &image.NRGBA{Pix: pixels, Stride: j.Width * pixelBytes, Rect: image.Rect(0, 0, j.Width, j.Height)}
	spare := make([]byte, picture.Stride)
	for y := range j.Height / 2 {
		top, bottom := pixels[y*picture.Stride:], pixels[(j.Height-1-y)*picture.Stride:]
		copy(spare, top)
		copy(top[:picture.Stride], bottom)
		copy(bottom, spare)
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &pngBuffers}
	return errors.Join(encoder.Encode(file, picture), file.Close())
}

var pngBuffers bufferPool

type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (p *bufferPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }
