#version 330
// A cartoon ball of smoke, dust or liquid. fragLocal runs from -1 to 1. It is fragColor, shaded by
// fragColor2 at its lower right. fragParams: how lumpy it is, its lumps' turn, and how much of it
// has been eaten away from below.
#include "quad.glsl"

void main() {
    vec2 p = fragLocal;
    float radius = length(p), soft = pixelSize() + abs(dFdy(p.y)) * 0.5;
    // sin(5a), by the multiple-angle formula.
    float s = dot(p, vec2(fragParams.y, sqrt(1.0 - fragParams.y * fragParams.y))) / (radius + 1e-4), s2 = s * s;
    float edge = 1.0 - soft - fragParams.x * (1.0 - abs(s * (5.0 + s2 * (16.0 * s2 - 20.0))) * 0.999);
    float cover = saturate((edge - radius) / soft + 0.5);
    cover *= saturate((length(p - vec2(0.25, 0.7)) - fragParams.z * 1.9 + 0.1) / soft);
    float shade = saturate((length(p + vec2(0.16, 0.24)) - edge * 0.92) / soft + 0.5);
    finalColor = premultiply(mix(fragColor, fragColor2, shade)) * cover;
}
