#version 330
// Bare paper in the light, a wash and dots in the half shade, and hatching in the deep shade.
#include "print.glsl"

in vec4 fragColor;
in vec3 viewPosition;
in vec3 viewNormal;
flat in vec4 fragSurface;

uniform vec4 colDiffuse;
uniform vec4 washColor;
uniform float glowAmount;
uniform vec3 keyDirection;

uniform float wash = 0.58;        // @slider 0 1 How much of its own colour a model keeps
uniform float dotsPerUnit = 15.0; // @slider 4 40
uniform float shade = 0.6;        // @slider 0 1

out vec4 finalColor;

void main() {
    vec3 base = clamp(fragColor.rgb, 0.0, 1.0) * colDiffuse.rgb;
    float key = dot(normalize(viewNormal), keyDirection), dark = 1.0 - lightness(base);
    vec2 p = viewPosition.xy * dotsPerUnit;

    vec3 hue = base / max(max(base.r, base.g), max(base.b, 0.05));
    vec3 color = paper * mix(vec3(1.0), hue, wash * (1.0 - 0.7 * smoothstep(0.86, 0.88, key)));
    float tone = shade * smoothstep(0.75, -0.5, key) + smoothstep(0.68, 0.95, dark);
    float line = abs(fract((p.x - p.y) * 0.6) - 0.5);
    float hatch = smoothstep(0.0, fwidth(line) + 1e-4, 0.3 * smoothstep(0.05, -0.4, key) - line);
    color = mix(color, ink, max(halftone(p, min(tone, 1.3)), hatch));

    color = mix(color, paper * mix(vec3(1.0), base, 0.8), fragSurface.w * fragSurface.w * min(glowAmount, 1.0));
    finalColor = vec4(mix(color, paper * washColor.rgb, washColor.a), 1.0);
}
