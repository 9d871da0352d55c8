#version 330
// Outline, step 1: finds edges one pixel wide, in the normal buffer (texture0) and the depth buffer.
// Red is coverage, green marks a contour (one part well in front of another), blue a seam.
#include "quad.glsl"

uniform sampler2D texture1; // depth
uniform sampler2D texture2; // its alpha is antialiased coverage
uniform mat4 matUnproject;
uniform float contourDepth; // in model units

const float creaseCos = 0.3;

vec3 positionAt(ivec2 pixel) {
    vec3 clip = vec3((vec2(pixel) + 0.5) / fragSize, texelFetch(texture1, pixel, 0).r) * 2.0 - 1.0;
    vec4 view = matUnproject * vec4(clip, 1.0);
    return view.xyz / view.w;
}

vec2 edgeTowards(ivec2 pixel, vec4 here, vec3 position) {
    pixel = min(pixel, ivec2(fragSize) - 1);
    vec4 there = texelFetch(texture0, pixel, 0);
    vec3 a = here.xyz * 2.0 - 1.0, b = there.xyz * 2.0 - 1.0, gap = positionAt(pixel) - position;
    // Distance to the tangent planes is zero along any flat face, however slanted it is.
    float apart = max(abs(dot(a, gap)), abs(dot(b, gap))) / contourDepth;
    bool seam = here.a != there.a || dot(a, b) < creaseCos || apart > 0.4;
    return here.a > 0.0 && there.a > 0.0 ? vec2(apart > 1.0, seam) : vec2(0.0);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 here = texelFetch(texture0, pixel, 0);
    vec3 position = positionAt(pixel);
    vec2 edge = max(edgeTowards(pixel + ivec2(1, 0), here, position), edgeTowards(pixel + ivec2(0, 1), here, position));
    finalColor = vec4(texelFetch(texture2, pixel, 0).a, edge, 1.0);
}
