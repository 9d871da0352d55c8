#version 330
// Panels, buttons, frames and bars: a rounded box with a material.
// fragColor to fragColor2 is the fill from top to bottom, and fragColor3 the outline.
// fragParams: corner radius, outline width, bevel width, blur.
// fragSource: brushed metal, inner shadow, gloss, and the margin that the quad adds around the box.
#include "quad.glsl"
#include "noise.glsl"

const vec2 light = vec2(-0.45, -0.89);

void main() {
    float radius = fragParams.x, line = fragParams.y, bevel = fragParams.z;
    float brushed = fragSource.x, inset = fragSource.y, gloss = fragSource.z;
    float pixel = pixelSize();
    vec2 halfSize = fragSize * 0.5 - fragSource.w;
    float edge = roundedBox(fragLocal, halfSize, radius);
    float down = saturate(fragLocal.y / halfSize.y * 0.5 + 0.5);
    vec4 fill = mix(fragColor, fragColor2, down);

    float brush = hash(vec2(floor(fragLocal.y / max(pixel, 1.2)), 3.0)) - 0.5;
    float sheen = sin((fragLocal.x + fragLocal.y * 0.7) / (halfSize.x + halfSize.y) * 7.0 + 1.0);
    fill.rgb *= 1.0 + brushed * (brush * 0.1 + sheen * 0.11);
    fill.rgb = mix(fill.rgb, vec3(1.0), gloss * (1.0 - down) * saturate((0.46 - down) * 2.0 * halfSize.y / pixel));

    // Which way the nearest edge faces, mitred at the corners.
    vec2 corner = abs(fragLocal) - halfSize + max(radius, line + bevel + 1.0);
    float lit = dot(normalize(max(corner, 1e-4)) * sign(fragLocal), light);
    float depth = -edge - line;
    float onBevel = saturate((bevel - depth) / pixel + 0.5) * saturate(bevel);
    vec3 shade = fill.rgb * mix(fill.rgb, vec3(0.5, 0.42, 0.7), 0.62);
    vec3 shine = mix(fill.rgb, vec3(1.0, 0.98, 0.92), 0.62 * max(fill.r, max(fill.g, fill.b)));
    fill.rgb = mix(fill.rgb, lit > 0.0 ? shine : shade, onBevel * abs(lit));
    float sunk = saturate(1.0 - depth / max(inset * (0.65 + 0.35 * lit), 1e-3));
    fill.rgb *= 1.0 - 0.55 * sunk * sunk * saturate(inset);

    vec4 color = mix(premultiply(fill), premultiply(fragColor3), saturate(0.5 - depth / pixel) * saturate(line * 100.0));
    float soft = max(fragParams.w, pixel * 0.75);
    finalColor = color * (1.0 - smoothstep(-soft, soft, edge));
    finalColor.rgb += dither() * finalColor.a;
}
