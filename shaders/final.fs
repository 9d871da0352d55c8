#version 330
// The last pass, over the whole finished frame, which is texture0. fragTexCoord runs from 0 to 1,
// from the bottom left. As it stands it changes nothing, and so the game leaves it out.
#include "quad.glsl"

uniform float exposure = 1.0;   // @slider 0.5 1.5
uniform float contrast = 1.0;   // @slider 0.5 1.5
uniform float saturation = 1.0; // @slider 0 2
uniform float vignette = 0.0;   // @slider 0 1 How dark the corners are
uniform vec3 tint = vec3(1.0, 1.0, 1.0); // @color
uniform bool negative = false;  // @switch

void main() {
    vec3 color = texture(texture0, fragTexCoord).rgb * exposure * tint;
    color = mix(vec3(dot(color, vec3(0.299, 0.587, 0.114))), color, saturation);
    color = (color - 0.5) * contrast + 0.5;
    color *= 1.0 - vignette * smoothstep(0.25, 0.75, distance(fragTexCoord, vec2(0.5)));
    finalColor = vec4(negative ? 1.0 - color : color, 1.0);
}
