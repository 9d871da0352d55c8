// 1 in a band along the picture's edges, and 0 inside it.
float frame(vec2 uv, float width) {
    vec2 fromEdge = min(uv, 1.0 - uv);
    return 1.0 - step(width, min(fromEdge.x, fromEdge.y));
}
