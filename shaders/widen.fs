#version 330
// Outline, step 2: how far along this row the nearest of each kind of edge is, in 255ths.
// Red is for the silhouette, green a contour, blue a seam; alpha is the coverage found with red.
#include "quad.glsl"

uniform vec3 lineWidth; // silhouette, contour, seam; in pixels

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int last = int(fragSize.x) - 1;
    bool covered = texelFetch(texture0, pixel, 0).r == 1.0;
    int reach = int(ceil(covered ? max(lineWidth.y, lineWidth.z) * 0.5 - 0.5 : lineWidth.x));
    vec4 nearest = vec4(255.0, 255.0, 255.0, 0.0);
    for (int dx = -reach; dx <= reach; dx++) {
        vec3 edge = texelFetch(texture0, ivec2(clamp(pixel.x + dx, 0, last), pixel.y), 0).rgb;
        float away = abs(float(dx));
        // A pixel that the model barely touches would put a bump in the line.
        if (edge.r > 0.4 && away - edge.r < nearest.r - nearest.a) nearest.ra = vec2(away, edge.r);
        nearest.gb = min(nearest.gb, mix(vec2(255.0), vec2(away), edge.gb));
    }
    finalColor = vec4(nearest.rgb / 255.0, nearest.a);
}
