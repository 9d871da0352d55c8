// What quad.vs hands to every 2D pass. Colours come in with straight alpha and go out premultiplied.
in vec2 fragTexCoord;
in vec2 fragLocal; // from the quad's centre, in the units of fragSize; y grows downwards
flat in vec2 fragSize;
flat in vec4 fragSource;
flat in vec4 fragColor;
flat in vec4 fragColor2;
flat in vec4 fragColor3;
flat in vec4 fragParams;

uniform sampler2D texture0;

out vec4 finalColor;

vec4 premultiply(vec4 color) { return vec4(color.rgb * color.a, color.a); }

float saturate(float x) { return clamp(x, 0.0, 1.0); }

// How many of fragLocal's units one pixel covers.
float pixelSize() { return length(vec2(dFdx(fragLocal.x), dFdy(fragLocal.x))); }

// Distance to a rounded box around the origin; negative inside.
float roundedBox(vec2 p, vec2 halfSize, float radius) {
    vec2 q = abs(p) - halfSize + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}
