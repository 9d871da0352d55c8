#version 330
// A cartoon ball of smoke, dust or liquid. fragLocal runs from -1 to 1. It is fragColor, shaded by
// fragColor2 at its lower right, inside a line of fragColor3. fragParams: how lumpy it is, its lumps'
// turn, how much of it has been eaten away from below, and the line's width.
#include "quad.glsl"

void main() {
    vec2 p = fragLocal;
    float radius = length(p), soft = pixelSize() + abs(dFdy(p.y)) * 0.5;
    // sin(5a), by the multiple-angle formula.
    float s = dot(p, vec2(fragParams.y, sqrt(saturate(1.0 - fragParams.y * fragParams.y)))) / (radius + 1e-4), s2 = s * s;
    float edge = 1.0 - soft - fragParams.x * (1.0 - abs(s * (5.0 + s2 * (16.0 * s2 - 20.0))) * 0.999);
    float depth = min(edge - radius, length(p - vec2(0.3, 0.9)) - fragParams.z * 2.4 + 0.4);
    float shade = saturate((length(p + vec2(0.2, 0.3)) - edge * 0.8) / soft + 0.5);
    vec4 color = mix(mix(fragColor, fragColor2, shade), fragColor3, saturate((fragParams.w - depth) / soft + 0.5));
    finalColor = premultiply(color) * saturate(depth / soft + 0.5);
}
