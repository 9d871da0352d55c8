#version 330
// Light and shadow are screens of dots, which shrink as they fade.
#include "quad.glsl"
#include "print.glsl"

void main() {
    float fall = saturate(1.0 - dot(fragLocal, fragLocal));
    float tone = mix(fall * fall * fall * 0.45, smoothstep(0.0, 0.6, fall) * 0.8, fragParams.x) * fragColor.a;
    // fragParams.x is 1 for a shadow, which is printed in ink.
    finalColor = vec4(mix(fragColor.rgb, ink, fragParams.x), 1.0) * pageDots(tone) * 0.7;
}
