#version 330
// The land at night: its edges glow, over a faint grid.
#include "quad.glsl"
#include "tube.glsl"

uniform vec3 night = vec3(0.03, 0.01, 0.1);    // @color
uniform vec3 gridColor = vec3(0.5, 0.1, 0.9);  // @color
uniform vec3 edgeColor = vec3(0.05, 0.6, 1.0); // @color
uniform float edgeLight = 0.25;                // @slider 0 1 Keep it well under the figures' tubes

vec3 land(vec2 offset) { return texture(texture0, (fragTexCoord + offset) / vec2(textureSize(texture0, 0))).rgb; }

void main() {
    vec2 size = vec2(textureSize(texture0, 0));
    float unit = min(size.x, size.y) / 720.0;
    vec3 here = land(vec2(0.0));
    float edge = distance(here, land(vec2(1.5 * unit, 0.0))) + distance(here, land(vec2(0.0, 1.5 * unit)));
    vec2 wire = abs(fract(fragTexCoord / (vec2(64.0, 36.0) * unit)) - 0.5) * vec2(64.0, 36.0);
    float ground = saturate((fragLocal.y - fragParams.w) * 8.0);
    float trodden = smoothstep(0.0, 0.1, here.r - here.g);

    // The road's edge is where red overtakes green.
    vec3 across = land(vec2(2.5 * unit, 0.0)), below = land(vec2(0.0, 2.5 * unit));
    float kerb = max(abs(trodden - smoothstep(0.0, 0.1, across.r - across.g)), abs(trodden - smoothstep(0.0, 0.1, below.r - below.g)));

    vec3 color = night + mix(gridColor * 0.3, edgeColor * 0.08, ground) * peak(here) * (1.0 - 0.7 * trodden);
    color += hotGas * 0.6 * exp(-abs(fragLocal.y - fragParams.w + 0.04) * 14.0) * smoothstep(0.55, 0.95, peak(here));
    color += gridColor * (saturate(1.5 - min(wire.x, wire.y)) * (0.06 + 0.14 * trodden) + 0.06 * trodden) * ground;
    color += edgeLight * mix(edgeColor * 0.7 * smoothstep(0.14, 0.5, edge), hotGas, smoothstep(0.35, 0.8, kerb) * ground);
    vec2 outward = fragLocal * fragLocal;
    finalColor = vec4(mix(color, fragColor2.rgb * 0.6, saturate(dot(outward, outward) * 0.8) * fragColor2.a), 1.0) * fragColor.a;
}
