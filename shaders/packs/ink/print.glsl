// What every pass of the print shares.
uniform vec3 paper = vec3(0.95, 0.91, 0.82); // @color
uniform vec3 ink = vec3(0.09, 0.075, 0.06);  // @color

float lightness(vec3 color) { return dot(color, vec3(0.299, 0.587, 0.114)); }

// How much of a pixel a screen of dots covers, at a tone from 0 to 1. One cell is one unit.
float halftone(vec2 p, float tone) {
    vec2 cell = vec2(p.x + p.y, p.x - p.y) * 0.7071;
    float pixel = length(fwidth(cell)) * 0.6;
    float dots = clamp((sqrt(max(tone, 0.0)) * 0.66 - length(fract(cell) - 0.5)) / pixel + 0.5, 0.0, 1.0);
    // Dots too fine to be drawn become their average.
    return mix(dots * smoothstep(0.0, 0.04, tone), tone, smoothstep(0.3, 0.5, pixel));
}
