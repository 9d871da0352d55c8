#version 330
// A card's window is a dark screen, with a grid and a glow along its edge.
#include "quad.glsl"

void main() {
    float pixel = pixelSize(), cell = fragSize.x / 7.0;
    float edge = roundedBox(fragLocal, fragSize * 0.5, fragParams.x);
    vec2 wire = abs(fract(fragLocal / cell) - 0.5) * cell / pixel;
    vec3 tube = fragColor.rgb * fragColor.rgb;
    vec3 color = vec3(0.02, 0.01, 0.06) + tube * (0.2 * saturate(1.2 - min(wire.x, wire.y)) + exp(edge / cell * 2.2));
    finalColor = premultiply(vec4(color, fragColor.a)) * saturate(0.5 - edge / pixel);
}
