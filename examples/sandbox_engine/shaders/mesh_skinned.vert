#version 450
#define SKINNED
#include "mesh_vertex.glsl"
