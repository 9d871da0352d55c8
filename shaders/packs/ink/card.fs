#version 330
// A card's window is a panel of the comic: bare paper behind its figure, and dots towards its edge.
#include "quad.glsl"
#include "print.glsl"

void main() {
    vec2 p = fragLocal / fragSize.x;
    vec3 color = mix(paper, fragColor.rgb, halftone(p * 17.0, smoothstep(0.2, 0.8, length(p))));
    float edge = roundedBox(fragLocal, fragSize * 0.5, fragParams.x);
    finalColor = premultiply(vec4(color, fragColor.a)) * saturate(0.5 - edge / pixelSize());
}
