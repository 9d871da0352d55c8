#version 330
// A shadow is a screen of dots, which shrink as it fades. Light is a thin wash: more dots would eat the lines under it.
#include "quad.glsl"
#include "print.glsl"

void main() {
    float fall = saturate(1.0 - dot(fragLocal, fragLocal));
    vec4 shadow = vec4(ink, 1.0) * pageDots(smoothstep(0.35, 1.0, fall) * 0.8 * fragColor.a) * 0.7;
    // fragParams.x is 1 for a shadow.
    finalColor = mix(premultiply(fragColor) * fall * fall * fall * 0.25, shadow, fragParams.x);
}
