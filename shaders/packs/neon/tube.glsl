float peak(vec3 color) { return max(color.r, max(color.g, color.b)); }

// The gas that glows in a colour's hue, however dark the colour is.
vec3 gas(vec3 color) {
    vec3 hue = (color + vec3(0.002, 0.004, 0.008)) / (peak(color) + 0.008);
    return hue * hue;
}
