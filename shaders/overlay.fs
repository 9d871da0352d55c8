#version 330
// Readies a picture with no backdrop to lie over someone else's. In texture0, light has colour but no alpha.
// fragParams.x is 0 for straight alpha, 1 for premultiplied, and 2 for a flat key colour, fragColor2.
// fragColor.a fades it all.
#include "quad.glsl"

// How far from the frame's edge things start to fade, in shares of its shorter side.
const float lightMargin = 0.2, solidMargin = 0.022;

float inside(float margin) {
    vec2 fromEdge = (fragSize * 0.5 - abs(fragLocal) - 0.5) / min(fragSize.x, fragSize.y);
    vec2 share = smoothstep(0.0, margin, fromEdge);
    return share.x * share.y;
}

void main() {
    vec4 color = texelFetch(texture0, ivec2(gl_FragCoord.xy), 0);
    if (fragParams.x == 2.0) {
        // A key filter cannot take a blend apart again, so each pixel is either the subject or the key.
        finalColor = vec4(color.a > 0.85 ? color.rgb : fragColor2.rgb, 1.0);
        return;
    }
    float fade = mix(inside(lightMargin), inside(solidMargin), smoothstep(0.8, 1.0, color.a)) * fragColor.a;
    // Light without alpha would vanish when its colour is multiplied by it.
    color.a = max(color.a, max(color.r, max(color.g, color.b)));
    if (color.a * fade < 0.5 / 255.0) finalColor = vec4(0.0);
    else if (fragParams.x == 1.0) finalColor = color * fade;
    else finalColor = vec4(color.rgb / color.a, color.a * fade);
}
