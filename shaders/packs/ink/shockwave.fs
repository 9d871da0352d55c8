#version 330
// A ring scraped out of the ink by a dry brush. It fades by growing thinner.
#include "quad.glsl"
#include "noise.glsl"
#include "print.glsl"

void main() {
    float radius = length(fragLocal), away = radius - 1.0;
    float pressure = noise(fragLocal / max(radius, 1e-3) * 3.5 + 9.0) * 1.5 - 0.25;
    float stroke = inside(abs(away) - fragParams.x * 0.12 * pressure * fragColor.a) * saturate(pressure * 8.0);
    finalColor = vec4(paper, 1.0) * stroke * saturate(fragColor.a * 4.0);
}
