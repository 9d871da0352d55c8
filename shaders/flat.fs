#version 330
// One plain colour.
#include "quad.glsl"

void main() { finalColor = premultiply(fragColor); }
