#version 330
// The vertex shader of every 2D pass. Each instance is one quad.
in vec2 vertexPosition; // a corner of the unit square
in vec4 quadOriginAxisX;
in vec4 quadAxisYSize;
in vec4 quadSource;
in vec4 quadColor;
in vec4 quadColor2;
in vec4 quadColor3;
in vec4 quadParams;

uniform mat4 mvp;

out vec2 fragTexCoord;
out vec2 fragLocal;
flat out vec2 fragSize;
flat out vec4 fragSource;
flat out vec4 fragColor;
flat out vec4 fragColor2;
flat out vec4 fragColor3;
flat out vec4 fragParams;

void main() {
    fragTexCoord = quadSource.xy + vertexPosition * quadSource.zw;
    fragSize = quadAxisYSize.zw;
    fragLocal = (vertexPosition - 0.5) * fragSize;
    fragSource = quadSource;
    fragColor = quadColor;
    fragColor2 = quadColor2;
    fragColor3 = quadColor3;
    fragParams = quadParams;
    vec2 pixel = quadOriginAxisX.xy + vertexPosition.x * quadOriginAxisX.zw + vertexPosition.y * quadAxisYSize.xy;
    gl_Position = mvp * vec4(pixel, 0.0, 1.0);
}
