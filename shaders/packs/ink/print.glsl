// What every pass of the print shares: a paper, a black ink and three coloured ones.
uniform vec3 paper = vec3(0.94, 0.9, 0.8)  ;     // @color
uniform vec3 ink = vec3(0.09, 0.075, 0.06);      // @color
uniform vec3 blueInk = vec3(0.22, 0.72, 1.0);    // @color
uniform vec3 redInk = vec3(0.98, 0.28, 0.8);     // @color
uniform vec3 yellowInk = vec3(1.0, 0.88, 0.16);  // @color

float lightness(vec3 color) { return dot(color, vec3(0.299, 0.587, 0.114)); }

// How much of a pixel lies where a distance is negative.
float inside(float distance) { return clamp(0.5 - distance / (fwidth(distance) + 1e-5), 0.0, 1.0); }

// How much of each coloured ink a colour takes. What they have in common is left to the black.
vec3 separate(vec3 color) { return 1.0 - color / max(max(color.r, color.g), max(color.b, 0.05)); }

vec3 overprint(vec3 cover) {
    return paper * mix(vec3(1.0), blueInk, cover.r) * mix(vec3(1.0), redInk, cover.g) * mix(vec3(1.0), yellowInk, cover.b);
}

// How much of a pixel a screen of dots covers, at a tone from 0 to 1. One cell is one unit.
float halftone(vec2 p, float tone) {
    vec2 cell = vec2(p.x + p.y, p.x - p.y) * 0.7071;
    float pixel = length(fwidth(cell)) * 0.6;
    float dots = clamp((sqrt(max(tone, 0.0)) * 0.66 - length(fract(cell) - 0.5)) / pixel + 0.5, 0.0, 1.0);
    // Dots too fine to be drawn become their average.
    return mix(dots * smoothstep(0.0, 0.04, tone), min(tone, 1.0), smoothstep(0.3, 0.5, pixel));
}

// A screen that is fixed to the page, for light.
float pageDots(float tone) { return halftone(gl_FragCoord.xy / max(min(u_resolution.x, u_resolution.y) / 90.0, 4.0), tone); }
