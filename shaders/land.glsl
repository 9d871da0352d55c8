// What the landscape's passes share. They are painted once, so they may be slow.
// Lengths are in model units, from the top left of the field, with y down.
#include "quad.glsl"
#include "noise.glsl"

uniform float horizon;

vec2 place() { return fragTexCoord; }

// How much of a pixel lies where a distance is negative.
float inside(float distance) { return saturate(0.5 - distance / (fwidth(distance) + 1e-5)); }

// Like inside, for a distance that is true to scale but jumps from cell to cell.
float within(float distance) { return saturate(0.5 - distance / fwidth(place().x)); }

float scatter(vec2 cell, float salt) { return fract(sin(dot(cell, vec2(12.73, 78.19)) + salt * 4.37) * 4375.85); }

float billow(vec2 p) { return noise(p) * 0.62 + noise(p * 2.3 + 7.0) * 0.27 + noise(p * 5.1 + 3.0) * 0.11; }

float blend(float a, float b, float reach) {
    float h = max(reach - abs(a - b), 0.0) / reach;
    return min(a, b) - h * h * reach * 0.25;
}
