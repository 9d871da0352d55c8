#version 330
// A baked sprite. fragColor tints it, and fragColor2 washes over it by its alpha.
#include "quad.glsl"

void main() {
    vec4 texel = texture(texture0, fragTexCoord);
    vec3 color = mix(texel.rgb * fragColor.rgb, fragColor2.rgb * texel.a, fragColor2.a);
    finalColor = vec4(color, texel.a) * fragColor.a;
}
