#version 330
// One step of the bloom. It averages texture0 over a 5 by 5 grid of taps with a bell's weights.
// fragParams: the taps' spacing, and the corner beyond which the texture holds nothing, in texture coordinates.
#include "quad.glsl"

void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 25; i++) {
        vec2 tap = vec2(i % 5, i / 5) - 2.0;
        vec2 at = fragTexCoord + tap * fragParams.xy;
        vec2 weight = (3.0 - abs(tap)) * step(0.0, at) * step(at, fragParams.zw);
        sum += texture(texture0, at).rgb * weight.x * weight.y;
    }
    finalColor = vec4(sum / 81.0, 1.0);
}
