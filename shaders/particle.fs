#version 330
// A point of light with a faint halo. fragLocal runs from -1 to 1.
// fragParams holds how much there is of each shape: round spark, four-pointed twinkle, streak along +x.
#include "quad.glsl"

uniform float haloLight = 0.45; // @slider 0 1

void main() {
    vec2 p = abs(fragLocal);
    float fall = saturate(1.0 - length(p));
    float spark = smoothstep(0.66, 0.8, fall);
    float twinkle = 1.0 - smoothstep(0.82, 1.0, sqrt(p.x) + sqrt(p.y));
    float head = fragLocal.x * 0.5 + 0.5;
    float taper = head * head * (1.0 - smoothstep(0.88, 1.0, head));
    float streak = (1.0 - smoothstep(0.0, taper * 0.5 + 1e-6, p.y)) * taper;
    float core = dot(fragParams.xyz, vec3(spark, twinkle, streak));
    float halo = mix(fall * fall, (1.0 - p.y) * (1.0 - p.y) * taper, fragParams.z) * haloLight;
    vec3 light = fragColor.rgb * halo + mix(fragColor.rgb, vec3(1.0), 0.55 * core) * core;
    finalColor = vec4(light, saturate(core + halo)) * fragColor.a;
}
