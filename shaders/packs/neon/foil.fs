#version 330
// Two gases chase each other round a rare card.
#include "quad.glsl"
#include "tube.glsl"

void main() {
    float width = fragParams.y, line = fragParams.z, pixel = pixelSize();
    float edge = roundedBox(fragLocal, fragSize * 0.5 - 2.0 * line - width, fragParams.x) - width;
    float chase = sin(atan(fragLocal.y, fragLocal.x) * 2.0 - fragParams.w * 2.5);
    vec3 color = tube(mix(coldGas, hotGas, smoothstep(-0.4, 0.4, chase)), (edge + width * 0.3) / (width * 0.3));
    finalColor = premultiply(vec4(min(color, 1.0), saturate(0.5 - (edge - line) / pixel) * fragColor.a));
}
