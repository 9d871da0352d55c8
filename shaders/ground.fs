#version 330
// The ground: turf, a broad trampled approach that funnels to a paved yard at the gate, and a stream in front.
#include "land.glsl"

uniform vec2 fieldSize, gate;
uniform vec2 lane;     // the direction from the gate to the enemies' edge
uniform float stream;  // how far down the stream runs
uniform vec4 turf, turfLight, turfDark, trail, trailDark, paving, bank, water, waterDeep, haze;
uniform float tufts;   // the share of cells that grow one
uniform float ripples; // how strongly the wind has combed the ground

const vec2 slant = vec2(1.0, 1.9); // the ground is seen at an angle, so its patterns are flattened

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

// Distance to a clump of three blades that stands on the origin.
float tuft(vec2 p) {
    float nearest = 9.0;
    for (float k = -1.0; k <= 1.0; k++) {
        float up = -p.y / (0.27 - 0.07 * abs(k));
        nearest = min(nearest, max(abs(p.x - k * (0.065 + 0.09 * up * up)) - 0.046 * (1.0 - up), max(p.y, (up - 1.0) * 0.2)));
    }
    return nearest;
}

// Gives the offset from a point that lies somewhere in each cell of a grid.
vec2 sprinkle(vec2 p, float spacing, out vec2 cell) {
    cell = floor(p / spacing);
    return p - (cell + 0.28 + 0.44 * vec2(scatter(cell, 1.0), scatter(cell, 2.0))) * spacing;
}

vec3 paintTurf(vec2 p, float worn) {
    vec2 q = p * slant;
    float leafy = (noise(q * 4.5) - 0.5) * 0.05 * (1.0 - ripples);
    vec3 color = mix(turf.rgb, turfLight.rgb, 0.5 * smoothstep(2.5, 0.0, worn));
    color = mix(color, turfLight.rgb, 0.42 * inside(0.57 - billow(q * 0.27 + 11.0) + leafy));
    color = mix(color, turfDark.rgb, 0.24 * inside(billow(q * 0.33 + 40.0) + leafy - 0.39));
    float comb = sin(q.y * 5.0 + sin(q.x * 1.3) * 1.6 + noise(q * 0.6) * 7.0) - 2.3 + 2.0 * noise(q * 0.55 + 5.0);
    color = mix(color, turfDark.rgb, 0.3 * ripples * inside(-comb));

    vec2 cell, offset = sprinkle(p, 0.95, cell);
    float luck = scatter(cell, 3.0) + 0.5 - noise(cell * 0.3);
    color = mix(color, scatter(cell, 4.0) < 0.72 ? turfDark.rgb : turfLight.rgb * 1.08, within(tuft(offset - vec2(0.0, 0.1))) * step(luck, tufts) * 0.85);
    offset = sprinkle(p + 17.0, 0.45, cell);
    return mix(color, mix(turfLight.rgb, vec3(1.0, 0.98, 0.85), 0.7), within(length(offset) - 0.035) * step(scatter(cell, 5.0) + 1.0, noise(cell * 0.17) * 1.35));
}

// Flagstones, fewer and fewer with distance from the gate.
vec3 paintPaving(vec3 color, vec2 p) {
    const vec2 stone = vec2(0.66, 0.42);
    float row = floor(p.y / stone.y), shift = scatter(vec2(row), 6.0);
    vec2 cell = vec2(floor(p.x / stone.x + shift), row), middle = (cell + vec2(0.5 - shift, 0.5)) * stone;
    float away = length((middle - gate) * (1.0 - 0.45 * abs(lane)) - lane * 0.5);
    float laid = step(away, 1.1 + 2.0 * pow(scatter(cell, 7.0), 2.5)) * step(trodden(middle), -0.3);
    vec2 q = p - middle + (vec2(noise(p * 3.1), noise(p * 3.1 + 9.0)) - 0.5) * 0.07, size = stone * (0.44 - 0.07 * scatter(cell, 8.0));
    color = mix(color, trailDark.rgb * 0.86, laid * within(roundedBox(q - vec2(0.0, 0.03), size + 0.015, 0.13)));
    vec3 face = paving.rgb * (0.92 + 0.1 * scatter(cell, 9.0)) * (1.07 - 0.07 * within(roundedBox(q - vec2(0.02, 0.03), size, 0.12)));
    return mix(color, face, laid * within(roundedBox(q + vec2(0.0, 0.015), size - 0.01, 0.12)));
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

vec3 paintStream(vec3 color, vec2 p) {
    float down = p.y - stream - 0.28 * sin(p.x * 0.42 + 1.0) - 0.1 * sin(p.x * 1.13);
    float edge = (noise(vec2(p.x * 2.2, 3.0)) - 0.5) * 0.14, far = down + 0.62 + edge, near = down - 0.62 + edge;
    float lip = far - 0.07 * abs(sin(p.x * 7.0));
    vec3 cliff = bank.rgb * (0.86 + 0.14 * inside(noise(vec2(p.x * 4.0, far * 1.5)) - 0.5)) * (1.0 - 0.25 * inside(lip - 0.07));
    vec3 flow = mix(waterDeep.rgb, water.rgb, 0.35 + 0.65 * inside(0.62 - far + 0.05 * sin(p.x * 3.0)));
    flow = mix(flow, vec3(0.93, 0.99, 1.0), 0.45 * inside(0.76 - noise(vec2(p.x * 1.1 + floor(down * 4.5) * 13.7, down * 9.0)) * pow(abs(sin(down * 14.137)), 0.3)));
    flow = mix(flow, vec3(0.93, 0.99, 1.0), 0.8 * inside(far - 0.41 - 0.02 * sin(p.x * 9.0)));
    color = mix(color, turfLight.rgb, 0.7 * inside(-lip - 0.1) * inside(near - 0.12));
    return mix(color, mix(cliff, flow, inside(0.35 - far)), inside(-lip) * inside(near));
}

void main() {
    vec2 p = place();
    float depth = trodden(p) + 0.5 * smoothstep(horizon + 3.0, horizon, p.y); // it narrows into the distance
    float fringe = (abs(noise(p * vec2(7.0, 4.0)) - 0.5) - 0.2) * 0.3 * min(tufts * 2.0, 1.0);
    float bare = inside(depth + fringe);
    vec3 color = mix(paintTurf(p, depth), turfDark.rgb, 0.45 * inside(depth + fringe - 0.06));
    // The turf stands a little proud of the trail, and shades its far side.
    vec3 earth = mix(paintTrail(p, depth), trailDark.rgb * 0.9, 0.6 * inside(-trodden(p - vec2(0.03, 0.09)) - fringe));
    color = mix(color, earth, bare);

    // Darker towards the woods, so that the eye rests on the field.
    float outside = roundedBox(p - fieldSize * 0.5, fieldSize * 0.5, min(fieldSize.x, fieldSize.y) * 0.4);
    color *= mix(vec3(1.0), turfDark.rgb / turf.rgb, 0.6 * smoothstep(-2.0, 2.2, outside));
    color = paintStream(color, p);
    color = mix(color, haze.rgb, 0.22 * smoothstep(horizon + 1.6, horizon, p.y));
    finalColor = vec4(color + dither(), 1.0) * inside(horizon + 0.07 * sin(p.x * 0.6) - p.y);
}
