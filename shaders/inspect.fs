#version 330
// Shows the studio's picture, with square texels. With fragParams.x at 1, stripes mark what is blown out to white.
#include "quad.glsl"

void main() {
    ivec2 size = textureSize(texture0, 0);
    vec3 color = texelFetch(texture0, clamp(ivec2(fragTexCoord * vec2(size)), ivec2(0), size - 1), 0).rgb;
    float blown = step(0.97, min(color.r, min(color.g, color.b))) * fragParams.x;
    float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 10.0));
    finalColor = vec4(mix(color, vec3(stripe, 0.0, 0.15), blown), 1.0);
}
