#version 330
// Soft rays that turn around a prize and fade towards the quad's rim. fragParams.x is how far they have turned.
#include "quad.glsl"

void main() {
    float away = length(fragLocal);
    float rays = smoothstep(-0.5, 0.5, sin((atan(fragLocal.y, fragLocal.x) + fragParams.x) * 12.0));
    float fade = saturate(1.0 - away);
    finalColor = premultiply(fragColor) * fade * mix(rays, 1.0, fade * fade);
}
