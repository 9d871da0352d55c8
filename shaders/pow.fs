#version 330
// The spiky star of a blow. fragLocal runs from -1 to 1. It is fragColor2 with a heart of fragColor.
// fragParams: the number of spikes, their depth, and how much of the middle has burnt out.
#include "quad.glsl"

void main() {
    float radius = length(fragLocal), soft = pixelSize() * 2.0;
    float turn = (atan(fragLocal.y, fragLocal.x) / 6.2831853 + 0.5) * fragParams.x;
    float spike = abs(fract(turn) * 2.0 - 1.0), reach = 1.0 - 0.3 * fract(floor(turn) * 0.618);
    float edge = mix(1.0 - fragParams.y, reach, (1.0 - spike) * (1.0 - spike));
    float cover = saturate((edge - radius) / soft) * saturate((radius - fragParams.z) / soft + 1.0);
    finalColor = premultiply(mix(fragColor2, fragColor, saturate((edge * 0.68 - radius) / soft))) * cover;
}
