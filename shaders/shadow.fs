#version 330
// The shadow map needs depth alone.
void main() {}
