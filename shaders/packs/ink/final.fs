#version 330
// Prints the frame: white becomes paper and black becomes ink, and the paper's fibres show through.
#include "quad.glsl"
#include "noise.glsl"
#include "print.glsl"

uniform float vividness = 1.0;  // @slider 0 1.5
uniform float fibres = 0.05;    // @slider 0 0.2

void main() {
    vec3 color = texture(texture0, fragTexCoord).rgb;
    float light = lightness(color);
    // Dark colours, such as those of the panels, print as plain ink.
    color = mix(light * paper / lightness(paper), color, vividness * smoothstep(0.16, 0.34, light));
    color = clamp(color, ink, paper);
    finalColor = vec4(color * (1.0 - fibres * noise(gl_FragCoord.xy * vec2(0.7, 0.25))), 1.0);
}
