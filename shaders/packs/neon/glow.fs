#version 330
// Wide lights are kept low and pure, or they would turn the night to fog.
#include "quad.glsl"
#include "noise.glsl"

uniform float fog = 0.45; // @slider 0 1

void main() {
    float fall = 1.0 - dot(fragLocal, fragLocal), even = fragParams.x;
    float light = mix(pow(saturate(fall), 5.0) * fog, smoothstep(0.0, 0.6, fall), even);
    vec3 color = fragColor.rgb * mix(fragColor.rgb * vec3(1.0, 0.7, 1.0), vec3(1.0), even);
    finalColor = premultiply(vec4(color, fragColor.a)) * light + dither() * saturate(light * 50.0);
}
