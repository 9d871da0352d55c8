#version 330
// Soft rays that turn around a prize and fade towards the quad's rim. fragParams.x is how far they have turned.
// fragColor2 and fragColor3, unless they are clear, are two shorter and hotter cores in each ray.
#include "quad.glsl"

vec4 ray(vec4 color, float rays, float away) {
    float fade = saturate(1.0 - away);
    return premultiply(color) * fade * mix(rays, 1.0, fade * fade);
}

vec4 over(vec4 top, vec4 under) { return top + under * (1.0 - top.a); }

void main() {
    float away = length(fragLocal);
    float rays = smoothstep(-0.5, 0.5, sin((atan(fragLocal.y, fragLocal.x) + fragParams.x) * 12.0));
    vec4 core = ray(fragColor3, rays, away * 1.36);
    finalColor = over(over(core, core), over(ray(fragColor2, rays, away * 1.21), ray(fragColor, rays, away)));
}
