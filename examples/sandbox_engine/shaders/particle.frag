#version 450

layout(set = 1, binding = 0) uniform sampler2D sprite;

layout(location = 0) in vec2 sprite_uv;
layout(location = 1) in vec3 colour;
layout(location = 0) out vec4 light;

void main() { light = vec4(colour * texture(sprite, sprite_uv).r, 0.0); }
