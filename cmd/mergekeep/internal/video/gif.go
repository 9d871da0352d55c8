package video

import (
	"context"
	"fmt"
	"math"
)

// writeGIF needs every frame before it can choose the palette, so the frames wait on disk, without loss.
// A GIF has no bitrate: it is made to fit by making its pictures smaller.
func writeGIF(ctx context.Context, j *job) error {
	const (
		master, palette = "master.nut", "palette.png"
		leastSide       = 32
		// Counting 6 bits a channel bounds the table of colours, which would else grow with the clip.
		coarsen = "format=rgb24,lutrgb=r=bitand(val\\,252)+val/64:g=bitand(val\\,252)+val/64:b=bitand(val\\,252)+val/64"
		// An ordered dither stands still from frame to frame, so it neither crawls nor costs bytes.
		paint = "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle"
	)
	draw, err := j.source.Pictures(j.Width, j.Height)
	if err != nil {
		return err
	}
	outputs := fmt.Sprintf("-vf vflip -c:v utvideo -pix_fmt gbrp %s -vf %s,palettegen -update 1 %s", master, coarsen, palette)
	if err := j.encode(ctx, draw, drawingDone, outputs); err != nil {
		return err
	}
	return j.shrinkToFit(func(area float64) error {
		width, height := math.Round(float64(j.Width)*math.Sqrt(area)), math.Round(float64(j.Height)*math.Sqrt(area))
		if area < 1 && min(width, height) < leastSide {
			return j.tooLarge()
		}
		return j.convert(ctx, fmt.Sprintf("-i %s -i %s -lavfi [0]scale=%.0f:%.0f:flags=area[small];[small][1]%s %s", master, palette, width, height, paint, j.result()))
	})
}
