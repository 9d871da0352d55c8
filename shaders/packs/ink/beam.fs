#version 330
// A wedge of dots, which shrink towards its tip.
#include "quad.glsl"
#include "print.glsl"

void main() {
    float along = fragLocal.x * 0.5 + 0.5;
    float wedge = inside(abs(fragLocal.y) - 0.6 * mix(fragParams.x, 1.0, along));
    float tone = smoothstep(0.0, 0.1, along) * (1.0 - along) * fragColor.a;
    finalColor = vec4(fragColor.rgb, 1.0) * wedge * pageDots(tone * 0.7) * 0.75;
}
