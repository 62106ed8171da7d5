#version 450

layout(set = 1, binding = 0) uniform sampler2D image;

layout(location = 0) in vec2 image_uv;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 colour;

// Glyphs are stored at twice their width, and the next mipmap would blur them.
const float sharper = -1.0;

void main() { colour = tint * texture(image, image_uv, sharper); }
