// A striped sun between wire mountains, over a grid, as a Shadertoy mainImage. quad.glsl adds the tier's colours.
#include "quad.glsl"
#include "noise.glsl"
#include "tube.glsl"

uniform float horizon = -0.14;  // @slider -0.5 0.3
uniform float sunLight = 0.7;   // @slider 0 1
uniform float mountains = 0.3;  // @slider 0 0.6 Their height
uniform float gridSpeed = 0.35; // @slider 0 1
uniform float pool = 0.95;      // @slider 0 1 How dark it is under the subject

// Straight slopes between random peaks, which leave a valley for the sun.
float ridge(float x) {
    float along = x * 9.0 + 40.0, peaks = mix(hash(vec2(floor(along), 2.0)), hash(vec2(floor(along) + 1.0, 2.0)), fract(along));
    return mountains * saturate((abs(x) - 0.3) * 2.2) * (0.35 + 0.65 * peaks);
}

void mainImage(out vec4 color, in vec2 pixel) {
    float size = min(iResolution.x, iResolution.y);
    vec2 p = (pixel - 0.5 * iResolution.xy) / size;
    vec3 light = fragColor.rgb, tint = fragColor2.rgb, night = fragColor3.rgb;
    float up = p.y - horizon;

    vec2 star = p * 34.0;
    vec3 sky = night + tint * 0.45 * exp(-abs(up) * 5.0);
    sky += light * step(0.97, hash(floor(star))) * (1.0 - smoothstep(0.02, 0.1, length(fract(star) - 0.5)));
    float sun = length(vec2(p.x, up - 0.13)) - 0.37;
    float slats = saturate((abs(fract(up * 20.0 + iTime * 0.2) - 0.5) - (0.36 - up)) * size / 20.0 + 0.5);
    sky += sunLight * tint * 0.4 * exp(-max(sun, 0.0) * 11.0);
    sky = mix(sky, mix(tint, light * light, smoothstep(0.12, 0.55, up)), sunLight * saturate(-sun * size) * slats);

    float height = ridge(p.x), climb = up / max(height, 1e-3);
    vec2 mesh = vec2(p.x * 18.0 + 80.0, climb * 4.0);
    vec2 strut = abs(fract(mesh + 0.5) - 0.5) / (fwidth(mesh) * size / 720.0 + 1e-4);
    vec3 rock = night * 0.7 + coldGas * (0.07 + 0.3 * saturate(1.2 - min(strut.x, strut.y))) * saturate(climb);
    sky = mix(sky, rock, saturate((height - up) * size));
    sky += 0.7 * tube(coldGas, (up - height) * 600.0) * saturate(height * 40.0);

    vec2 cell = vec2(p.x * 2.2, 0.9) / (0.05 - min(up, 0.0)) + vec2(0.0, iTime * gridSpeed);
    vec2 wire = abs(fract(cell + 0.5) - 0.5) / (fwidth(cell) * size / 720.0);
    float grid = (saturate(1.3 - min(wire.x, wire.y) * 0.7) + 0.3 * exp(-min(wire.x, wire.y) * 0.2)) * smoothstep(0.0, 0.25, -up);
    vec3 ground = night + tint * (0.75 * grid + 0.35 * exp(up * 16.0) + 0.25 * sunLight * exp(-p.x * p.x * 14.0 + up * 5.0));

    // The subject stands in a pool of dark, since the grid has its colour.
    ground = mix(ground, night * 0.5, pool * (1.0 - smoothstep(0.14, 0.4, length(vec2(p.x * 0.85, (p.y + 0.3) * 1.25)))));

    color = vec4(mix(ground, sky, saturate(up * size)) + tint * exp(-abs(up) * 220.0), 1.0);
}
