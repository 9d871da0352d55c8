#version 330
// A small outlined bar. fragColor fills it over the track, fragColor2, inside a line of fragColor3.
// fragParams: the filled share, and the line's width.
#include "quad.glsl"

void main() {
    float pixel = pixelSize(), line = fragParams.y;
    float away = roundedBox(fragLocal, fragSize * 0.5 - pixel * 0.5, fragSize.y * 0.4);
    float filled = saturate(((fragParams.x - 0.5) * (fragSize.x - 2.0 * line) - fragLocal.x) / pixel + 0.5);
    vec4 fill = vec4(fragColor.rgb * (1.05 - 0.5 * fragLocal.y / fragSize.y), fragColor.a);
    vec4 color = mix(fragColor3, mix(fragColor2, fill, filled), saturate(0.5 - (away + line) / pixel));
    finalColor = premultiply(color) * saturate(0.5 - away / pixel);
}
