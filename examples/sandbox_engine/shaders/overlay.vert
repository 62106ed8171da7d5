#version 450

struct OverlayVertex {
    vec2 position;
    vec2 uv;
    uint colour;
};

layout(set = 0, binding = 10) readonly buffer Overlay { OverlayVertex vertices[]; };

layout(location = 0) out vec2 image_uv;
layout(location = 1) out vec4 tint;

void main() {
    OverlayVertex vertex = vertices[gl_VertexIndex];
    image_uv = vertex.uv;
    tint = unpackUnorm4x8(vertex.colour);
    gl_Position = vec4(vertex.position, 0.0, 1.0);
}
