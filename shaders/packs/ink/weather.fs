#version 330
// Redraws the painted land as a pen sketch: a line at each edge, and dots for its tone.
#include "quad.glsl"
#include "print.glsl"

uniform float penLine = 0.75;  // @slider 0 1
uniform float landWash = 0.22; // @slider 0 1

vec3 land(vec2 offset) { return texture(texture0, (fragTexCoord + offset) / vec2(textureSize(texture0, 0))).rgb; }

void main() {
    vec2 size = vec2(textureSize(texture0, 0));
    float unit = min(size.x, size.y) / 720.0;
    vec3 here = land(vec2(0.0));
    float edge = distance(here, land(vec2(1.5 * unit, 0.0))) + distance(here, land(vec2(0.0, 1.5 * unit)));
    float light = lightness(here);
    vec3 color = paper * mix(vec3(1.0), here / max(max(here.r, here.g), max(here.b, 0.05)), landWash);
    float dots = halftone(fragTexCoord / (6.5 * unit), 1.0 - smoothstep(0.1, 0.66, light));
    color = mix(color, ink, max(dots * 0.7, penLine * smoothstep(0.1, 0.3, edge)));
    vec2 outward = fragLocal * fragLocal;
    finalColor = vec4(mix(color, fragColor2.rgb, saturate(dot(outward, outward) * 0.8) * fragColor2.a), 1.0) * fragColor.a;
}
