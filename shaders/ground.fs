#version 330
// The ground: turf, a broad trampled approach that funnels to a paved yard at the gate, and a stream in front.
#include "turf.glsl"

// A point's place in the approach: how far out from the gate, how far aside, and the half-width there.
// Enemies walk straight to the gate from anywhere on their edge, so the approach is a fan.
vec3 approach(vec2 p) {
    vec2 side = abs(lane.yx), from = p - gate;
    float along = dot(from, lane), spread = dot(fieldSize, side) * 0.5;
    float t = saturate(along / (dot(fieldSize, abs(lane)) * 0.92));
    return vec3(along, dot(from, side), mix(min(spread * 0.3, 1.3), spread * 0.97, mix(t, smoothstep(0.0, 1.0, t), 0.45)));
}

// Distance to the trodden ground; negative on it.
float trodden(vec2 p) {
    vec3 fan = approach(p);
    float width = min(dot(fieldSize, abs(lane.yx)) * 0.1, 1.0); // a narrow field has a small yard
    float yard = length((p - gate) * vec2(0.8, 1.0) - lane * 0.6) - 2.3 * width;
    float road = length(vec2(fan.y, min(fan.x, 0.0))) - fan.z + 0.22 * width * sin(fan.x * 0.7 + sign(fan.y) * 1.3);
    float worn = blend(yard, road, 0.7 * width) + (billow(p * slant * 0.8) - 0.5) * 0.8 * width;
    // Islands of turf hold out where the feet are spread thin: far from the gate, and near the sides.
    float thin = smoothstep(1.8, 4.5, fan.z) * (0.35 + 0.65 * smoothstep(-2.6, -0.4, road));
    return max(worn, (billow(p * slant * 0.62 + 31.0) - 0.92 + 0.33 * thin) * 3.2);
}

vec3 paintTrail(vec2 p, float depth) {
    vec2 stretched = p * (slant - 0.6 * abs(lane) * slant);
    vec3 color = mix(trail.rgb, trailDark.rgb, 0.3 * inside(-depth - 0.17 + (noise(p * 3.0) - 0.5) * 0.2));
    color = mix(color, trailDark.rgb, 0.2 * inside(billow(stretched * 1.7) - 0.37));
    color = mix(color, vec3(1.0, 0.97, 0.88), 0.14 * inside(0.63 - billow(stretched * 1.3 + 20.0)));
    // Broken ruts run in to the gate.
    vec3 fan = approach(p);
    float ray = fan.y / fan.z * 3.5 + 0.3 * noise(p * 0.7), rut = abs(fract(ray) - 0.5) * fan.z / 3.5;
    float cut = 0.3 * (noise(vec2(fan.x * 0.4, floor(ray) * 7.3)) - 0.42) * smoothstep(2.0, 5.0, fan.x);
    color = mix(color, trailDark.rgb, 0.42 * inside(rut - min(cut, 0.09)));
    color = mix(color, turf.rgb, 0.2 * smoothstep(0.3, 1.1, abs(fan.y) / fan.z) * smoothstep(1.5, 4.0, fan.z));
    vec2 cell, offset = sprinkle(p + 9.0, 1.1, cell);
    color = mix(color, turfDark.rgb, 0.7 * within(tuft(offset - vec2(0.0, 0.1))) * step(scatter(cell, 6.0), tufts * 0.1 * (fan.z - 2.0)));
    offset = sprinkle(p, 0.7, cell) * vec2(1.0, 1.45);
    float pebble = step(scatter(cell, 3.0), 0.17), radius = 0.04 + 0.06 * scatter(cell, 4.0);
    color = mix(color, trailDark.rgb, pebble * within(length(offset - vec2(0.01, 0.04)) - radius));
    color = mix(color, paving.rgb * 1.05, pebble * within(length(offset) - radius));
    return paintPaving(color, p);
}

void main() {
    vec2 p = place();
    float depth = trodden(p) + 0.5 * (1.0 - smoothstep(horizon, horizon + 3.0, p.y)); // it narrows into the distance
    float fringe = (abs(noise(p * vec2(7.0, 4.0)) - 0.5) - 0.2) * 0.3 * min(tufts * 2.0, 1.0);
    float bare = inside(depth + fringe);
    vec3 color = mix(paintTurf(p, depth), turfDark.rgb, 0.45 * inside(depth + fringe - 0.06));
    // The turf stands a little proud of the trail, and shades its far side.
    vec3 earth = mix(paintTrail(p, depth), trailDark.rgb * 0.9, 0.6 * inside(-trodden(p - vec2(0.03, 0.09)) - fringe));
    color = mix(color, earth, bare);

    finalColor = finish(paintStream(shadeMargins(color, p), p), p);
}
