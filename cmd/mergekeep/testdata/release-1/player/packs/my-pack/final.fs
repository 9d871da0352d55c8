// A pasted Shadertoy shader, with a control of each kind, an include and a texture.
#include "lib/frame.glsl"

uniform float width = 0.06;                // @slider 0 0.2 The frame's share of the picture
uniform vec3 tint = vec3(1.0, 0.9, 0.75);  // @color
uniform bool framed = true;                // @switch
uniform sampler2D ramp;                    // @clamp @nearest

void mainImage(out vec4 color, in vec2 pixel) {
    vec2 uv = pixel / iResolution.xy;
    vec3 picture = texture(iChannel0, uv).rgb * tint;
    color = vec4(mix(picture, texture(ramp, uv).rgb, framed ? frame(uv, width) : 0.0), 1.0);
}
