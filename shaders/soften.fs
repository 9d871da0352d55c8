#version 330
// Enlarges the layer of soft light, which is drawn small, and dithers it so that it shows no bands.
#include "quad.glsl"
#include "noise.glsl"

void main() {
    vec4 soft = texture(texture0, fragTexCoord);
    finalColor = vec4(soft.rgb + dither() * 2.0 * soft.a, soft.a);
}
