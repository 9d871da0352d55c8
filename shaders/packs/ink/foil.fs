#version 330
// A rare card is edged in stripes of the three inks, which march round it.
#include "quad.glsl"
#include "print.glsl"

void main() {
    float width = fragParams.y, line = fragParams.z, pixel = pixelSize();
    float edge = roundedBox(fragLocal, fragSize * 0.5 - 2.0 * line - width, fragParams.x) - width;
    float stripe = (fragLocal.x + fragLocal.y) / (width * 4.0) - fragParams.w * 0.6;
    vec3 plate = vec3(equal(vec3(mod(floor(stripe), 3.0)), vec3(0.0, 1.0, 2.0)));
    vec3 color = mix(overprint(plate), ink, inside(0.4 - abs(fract(stripe) - 0.5)));
    color = mix(color, ink, saturate(0.5 + edge / pixel));
    finalColor = premultiply(vec4(color, saturate(0.5 - (edge - line) / pixel) * fragColor.a));
}
