// The haze around every bright line, and a monitor's scan lines. It runs on Shadertoy too.
uniform float haze = 0.9;       // @slider 0 2
uniform float hazeReach = 0.014; // @slider 0.002 0.04 As a share of the picture's height
uniform float scanLines = 0.1;  // @slider 0 0.5

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    const int taps = 10;
    vec2 uv = fragCoord / iResolution.xy;
    vec3 color = texture(iChannel0, uv).rgb, halo = vec3(0.0);
    // Each pixel turns its spiral of taps differently, which trades ghosts for a fine grain.
    float turn = 6.2831853 * fract(dot(fragCoord, vec2(0.7548777, 0.5698403)));
    vec2 arm = vec2(cos(turn), sin(turn)) * hazeReach * min(iResolution.x, iResolution.y);
    for (int i = 0; i < taps; i++) {
        arm = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * arm;
        vec3 tap = texture(iChannel0, uv + arm * (float(i) + 1.0) / float(taps) / iResolution.xy).rgb;
        halo += tap * tap;
    }
    halo *= haze / float(taps) * (1.0 - max(color.r, max(color.g, color.b)));
    fragColor = vec4((color + halo) * (1.0 - scanLines * step(2.0, mod(fragCoord.y, 3.0))), 1.0);
}
