package studio

import (
	"math"

	"mergekeep/shaders"
)

func toHSV(rgb shaders.Value) shaders.Value {
	r, g, b := rgb[0], rgb[1], rgb[2]
	high := max(r, g, b)
	chroma := high - min(r, g, b)
	if chroma == 0 {
		return shaders.Value{0, 0, high, rgb[3]}
	}
	sixths := 4 + (r-g)/chroma
	switch high {
	case r:
		sixths = 6 + (g-b)/chroma
	case g:
		sixths = 2 + (b-r)/chroma
	}
	return shaders.Value{float32(math.Mod(float64(sixths), 6) / 6), chroma / high, high, rgb[3]}
}

func toRGB(hsv shaders.Value) (rgb shaders.Value) {
	for i, offset := range [3]float32{5, 3, 1} {
		k := float32(math.Mod(float64(offset+hsv[0]*6), 6))
		rgb[i] = round(hsv[2] * (1 - hsv[1]*max(min(k, 4-k, 1), 0)))
	}
	rgb[3] = round(hsv[3])
	return rgb
}

// round keeps three decimals, which is finer than a screen's steps.
func round(v float32) float32 { return float32(math.Round(float64(v)*1000) / 1000) }
