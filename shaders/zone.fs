#version 330
// A circle of ground where something is about to land: hatched in fragColor, inside a line that is
// edged with fragColor2, and filling from the middle as the moment nears. fragLocal runs from -1 to 1.
// fragParams: the filled share of the radius, the radius in model units, and the turn of its four pointers.
#include "quad.glsl"

void main() {
    float scale = fragParams.y, pixel = (pixelSize() + abs(dFdy(fragLocal.y))) * 0.5 * scale;
    vec2 p = fragLocal * scale;
    float radius = length(p), rim = scale - 0.11;
    float hatch = saturate((abs(fract((p.x + p.y) * 1.1) - 0.5) / 1.1 - 0.24) / pixel + 0.5);
    float filled = saturate((fragParams.x * rim - radius) / pixel + 0.5) * step(0.001, fragParams.x);
    float front = filled * saturate((radius - fragParams.x * rim + 0.07) / pixel + 0.5);
    float cover = saturate(0.22 + 0.14 * hatch + 0.3 * filled + 0.4 * front) * saturate((rim - radius) / pixel + 0.5);

    vec2 turn = vec2(cos(fragParams.z), sin(fragParams.z));
    vec2 q = abs(vec2(dot(p, turn), dot(p, vec2(-turn.y, turn.x))));
    float along = max(q.x, q.y), across = min(q.x, q.y);
    float line = min(abs(radius - rim) - 0.055, max(radius - rim, (across + rim - 0.38 - along) * 0.707));
    vec4 color = mix(premultiply(vec4(mix(fragColor.rgb, vec3(1.0), 0.22), fragColor.a)) * cover, premultiply(fragColor2), saturate(0.5 - (line - 0.04) / pixel));
    finalColor = mix(color, premultiply(fragColor), saturate(0.5 - line / pixel));
}
