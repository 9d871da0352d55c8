package video

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"math"
	"os"

	"mergekeep/assets/synth"
)

func writeWAV(ctx context.Context, j *job) error {
	if j.source.Sound == nil {
		return errors.New("--mute leaves a WAV nothing to hold")
	}
	return j.writeSound(ctx, j.result(), j.source.Seconds, 1)
}

// writeSound writes a WAV to the work folder a block at a time, and so takes the progress up to a share.
// Video gets its sound from such a file because, on Windows, a child process has only one pipe to read.
func (j *job) writeSound(ctx context.Context, name string, seconds, upTo float64) (err error) {
	const block, sampleBytes = synth.SampleRate / 10 * synth.Channels, 2
	total := int(math.Round(seconds*synth.SampleRate)) * synth.Channels
	header, err := wavHeader(uint32(total) * sampleBytes)
	if err != nil {
		return err
	}
	file, err := os.Create(j.file(name))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if _, err := file.Write(header); err != nil {
		return err
	}
	mix, samples, pcm := j.source.Sound(), make([]float32, block), make([]byte, 0, block*sampleBytes)
	for at := 0; at < total && ctx.Err() == nil; at += block {
		samples, pcm = samples[:min(block, total-at)], pcm[:0]
		mix(samples)
		for _, sample := range samples {
			pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(math.Round(float64(min(max(sample, -1), 1))*math.MaxInt16))))
		}
		if _, err := file.Write(pcm); err != nil {
			return err
		}
		j.advance(0, upTo, float64(at)/float64(total))
	}
	return ctx.Err()
}

// wavHeader is synth's empty WAV, with its two lengths set for the samples that will follow.
func wavHeader(dataBytes uint32) ([]byte, error) {
	var empty bytes.Buffer
	if err := synth.WriteWAV(&empty, nil); err != nil {
		return nil, err
	}
	header := empty.Bytes()
	for _, length := range [][]byte{header[len("RIFF"):], header[len(header)-4:]} {
		binary.LittleEndian.PutUint32(length, binary.LittleEndian.Uint32(length)+dataBytes)
	}
	return header, nil
}
