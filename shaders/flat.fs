#version 330
// One plain colour.
#include "quad.glsl"

// Without the max, software Mesa takes a shortcut that tints some 64-pixel tiles of a window wrongly.
void main() { finalColor = premultiply(max(fragColor, 0.0)); }
