#version 330
// Stripes of fragColor on the roads inside a tower's range. fragLocal runs from -1 to 1 across the
// range, fragTexCoord is the place on the road map, and fragParams.x is a time in seconds.
#include "quad.glsl"
#include "roadmap.glsl"

void main() {
    float pixel = abs(dFdx(fragTexCoord.x));
    float away = max(roadDistance(fragTexCoord), (length(fragLocal) - 1.0) * fragSource.z * 0.5);
    float stripe = abs(fract((fragTexCoord.x + fragTexCoord.y) * 1.3 - fragParams.x * 0.5) - 0.5) / 1.3;
    float fill = 0.3 + 0.2 * saturate((stripe - 0.19) / pixel + 0.5);
    float cover = mix(fill, 1.0, saturate((away + 0.07) / pixel + 0.5));
    finalColor = premultiply(fragColor) * cover * saturate(0.5 - away / pixel);
}
