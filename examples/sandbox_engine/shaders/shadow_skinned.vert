#version 450
#define SKINNED
#include "shadow_vertex.glsl"
