#version 330
// Light and shadow are screens of dots, which shrink as they fade.
#include "quad.glsl"
#include "print.glsl"

void main() {
    float fall = saturate(1.0 - dot(fragLocal, fragLocal));
    float tone = mix(fall * fall * fall, smoothstep(0.0, 0.6, fall), fragParams.x) * fragColor.a;
    float dots = halftone(gl_FragCoord.xy / max(min(u_resolution.x, u_resolution.y) / 110.0, 4.0), tone * 0.8);
    // fragParams.x is 1 for a shadow, which is printed in ink.
    finalColor = vec4(mix(fragColor.rgb, ink, fragParams.x), 1.0) * dots * mix(0.7, 0.55, fragParams.x);
}
