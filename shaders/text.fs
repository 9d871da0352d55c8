#version 330
// A glyph, from its distance field. The colour runs from fragColor at the top of the line to
// fragColor2 at the bottom. fragParams: the edge's level, how much of the field one pixel
// spans, and where the quad's top and bottom lie in the line.
#include "quad.glsl"

void main() {
    float cover = saturate((texture(texture0, fragTexCoord).r - fragParams.x) / fragParams.y + 0.5);
    float down = mix(fragParams.z, fragParams.w, fragLocal.y / fragSize.y + 0.5);
    finalColor = premultiply(mix(fragColor, fragColor2, smoothstep(0.25, 0.8, down))) * cover;
}
