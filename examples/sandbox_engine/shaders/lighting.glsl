// The metallic-roughness model. It needs frame.glsl.

layout(set = 0, binding = 5) uniform samplerCube irradiance_map;
layout(set = 0, binding = 6) uniform samplerCube specular_map;
layout(set = 0, binding = 7) uniform sampler2D brdf_map;

const float pi = 3.14159265;

struct Surface {
    vec3 colour;
    float metallic;
    float roughness;
    vec3 normal;
    vec3 towards_eye;
};

vec3 reflectance(Surface s) { return mix(vec3(0.04), s.colour, s.metallic); }

float facing(Surface s) { return clamp(dot(s.normal, s.towards_eye), 1e-4, 1.0); }

vec3 fresnel(vec3 head_on, vec3 grazing, float cosine) {
    return mix(head_on, grazing, pow(clamp(1.0 - cosine, 1e-6, 1.0), 5.0));
}

// GGX with Smith's height-correlated visibility, over Lambert.
vec3 reflected_sun(Surface s) {
    vec3 halfway = normalize(frame.towards_sun + s.towards_eye + 1e-6);
    float n_l = max(dot(s.normal, frame.towards_sun), 0.0);
    float n_h = clamp(dot(s.normal, halfway), 0.0, 1.0);
    float n_v = facing(s);
    float alpha = s.roughness * s.roughness;
    float a2 = alpha * alpha;

    float spread = n_h * n_h * (a2 - 1.0) + 1.0;
    float distribution = a2 / (pi * spread * spread);
    float visibility = 0.5 / (n_l * sqrt(mix(n_v * n_v, 1.0, a2)) +
                              n_v * sqrt(mix(n_l * n_l, 1.0, a2)));
    vec3 mirrored = fresnel(reflectance(s), vec3(1.0), dot(s.towards_eye, halfway));
    vec3 diffuse = (1.0 - mirrored) * (1.0 - s.metallic) * s.colour / pi;
    return (diffuse + distribution * visibility * mirrored) * frame.sun_colour * n_l;
}

// `sun_blocked` is the share of the sun's light, were it head-on, that a shadow takes.
vec3 reflected_sky(Surface s, float sun_blocked) {
    vec3 head_on = reflectance(s);
    vec3 mirrored = fresnel(head_on, max(vec3(1.0 - s.roughness), head_on), facing(s));
    vec3 irradiance = textureLod(irradiance_map, to_cube(s.normal), 0.0).rgb;
    // What hides the sun also hides the bright sky around it.
    irradiance *= 1.0 - 0.7 * sun_blocked * min(frame.sun_colour, 1.0);
    vec3 diffuse = (1.0 - mirrored) * (1.0 - s.metallic) * s.colour * irradiance;

    float blur = s.roughness * float(textureQueryLevels(specular_map) - 1);
    vec3 sky = textureLod(specular_map, to_cube(reflect(-s.towards_eye, s.normal)), blur).rgb;
    vec2 brdf = textureLod(brdf_map, vec2(facing(s), s.roughness), 0.0).rg;
    return diffuse + sky * (mirrored * brdf.x + brdf.y) + frame.ambient * s.colour;
}
