#version 330
// Focus lines and a halftone of the tier's colour, closing in on the subject.
#include "quad.glsl"
#include "noise.glsl"
#include "print.glsl"

uniform int focusLines = 130;  // @slider 20 300
uniform float clearing = 0.42; // @slider 0.1 1 The radius that is left bare
uniform float dotsAcross = 46.0; // @slider 10 120

void main() {
    float time = fragParams.x, strength = fragParams.y, curtain = fragParams.z;
    float radius = length(fragTexCoord);
    vec3 spot = mix(fragColor2.rgb, paper, 0.12);
    vec3 color = mix(paper, spot, halftone(fragTexCoord * dotsAcross, smoothstep(0.12, 1.15, radius) * 0.9 + curtain * 0.45));

    float around = fract(atan(fragTexCoord.y, fragTexCoord.x) / 6.2831853 + time * 0.004) * float(focusLines);
    float luck = hash(vec2(floor(around), 3.0));
    float tip = clearing + 0.75 * luck - 0.1 * strength;
    float width = (radius - tip) * 0.55 * hash(vec2(floor(around), 8.0));
    float pixel = fwidth(radius) * float(focusLines) / (6.2831853 * max(radius, 0.01));
    color = mix(color, ink, saturate((width - abs(fract(around) - 0.5)) / pixel + 0.5) * saturate(width / pixel * 2.0));
    finalColor = premultiply(vec4(color, fragColor.a));
}
