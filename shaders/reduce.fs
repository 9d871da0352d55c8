#version 330
// Brings a supersampled picture down to size with an area filter. fragParams.x is the ratio: 1, 1.5 or 2.
// At those ratios a pixel covers two texels each way at most, so one bilinear tap can weigh them exactly.
#include "quad.glsl"

void main() {
    float ratio = fragParams.x;
    vec2 size = vec2(textureSize(texture0, 0));
    vec2 from = floor(fragTexCoord * size / ratio) * ratio;
    vec2 first = floor(from);
    vec2 secondShare = (from + ratio - first - 1.0) / ratio;
    finalColor = texture(texture0, (first + 0.5 + secondShare) / size) * fragColor.a;
}
