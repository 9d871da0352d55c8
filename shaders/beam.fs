#version 330
// A blurred beam that widens from its root, at fragLocal.x = -1, and fades towards its tip, at 1.
// fragParams.x is the root's width as a share of the tip's.
#include "quad.glsl"
#include "noise.glsl"

void main() {
    float along = fragLocal.x * 0.5 + 0.5;
    float side = fragLocal.y / max(mix(fragParams.x, 1.0, along), 1e-4);
    float across = saturate(1.0 - side * side);
    float light = across * across * smoothstep(0.0, 0.07, along) * (1.0 - along) * (1.0 - along);
    finalColor = premultiply(fragColor) * light + dither() * saturate(light * 50.0);
}
