// A striped sun over a grid, as a Shadertoy mainImage. quad.glsl adds the tier's colours.
#include "quad.glsl"
#include "noise.glsl"

uniform float horizon = -0.14;  // @slider -0.5 0.3
uniform float sunLight = 0.45;  // @slider 0 1
uniform float gridSpeed = 0.35; // @slider 0 1

void mainImage(out vec4 color, in vec2 pixel) {
    float size = min(iResolution.x, iResolution.y);
    vec2 p = (pixel - 0.5 * iResolution.xy) / size;
    vec3 light = fragColor.rgb, tint = fragColor2.rgb, night = fragColor3.rgb;
    float up = p.y - horizon;

    vec2 star = p * 34.0;
    vec3 sky = night + tint * 0.4 * exp(-abs(up) * 7.0);
    sky += light * step(0.97, hash(floor(star))) * smoothstep(0.1, 0.02, length(fract(star) - 0.5));
    float sun = length(vec2(p.x, up - 0.15)) - 0.4;
    float slats = saturate((abs(fract(up * 20.0 + iTime * 0.2) - 0.5) - (0.32 - up)) * size / 20.0);
    sky += sunLight * (tint * saturate(-sun * size) * slats * smoothstep(0.6, 0.0, up) + tint * 0.35 * exp(-abs(sun) * 14.0));
    sky += mix(tint, light, saturate(up * 2.0)) * exp(-abs(sun) * 260.0);

    vec2 cell = vec2(p.x * 2.2, 0.9) / (0.05 - min(up, 0.0)) + vec2(0.0, iTime * gridSpeed);
    vec2 wire = abs(fract(cell + 0.5) - 0.5) / (fwidth(cell) * size / 720.0);
    float grid = (saturate(1.3 - min(wire.x, wire.y) * 0.7) + 0.3 * exp(-min(wire.x, wire.y) * 0.2)) * smoothstep(0.0, 0.25, -up);
    vec3 ground = night + tint * (0.6 * grid + 0.35 * exp(up * 16.0));

    color = vec4(mix(ground, sky, saturate(up * size)) + tint * exp(-abs(up) * 220.0), 1.0);
}
