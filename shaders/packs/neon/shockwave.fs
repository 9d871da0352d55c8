#version 330
// Two thin tubes, in the wave's colour and a cold one.
#include "quad.glsl"
#include "tube.glsl"

void main() {
    float away = length(fragLocal) - 1.0, width = max(fragParams.x * 0.022, pixelSize());
    vec3 light = tube(gas(fragColor.rgb), away / width) + 0.7 * tube(coldGas, (away + fragParams.x * 0.3) / width * 1.5);
    light *= saturate((fragSize.x * 0.5 - 1.0 - away) / (fragParams.x * 0.3));
    finalColor = vec4(min(light, 1.0), min(peak(light), 1.0)) * fragColor.a * 0.7;
}
