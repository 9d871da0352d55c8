// A repeatable random number from 0 to 1 for each point.
float hash(vec2 p) {
    vec2 q = fract(p * vec2(0.3719, 0.6173) + vec2(0.137, 0.711)) * 57.0;
    return fract(q.x * q.y + q.x * 0.71 + q.y * 0.29);
}

// Smooth noise from 0 to 1, with features about one unit wide.
float noise(vec2 p) {
    vec2 cell = floor(p), t = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), t.x),
               mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), t.x), t.y);
}

// Up to half an 8-bit step either way. Add it to a gradient to hide the bands.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
