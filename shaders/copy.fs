#version 330
// texture0 as it is.
#include "quad.glsl"

void main() { finalColor = texture(texture0, fragTexCoord); }
