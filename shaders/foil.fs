#version 330
// The rainbow border that flows around a rare card. fragParams: corner radius, the border's width,
// the halo's width, which is also the quad's margin, and time.
#include "quad.glsl"

void main() {
    float width = fragParams.y, halo = fragParams.z, time = fragParams.w;
    float edge = roundedBox(fragLocal, fragSize * 0.5 - halo - width, fragParams.x) - width;
    float turn = atan(fragLocal.y, fragLocal.x) / 6.2831853 - time * 0.3;
    vec3 rainbow = 0.66 + 0.42 * cos(6.2831853 * (turn * 2.0 + vec3(0.0, 0.33, 0.67)));
    float solid = saturate(0.5 - edge / pixelSize());
    float glow = pow(saturate(1.0 - edge / halo), 2.5) * 0.6;
    finalColor = premultiply(vec4(min(rainbow, 1.0), max(solid, glow) * fragColor.a));
}
