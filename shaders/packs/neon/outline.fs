#version 330
// Every line is a tube of light, in the hue of the parts beside it.
#include "quad.glsl"
#include "tube.glsl"

uniform sampler2D texture1; // colour
uniform vec3 lineWidth;     // silhouette, contour, seam; in pixels
uniform float linesOnly;    // 1 in the studio's outline buffer

uniform float whiteHeat = 0.38; // @slider 0 1 How white the tubes burn
uniform float seamLight = 1.0;  // @slider 0 1
uniform float backing = 0.3;    // @slider 0 0.8 The share of the outer line that is dark
uniform vec3 smoke = vec3(0.07, 0.02, 0.2); // @color The glass, where it is dark

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy), last = ivec2(fragSize) - 1;
    vec4 color = texelFetch(texture1, pixel, 0);
    int reach = int(ceil(color.a == 1.0 ? max(lineWidth.y, lineWidth.z) * 0.5 : lineWidth.x));
    vec3 nearest = vec3(255.0);
    for (int dy = -reach; dy <= reach; dy++) {
        vec4 row = texelFetch(texture0, ivec2(pixel.x, clamp(pixel.y + dy, 0, last.y)), 0);
        vec3 across = row.rgb * 255.0;
        nearest = min(nearest, sqrt(across * across + float(dy * dy)) + vec3(1.0 - row.a, 0.0, 0.0));
    }
    vec3 line = clamp(lineWidth * vec3(1.0, 0.5, 0.5) - nearest + vec3(1.0, 0.5, 0.5), 0.0, 1.0);
    line.yz = min(line.yz, lineWidth.yz);

    vec3 beside = color.rgb * 8.0;
    for (int i = 0; i < 8; i++) {
        vec2 offset = vec2(cos(float(i) * 0.7854), sin(float(i) * 0.7854)) * (lineWidth.x + 2.0);
        beside += texelFetch(texture1, clamp(pixel + ivec2(offset), ivec2(0), last), 0).rgb;
    }
    // Back to the model's own hue, and then as pure as that hue can be. Greys stay white.
    vec3 hue = pow(max(gas(beside), 0.0), vec3(0.27));
    float white = min(hue.r, min(hue.g, hue.b));
    hue = mix(hue, (hue - white) / (1.001 - white), 1.0 - smoothstep(0.7, 0.92, white));
    // A blue tube must burn whiter than a yellow one to look as bright.
    vec3 lit = mix(hue, vec3(1.0), whiteHeat * (1.0 - hue.g * 0.5));
    // A dim yellow would read as brown, so dim glass leans to one cold colour.
    color.rgb = mix(smoke * color.a + color.rgb * vec3(0.9, 0.35, 0.9), color.rgb, smoothstep(0.15, 0.6, peak(color.rgb)));
    color.rgb = mix(color.rgb * (1.0 - linesOnly), lit * color.a, max(line.y, line.z * seamLight));
    // The tube is backed with black, or it would be lost on a card or a sun of its own colour.
    lit *= saturate(lineWidth.x * (1.0 - backing) - nearest.x + 1.0);
    finalColor = color + vec4(lit, 1.0) * line.x * (1.0 - color.a);
}
