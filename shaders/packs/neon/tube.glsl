uniform vec3 coldGas = vec3(0.05, 0.8, 1.0); // @color
uniform vec3 hotGas = vec3(1.0, 0.1, 0.62);  // @color

float peak(vec3 color) { return max(color.r, max(color.g, color.b)); }

// The gas that glows in a colour's hue, however dark the colour is.
vec3 gas(vec3 color) {
    vec3 hue = (color + vec3(0.002, 0.004, 0.008)) / (peak(color) + 0.008);
    return hue * hue;
}

// The light at a distance from the middle of a tube, in the tube's radii: a white core in a halo.
vec3 tube(vec3 hue, float away) { return hue / (1.0 + 0.3 * away * away) + 0.6 * exp(-away * away * 1.5); }
