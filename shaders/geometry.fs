#version 330
// Fills the buffers that outlines and bloom are made from.
in vec4 fragColor;
in vec3 viewNormal;
flat in vec4 fragSurface;
flat in float fragPart;

uniform vec4 colDiffuse;
uniform float glowAmount;
uniform float partShift; // keeps two objects' parts apart

layout(location = 0) out vec4 finalColor; // the normal, and the part's id; 0 is the background
layout(location = 1) out vec4 glowColor;

void main() {
    float part = mod(round(fragPart * 255.0) + partShift, 255.0) + 1.0;
    finalColor = vec4(normalize(viewNormal) * 0.5 + 0.5, part / 255.0);
    glowColor = vec4(fragColor.rgb * colDiffuse.rgb * fragSurface.w * fragSurface.x * glowAmount, 1.0);
}
