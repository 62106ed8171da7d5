// For compute shaders that run once for each pixel. Recorder::fill counts on this size.

layout(local_size_x = 8, local_size_y = 8) in;

ivec2 this_pixel() { return ivec2(gl_GlobalInvocationID.xy); }

// Groups reach past the picture's edges.
bool is_within(ivec2 size) { return all(lessThan(this_pixel(), size)); }

vec2 pixel_uv(ivec2 size) { return (vec2(this_pixel()) + 0.5) / vec2(size); }
