#version 450
#include "frame.glsl"

struct Particle {
    vec3 position;
    vec2 size;
    vec4 colour;
};

layout(set = 0, binding = 3) readonly buffer Particles { Particle particles[]; };

layout(location = 0) out vec2 sprite_uv;
layout(location = 1) out vec3 colour;

void main() {
    Particle particle = particles[gl_InstanceIndex];
    sprite_uv = vec2(gl_VertexIndex % 2, gl_VertexIndex / 2);
    colour = particle.colour.rgb * particle.colour.a;
    vec2 aside = (sprite_uv - 0.5) * particle.size;
    vec3 corner = particle.position + aside.x * frame.right - aside.y * frame.up;
    gl_Position = frame.world_to_clip * vec4(corner, 1.0);
}
