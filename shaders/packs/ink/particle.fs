#version 330
// Flecks, stars and speed lines of white paint, with no halo.
#include "quad.glsl"
#include "print.glsl"

void main() {
    vec2 p = abs(fragLocal);
    float head = fragLocal.x * 0.5 + 0.5;
    vec3 shapes = vec3(
        inside(length(p) - 0.34),
        inside(pow(max(p.x, 1e-4), 0.6) + pow(max(p.y, 1e-4), 0.6) - 0.98),
        inside(p.y - 0.42 * head * (1.0 - smoothstep(0.85, 1.0, head))));
    finalColor = vec4(mix(fragColor.rgb, paper, 0.7), 1.0) * dot(fragParams.xyz, shapes) * fragColor.a;
}
