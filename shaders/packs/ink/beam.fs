#version 330
// A thin wedge of flat colour, which narrows as it fades.
#include "quad.glsl"
#include "print.glsl"

void main() {
    float along = fragLocal.x * 0.5 + 0.5;
    float wedge = inside(abs(fragLocal.y) - 0.5 * mix(fragParams.x, 1.0, along) * (1.0 - along) * fragColor.a);
    finalColor = vec4(fragColor.rgb, 1.0) * wedge * smoothstep(0.1, 0.35, along) * 0.45 * saturate(fragColor.a * 4.0);
}
