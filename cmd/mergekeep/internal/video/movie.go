package video

import (
	"context"
	"fmt"
	"os"
)

// codec is the ffmpeg options of a format that has both pictures and sound.
type codec struct {
	opaque, alpha pixelFormat
	video, audio  string
	container     string
	// best keeps up with the drawing and shows no loss. thrifty takes longer, for when bits are short.
	best, thrifty string
	// soundLead is the seconds by which the container would have the sound come before the pictures.
	soundLead float64
	// decoder reads the format back.
	decoder string
}

type pixelFormat struct{ name, options string }

var (
	mp4 = codec{
		opaque: pixelFormat{name: "yuv420p"}, video: "libx264", audio: "aac", container: "-movflags +faststart",
		best: "-preset veryfast -crf 16", thrifty: "-preset medium", decoder: "h264",
	}
	webm = codec{
		opaque: pixelFormat{name: "yuv420p"}, alpha: pixelFormat{name: "yuva420p"}, video: "libvpx-vp9 -row-mt 1", audio: "libopus",
		best: "-deadline realtime -cpu-used 6 -crf 28 -b:v 0", thrifty: "-deadline good -cpu-used 4",
		soundLead: 0.0065,       // ffmpeg 5 counts the delay of Opus twice
		decoder:   "libvpx-vp9", // ffmpeg's own drops the alpha
	}
	prores = codec{
		opaque: pixelFormat{"yuv422p10le", "-profile:v hq"}, alpha: pixelFormat{"yuva444p10le", "-profile:v 4444"},
		video: "prores_ks -vendor apl0", audio: "pcm_s16le", best: "-qscale:v 4",
	}
)

const (
	// Tags alone would leave ffmpeg converting by BT.601, and colours would shift.
	toBT709  = "scale=out_color_matrix=bt709:out_range=tv,format=%s,setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709"
	tagBT709 = "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709"

	soundFile        = "sound.wav"
	bestSoundBitrate = 192_000

	// Shares of the progress: where the sound ends, and the drawing if more passes may follow.
	soundDone, drawingDone = 0.01, 0.8
)

func (c codec) pixels(j *job) pixelFormat {
	if j.Alpha {
		return c.alpha
	}
	return c.opaque
}

// videoOptions encode the first input's pictures.
func (c codec) videoOptions(j *job, rate string) string {
	pixels := c.pixels(j)
	return fmt.Sprintf("-map 0:v -c:v %s %s -pix_fmt %s %s %s", c.video, rate, pixels.name, pixels.options, tagBT709)
}

// output is everything that follows the first input, to make the result.
func (c codec) output(j *job, videoOptions string, soundBitrate int) string {
	options := videoOptions
	if j.source.Sound != nil {
		options = fmt.Sprintf("-itsoffset %g -i %s %s -map 1:a -c:a %s -b:a %d", c.soundLead, soundFile, videoOptions, c.audio, soundBitrate)
	}
	return fmt.Sprintf("%s -fflags +bitexact %s %s", options, c.container, j.result())
}

func (c codec) write(ctx context.Context, j *job) error {
	upTo := 1.0
	if j.MaxBytes > 0 {
		upTo = drawingDone
		if err := j.checkBudget(); err != nil {
			return err
		}
	}
	draw, err := j.source.Pictures(j.Width, j.Height)
	if err != nil {
		return err
	}
	if j.source.Sound != nil {
		if err := j.writeSound(ctx, soundFile, j.length(), soundDone); err != nil {
			return err
		}
	}
	video := fmt.Sprintf("-vf vflip,"+toBT709+" %s", c.pixels(j).name, c.videoOptions(j, c.best))
	if err := j.encode(ctx, draw, upTo, c.output(j, video, bestSoundBitrate)); err != nil {
		return err
	}
	if excess, err := j.excess(); err != nil || excess <= 1 {
		return err
	}
	return c.squeeze(ctx, j)
}

// squeeze encodes a result that is too large again, in two passes at the bitrate that fits.
func (c codec) squeeze(ctx context.Context, j *job) error {
	master := "master" + j.format.ending
	if err := os.Rename(j.file(j.result()), j.file(master)); err != nil {
		return err
	}
	input := fmt.Sprintf("-r %d -c:v %s -i %s ", j.FPS, c.decoder, master)
	videoBitrate, soundBitrate := j.budget()
	if j.Alpha {
		videoBitrate *= 0.6 // the alpha is a second stream, which may take as much again
	}
	pass := func(number int, scale float64) string {
		return c.videoOptions(j, fmt.Sprintf("%s -b:v %d -pass %d", c.thrifty, max(int(videoBitrate*scale), leastVideoBitrate), number))
	}
	if err := j.convert(ctx, input+pass(1, 1)+" -f null -"); err != nil {
		return err
	}
	return j.shrinkToFit(func(scale float64) error { return j.convert(ctx, input+c.output(j, pass(2, scale), soundBitrate)) })
}
