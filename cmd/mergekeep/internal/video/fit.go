package video

import (
	"fmt"
	"os"
)

// Bitrates are in bits a second.
const (
	leastVideoBitrate = 8_000
	leastSoundBitrate = 24_000
	// headroom is the share of the limit to aim at: an encoder misses a little, and a container adds a little.
	headroom = 0.95
)

// budget shares MaxBytes out between the pictures and the sound.
func (j *job) budget() (videoBitrate float64, soundBitrate int) {
	const soundShare, mostSoundBitrate = 0.12, 128_000
	total := float64(j.MaxBytes) * 8 * headroom / j.length()
	if j.source.Sound != nil {
		soundBitrate = int(min(max(total*soundShare, leastSoundBitrate), mostSoundBitrate))
	}
	return total - float64(soundBitrate), soundBitrate
}

// checkBudget refuses a limit that is hopeless.
func (j *job) checkBudget() error {
	if videoBitrate, _ := j.budget(); videoBitrate < leastVideoBitrate {
		return j.tooLarge()
	}
	return nil
}

func (j *job) tooLarge() error {
	return fmt.Errorf("%.1f seconds do not fit in %d bytes: raise --max-size, or choose a smaller --size, a lower --fps or a shorter clip", j.length(), j.MaxBytes)
}

// excess is the result's size as a share of MaxBytes, and 0 if there is no limit.
func (j *job) excess() (float64, error) {
	info, err := os.Stat(j.file(j.result()))
	if err != nil || j.MaxBytes == 0 {
		return 0, err
	}
	return float64(info.Size()) / float64(j.MaxBytes), nil
}

// shrinkToFit makes the result again and again, at a scale that falls from 1 by as much as each try was too large.
func (j *job) shrinkToFit(try func(scale float64) error) error {
	const tries = 6
	scale, aim := 1.0, headroom
	for range tries {
		if err := try(scale); err != nil {
			return err
		}
		excess, err := j.excess()
		if err != nil || excess <= 1 {
			return err
		}
		// Size falls more slowly than the scale does, so each miss aims lower.
		scale, aim = scale*aim/excess, aim*headroom
	}
	return j.tooLarge()
}
