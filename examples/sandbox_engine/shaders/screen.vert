#version 450
// One triangle that covers the picture, at the far plane.

layout(location = 0) out vec2 screen_uv;

void main() {
    screen_uv = 2.0 * vec2(gl_VertexIndex % 2, gl_VertexIndex / 2);
    gl_Position = vec4(screen_uv * 2.0 - 1.0, 0.0, 1.0);
}
