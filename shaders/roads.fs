#version 330
// The ground of a map with roads: turf, sunken roads with kerbstones, a paved yard at the gate, and a
// stream in front with a bridge wherever a road crosses it.
#include "turf.glsl"
#include "roadmap.glsl"

uniform vec2 roadOrigin;

float road(vec2 p) { return roadDistance(p - roadOrigin); }

float trodden(vec2 p) {
    float yard = length((p - gate) * vec2(0.85, 1.1) - lane * 0.3) - 1.7;
    return blend(yard, road(p), 0.7) + (billow(p * slant * 1.1) - 0.5) * 0.26;
}

vec3 paintRoad(vec2 p, float depth) {
    vec2 q = p * slant;
    // The crown of the road is worn pale, between two broken ruts.
    vec3 color = mix(trail.rgb, trailDark.rgb, 0.32 * inside(-depth - 0.15 + (noise(p * 3.0) - 0.5) * 0.2));
    color = mix(color, vec3(1.0, 0.97, 0.88), 0.13 * inside(depth + 0.42 + (noise(q * 1.7) - 0.5) * 0.5));
    color = mix(color, trailDark.rgb, 0.16 * inside(billow(q * 1.2) - 0.36));
    float rut = abs(road(p) + 0.36) - min(0.22 * (noise(p * 0.9 + 4.0) - 0.42), 0.05);
    color = mix(color, trailDark.rgb, 0.45 * within(rut));
    vec2 cell, offset = sprinkle(p, 0.55, cell) * vec2(1.0, 1.45);
    float pebble = step(scatter(cell, 3.0), 0.2), radius = 0.035 + 0.05 * scatter(cell, 4.0);
    color = mix(color, trailDark.rgb, pebble * within(length(offset - vec2(0.01, 0.04)) - radius));
    color = mix(color, paving.rgb * 1.05, pebble * within(length(offset) - radius));
    return paintPaving(color, p);
}

// Runs of stones along the verges. Each cell's stone slides onto the road's edge, if that is close.
vec3 paintKerb(vec3 color, vec2 p) {
    const float spacing = 0.42;
    if (abs(road(p)) > 0.5) return color;
    for (int i = 0; i < 9; i++) {
        vec2 cell = floor(p / spacing) + vec2(i % 3 - 1, i / 3 - 1), middle = (cell + 0.5) * spacing;
        float away = road(middle);
        if (abs(away - 0.04) > spacing * 0.5 || noise(middle * 0.7 + 9.0) + 0.5 * scatter(cell, 2.0) < 0.88 || trodden(middle) < -0.3) continue;
        vec2 slope = vec2(road(middle + vec2(0.1, 0.0)), road(middle + vec2(0.0, 0.1))) - away;
        vec2 q = (p - middle + 0.1 * (vec2(scatter(cell, 7.0), scatter(cell, 8.0)) - 0.5) + slope / (length(slope) + 1e-3) * (away - 0.04) * 0.8) * vec2(1.0, 1.25 + 0.4 * scatter(cell, 9.0));
        float size = 0.085 + 0.13 * pow(saturate(scatter(cell, 5.0)), 1.5);
        color = mix(color, trailDark.rgb * 0.62, within(roundedBox(q - vec2(0.0, 0.035), vec2(size + 0.03), size * 0.9)));
        vec3 face = paving.rgb * (0.86 + 0.1 * scatter(cell, 6.0)) * (0.86 + 0.26 * within(length(q + vec2(0.025, 0.045)) - size * 0.85));
        color = mix(color, face, within(roundedBox(q, vec2(size), size * 0.75)));
    }
    return color;
}

vec3 paintBridge(vec3 color, vec2 p) {
    const vec3 timber = vec3(0.8, 0.55, 0.3);
    float span = abs(p.y - stream) - 1.05, plank = floor(p.y / 0.26);
    float side = road(p) - 0.08 - 0.08 * scatter(vec2(plank), 1.0);
    vec3 deck = timber * (0.86 + 0.16 * scatter(vec2(plank), 2.0)) * (1.0 - 0.42 * within(0.1 - abs(fract(p.y / 0.26) - 0.5) * 0.26));
    deck = mix(deck, timber * 0.62, within(abs(road(p) + 0.08) - 0.07));
    color *= 1.0 - 0.3 * within(max(span, road(p - vec2(0.15, 0.0)) - 0.2));
    color = mix(color, timber * 0.38, within(max(span, side) - 0.04));
    return mix(color, deck, within(max(span, side)));
}

void main() {
    vec2 p = place();
    float depth = trodden(p) + 0.45 * smoothstep(0.0, max(-horizon, 1e-3), -p.y); // it narrows into the distance
    float fringe = (abs(noise(p * vec2(7.0, 4.0)) - 0.5) - 0.2) * 0.26 * min(tufts * 2.0, 1.0);
    vec3 color = mix(paintTurf(p, depth * 2.0), turfDark.rgb, 0.6 * inside(depth + fringe - 0.07));
    // The road is sunken, so its far bank shows.
    vec3 earth = mix(paintRoad(p, depth), trailDark.rgb * 0.86, 0.8 * inside(trodden(p) - depth - trodden(p - vec2(0.03, 0.15)) - fringe));
    color = paintKerb(mix(color, earth, inside(depth + fringe)), p);
    finalColor = finish(paintBridge(paintStream(shadeMargins(color, p), p), p), p);
}
