#version 330
// The sky and the three ranges of hills behind the field.
#include "land.glsl"

uniform float skyHeight;
uniform vec4 zenith, haze, peak, peakCap, hill;
uniform float mesa; // 1 cuts the peaks flat

float clouds(vec2 p) {
    float nearest = 9.0;
    for (int i = -1; i <= 1; i++) {
        vec2 cell = vec2(floor(p.x / 1.5) + float(i), 0.0);
        vec2 at = vec2((cell.x + scatter(cell, 1.0) * 0.7) * 1.5, 0.52 + 0.33 * scatter(cell, 2.0));
        float size = 0.7 + 0.6 * scatter(cell, 3.0);
        vec2 q = (p - at) / size;
        float heap = min(min(length(q - vec2(0.0, 0.04)) - 0.115, length(q - vec2(0.14, 0.02)) - 0.085),
                         min(length(q + vec2(0.15, 0.0)) - 0.075, length(vec2(abs(q.x) - 0.25, q.y + 0.015)) - 0.05));
        nearest = min(nearest, max(heap, -q.y - 0.03) * size);
    }
    return nearest;
}

// Paints a range of peaks over the picture, each lit from the left of a crooked ridge.
vec3 range(vec3 color, vec2 p, float spacing, float tallest, float distant) {
    for (int i = 0; i < 4; i++) {
        vec2 cell = vec2(floor(p.x / spacing) + float(i - 1), spacing);
        float height = tallest * (0.6 + 0.4 * scatter(cell, 4.0));
        float across = p.x - (cell.x + 0.5 * scatter(cell, 5.0) - 0.25) * spacing;
        float rough = (noise(vec2(p.x * 9.0, cell.x)) - 0.5) * 0.06;
        float pointed = height - length(vec2(across, 0.04)) * 0.85 + rough;
        float table = min(height * 0.85 + rough * 0.2, max(height * 0.85 - (abs(across) - spacing * 0.24) * 5.0 + rough * 3.0, height * 0.75 - abs(across) * 0.6));
        float top = mix(pointed, table, mesa);
        float shaded = within((noise(vec2(p.y * 11.0, cell.x)) - 0.5) * 0.14 * skyHeight + ((height - p.y) * 0.2 + mesa * 0.08 - across) * skyHeight);
        float capped = mix(within((height * 0.7 + 0.035 * sin(across * 38.0) + rough - p.y) * skyHeight), step(0.62, fract(p.y * 7.0 + rough * 3.0)) * 0.5, mesa);
        vec3 rock = mix(peak.rgb, peakCap.rgb, capped) * mix(vec3(1.0), vec3(0.8, 0.8, 0.93), shaded);
        rock = mix(rock, haze.rgb, saturate(distant + 0.45 * (1.0 - p.y / tallest)));
        color = mix(color, rock, within((p.y - top) * skyHeight * 0.7));
    }
    return color;
}

void main() {
    vec2 p = vec2(place().x, horizon - place().y) / skyHeight; // y is 0 at the horizon and 1 high in the sky
    vec3 color = mix(haze.rgb, zenith.rgb, smoothstep(0.05, 1.05, p.y));
    vec3 cloud = mix(mix(haze.rgb, zenith.rgb, 0.15), vec3(0.99, 0.98, 0.96), within(clouds(p + vec2(0.02, -0.03)) * skyHeight));
    cloud = mix(cloud, vec3(0.99, 0.98, 0.96), 0.5);
    color = mix(color, cloud, within(clouds(p) * skyHeight) * 0.92);
    color = range(color, p + vec2(3.3, 0.0), 0.8, 0.62, 0.35);
    color = range(color, p, 1.25, 0.72, 0.0);
    for (int i = 0; i < 2; i++) {
        float n = float(i);
        float top = 0.2 - 0.11 * n + 0.06 * sin(p.x * (2.1 + n) + n * 2.0) + 0.03 * sin(p.x * 4.7 + n * 5.0);
        vec3 slope = mix(hill.rgb, haze.rgb, 0.42 - 0.27 * n + 0.14 * inside(top - 0.025 - p.y));
        color = mix(color, slope, inside(p.y - top));
    }
    finalColor = vec4(color + dither(), 1.0);
}
