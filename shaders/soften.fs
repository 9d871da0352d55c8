#version 330
// Enlarges the layer of soft light, which is drawn small, and dithers it so that it shows no bands.
#include "quad.glsl"
#include "noise.glsl"

void main() { finalColor = vec4(texture(texture0, fragTexCoord).rgb + dither() * 2.0, 1.0); }
