#version 330
// A soft round light, or with a dark colour a soft shadow. fragLocal runs from -1 to 1.
// fragParams.x is 0 for a bright centre with a long tail, and 1 for an even disc.
#include "quad.glsl"
#include "noise.glsl"

void main() {
    float fall = saturate(1.0 - dot(fragLocal, fragLocal));
    float light = mix(fall * fall * fall, smoothstep(0.0, 0.6, fall), fragParams.x);
    finalColor = premultiply(fragColor) * light + dither() * saturate(light * 50.0);
}
