// Where a vertex is in the world, for plain meshes and, with SKINNED, for skinned ones.

struct Instance {
    // The rows of its matrix.
    mat3x4 to_world;
    uint first_joint;
    uint joint_count;
};

layout(set = 0, binding = 1) readonly buffer Instances { Instance instances[]; };

#ifdef SKINNED
layout(set = 0, binding = 2) readonly buffer Joints { mat4 skin_matrices[]; };
layout(location = 14) in uvec4 joints;
layout(location = 15) in vec4 weights;
#endif

mat4x3 mesh_to_world() {
    Instance instance = instances[gl_InstanceIndex];
    mat4x3 to_world = transpose(instance.to_world);
#ifdef SKINNED
    uvec4 at = instance.first_joint + min(joints, instance.joint_count - 1);
    // The weight that no joint has leaves the vertex where it is.
    mat4 skin = mat4(1.0 - dot(weights, vec4(1.0)));
    for (int i = 0; i < 4; ++i) {
        skin += weights[i] * skin_matrices[at[i]];
    }
    return to_world * skin;
#else
    return to_world;
#endif
}
