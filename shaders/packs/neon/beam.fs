#version 330
// A laser through a little smoke.
#include "quad.glsl"
#include "tube.glsl"

void main() {
    float along = fragLocal.x * 0.5 + 0.5;
    float across = saturate(abs(fragLocal.y) / mix(fragParams.x, 1.0, along));
    vec3 light = min(tube(gas(fragColor.rgb), fragLocal.y / max(0.035, fwidth(fragLocal.y))), 1.0) * (1.0 - across);
    light *= smoothstep(0.0, 0.12, along) * (1.0 - along);
    finalColor = vec4(light, peak(light)) * fragColor.a;
}
