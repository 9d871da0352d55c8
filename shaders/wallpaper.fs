#version 330
// Behind the menus: a quilt of diamonds that drifts across a pool of light.
// fragColor is the light and fragColor2 the corners. fragParams: the drift, and a diamond's size.
#include "quad.glsl"
#include "noise.glsl"

void main() {
    vec2 fromLight = fragLocal / fragSize - vec2(0.0, -0.12);
    float far = saturate(dot(fromLight, fromLight) * 2.3);
    vec2 turned = vec2(fragLocal.x + fragLocal.y * 0.8, fragLocal.x - fragLocal.y * 0.8) / fragParams.y + vec2(fragParams.x, 0.0);
    vec2 wave = abs(fract(turned * 0.5) - 0.5) - 0.25;
    vec2 side = clamp(wave * fragParams.y, -1.0, 1.0);
    vec3 color = mix(fragColor.rgb, fragColor2.rgb, far * (2.0 - far));
    finalColor = vec4(color * (1.0 + 0.055 * side.x * side.y) + dither(), 1.0);
}
