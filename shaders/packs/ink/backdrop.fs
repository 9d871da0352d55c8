#version 330
// A splash panel: a jagged balloon behind the subject, in a field of dots and focus lines.
#include "quad.glsl"
#include "noise.glsl"
#include "print.glsl"

uniform int spikes = 17;         // @slider 6 40
uniform float balloon = 0.52;    // @slider 0 1 Its radius
uniform int focusLines = 110;    // @slider 20 300
uniform float dotsAcross = 34.0; // @slider 10 120

// How far outside a star a point is, as a share of the star's radius. Its sides are scooped.
float star(float turn, float radius, float salt) {
    float along = turn * float(spikes), spike = mod(round(along), float(spikes));
    float tip = 1.0 - 2.0 * abs(along - round(along));
    return radius - 1.0 - (0.16 + 0.34 * hash(vec2(spike, salt))) * tip * tip;
}

void main() {
    // The print is fixed to the page. If it followed the camera's shake, it would flicker.
    vec2 page = (gl_FragCoord.xy - u_resolution * vec2(0.5, 0.47)) * 3.3 / (u_resolution.x + u_resolution.y);
    float curtain = fragParams.z, radius = length(page), turn = fract(atan(page.y, page.x) / 6.2831853);
    vec3 tint = mix(fragColor.rgb, yellowInk, curtain);
    vec3 color = mix(paper, paper * tint, halftone(page * dotsAcross, 1.15 * (1.0 - smoothstep(0.45, 1.25, radius))));

    float around = turn * float(focusLines);
    float width = (radius - 0.62 - 0.6 * hash(vec2(floor(around), 3.0))) * 0.9 * hash(vec2(floor(around), 8.0));
    float pixel = fwidth(radius) * float(focusLines) / (6.2831853 * max(radius, 0.01));
    color = mix(color, ink, saturate((width - abs(fract(around) - 0.5)) / pixel + 0.5) * saturate(width / pixel * 2.0));

    float reach = length(page * vec2(u_resolution.x > u_resolution.y ? 0.82 : 0.95, 1.0)) / max(balloon, 1e-3);
    float edge = star(turn, reach, 5.0);
    color = mix(color, ink, inside(star(turn, reach * 0.955, 5.0)));
    // The balloon is about as dark as the subject, which would flicker as it spun against bare paper.
    vec3 spot = mix(fragColor2.rgb, paper, 0.08);
    color = mix(color, mix(spot, mix(spot, fragColor3.rgb, 0.5), halftone(page * dotsAcross, 0.8 * smoothstep(0.8, 1.5, reach))), inside(edge));
    finalColor = premultiply(vec4(color, fragColor.a));
}
