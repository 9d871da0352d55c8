#version 330
// A flat ring or a clockwise arc of one from the top, with its inside filled by fragColor2.
// fragParams: radius, stroke width, the arc's share of the circle, and the number of dashes.
#include "quad.glsl"

void main() {
    float pixel = pixelSize(), radius = length(fragLocal);
    float turn = atan(-fragLocal.x, fragLocal.y) / 6.2831853 + 0.5;
    float stroke = saturate((fragParams.y * 0.5 - abs(radius - fragParams.x)) / pixel + 0.5);
    stroke *= step(turn, fragParams.z) * step(fract(turn * fragParams.w), 0.6);
    float inside = saturate((fragParams.x - radius) / pixel + 0.5);
    finalColor = mix(premultiply(fragColor2) * inside, premultiply(fragColor), stroke);
}
