package synth

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
)

type wavHeader struct {
	Riff                       [4]byte
	RiffBytes                  uint32
	WaveFormat                 [8]byte
	FormatBytes                uint32
	Encoding, Channels         uint16
	SampleRate, BytesPerSecond uint32
	FrameBytes, SampleBits     uint16
	Data                       [4]byte
	DataBytes                  uint32
}

// WriteWAV writes a mixer's samples as a 16-bit WAV file.
func WriteWAV(w io.Writer, samples []float32) error {
	const (
		sampleBytes = 2
		headerRest  = 36 // the header's bytes after RiffBytes
		integerPCM  = 1
	)
	size := int64(len(samples)) * sampleBytes
	if size > math.MaxUint32-headerRest {
		return fmt.Errorf("%d minutes of sound is more than a WAV file holds", len(samples)/Channels/SampleRate/60)
	}
	header := wavHeader{
		Riff: [4]byte([]byte("RIFF")), RiffBytes: uint32(headerRest + size),
		WaveFormat: [8]byte([]byte("WAVEfmt ")), FormatBytes: 16,
		Encoding: integerPCM, Channels: Channels,
		SampleRate: SampleRate, BytesPerSecond: SampleRate * Channels * sampleBytes,
		FrameBytes: Channels * sampleBytes, SampleBits: 8 * sampleBytes,
		Data: [4]byte([]byte("data")), DataBytes: uint32(size),
	}
	pcm := make([]int16, len(samples))
	for i, sample := range samples {
		pcm[i] = int16(math.Round(clamp(float64(sample), -1, 1) * math.MaxInt16))
	}
	if err := binary.Write(w, binary.LittleEndian, header); err != nil {
		return err
	}
	return binary.Write(w, binary.LittleEndian, pcm)
}
