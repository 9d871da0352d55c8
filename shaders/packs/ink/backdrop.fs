#version 330
// Focus lines and a halftone of the tier's colour, closing in on the subject.
#include "quad.glsl"
#include "noise.glsl"
#include "print.glsl"

uniform int focusLines = 130;  // @slider 20 300
uniform float clearing = 0.42; // @slider 0.1 1 The radius that is left bare
uniform float dotsAcross = 46.0; // @slider 10 120

void main() {
    // The print is fixed to the page. If it followed the camera's shake, it would flicker.
    vec2 page = (gl_FragCoord.xy - u_resolution * vec2(0.5, 0.47)) * 3.3 / (u_resolution.x + u_resolution.y);
    float strength = fragParams.y, curtain = fragParams.z, radius = length(page);
    vec3 spot = mix(fragColor2.rgb, paper, 0.12);
    vec3 color = mix(paper, spot, halftone(page * dotsAcross, smoothstep(0.12, 1.15, radius) * 0.9 + curtain * 0.45));

    float around = fract(atan(page.y, page.x) / 6.2831853) * float(focusLines);
    float luck = hash(vec2(floor(around), 3.0));
    float tip = clearing + 0.75 * luck - 0.1 * strength;
    float width = (radius - tip) * 0.55 * hash(vec2(floor(around), 8.0));
    float pixel = fwidth(radius) * float(focusLines) / (6.2831853 * max(radius, 0.01));
    color = mix(color, ink, saturate((width - abs(fract(around) - 0.5)) / pixel + 0.5) * saturate(width / pixel * 2.0));
    finalColor = premultiply(vec4(color, fragColor.a));
}
