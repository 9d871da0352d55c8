#version 330
// The painted landscape under drifting cloud shadows. It covers the screen in every frame, so it
// reads one texel and does little else. fragLocal runs from -1 to 1. fragColor2 is a vignette, and
// fragColor3 the shadows' colour. fragParams: the clouds' scale (xy), drift (z) and the horizon (w).
#include "quad.glsl"

vec2 swell(vec2 x) {
    vec2 t = abs(fract(x) * 2.0 - 1.0);
    return t * t * (3.0 - 2.0 * t);
}

void main() {
    ivec2 size = textureSize(texture0, 0);
    vec3 color = texelFetch(texture0, clamp(ivec2(fragTexCoord), ivec2(0), size - 1), 0).rgb;
    vec2 p = fragLocal * fragParams.xy + vec2(fragParams.z, 0.0);
    vec2 waves = swell(vec2(p.x + p.y * 0.45, p.y - p.x * 0.37));
    float shadow = saturate(waves.x * waves.y * 3.5 - 1.5) * saturate((fragLocal.y - fragParams.w) * 8.0);
    color *= mix(vec3(1.0), fragColor3.rgb, shadow);
    vec2 outward = fragLocal * fragLocal;
    float rim = saturate(dot(outward, outward) * 0.8 + outward.x * outward.y);
    finalColor = vec4(mix(color, fragColor2.rgb * (0.55 + 0.7 * color.g), rim * fragColor2.a), 1.0) * fragColor.a;
}
