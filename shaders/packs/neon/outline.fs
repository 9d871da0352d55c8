#version 330
// Every line is a tube of light, in the hue of the parts beside it.
#include "quad.glsl"
#include "tube.glsl"

uniform sampler2D texture1; // colour
uniform vec3 lineWidth;     // silhouette, contour, seam; in pixels

uniform float whiteHeat = 0.35; // @slider 0 1 How white the tubes burn
uniform float seamLight = 0.9;  // @slider 0 1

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
    vec3 hue = sqrt(gas(beside));
    // A blue tube must burn whiter than a yellow one to look as bright.
    vec3 tube = mix(hue, vec3(1.0), whiteHeat * (1.0 - hue.g * 0.6));
    color.rgb = mix(color.rgb, tube * color.a, max(line.y, line.z * seamLight));
    finalColor = color + vec4(tube, 1.0) * line.x * (1.0 - color.a);
}
