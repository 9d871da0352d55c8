#version 330
// Shows one of the 3D pipeline's buffers as it is. fragParams.x is 1 for depth, which is drawn near white to far black.
#include "quad.glsl"

void main() {
    vec3 value = texture(texture0, fragTexCoord).rgb;
    finalColor = vec4(mix(value, vec3(1.0 - value.r), fragParams.x), 1.0);
}
