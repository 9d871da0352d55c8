#version 330
// The rainbow border that flows around a rare card. fragParams: corner radius, the border's width,
// the width of its outline, which is fragColor, and time.
#include "quad.glsl"

uniform float flowSpeed = 0.3; // @slider 0 1 Laps a second

void main() {
    float width = fragParams.y, line = fragParams.z, time = fragParams.w;
    float edge = roundedBox(fragLocal, fragSize * 0.5 - 2.0 * line - width, fragParams.x) - width;
    float turn = atan(fragLocal.y, fragLocal.x) / 6.2831853 - time * flowSpeed;
    vec3 rainbow = 0.66 + 0.42 * cos(6.2831853 * (turn * 2.0 + vec3(0.0, 0.33, 0.67)));
    rainbow += 0.5 * pow(saturate(0.5 + 0.5 * cos(6.2831853 * (turn - time * 0.25))), 24.0); // a sheen that laps it
    float pixel = pixelSize();
    vec3 color = mix(min(rainbow, 1.0), fragColor.rgb, saturate(0.5 + edge / pixel));
    finalColor = premultiply(vec4(color, saturate(0.5 - (edge - line) / pixel) * fragColor.a));
}
