#version 330 core
uniform mat4 camera;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;

out vec3 lit;
out vec2 uv;
out float depth;

const vec3 TO_SUN = vec3(0.55, 0.7, -0.45);
const vec3 SUNLIGHT = vec3(0.8, 0.76, 0.68);
const vec3 AMBIENT = vec3(0.42, 0.44, 0.5);
const float TEXTURE_SIZE = 4.0;

void main() {
    gl_Position = camera * vec4(position, 1.0);

    float sun = max(dot(normal, normalize(TO_SUN)), 0.0);
    lit = min(color * (AMBIENT + sun * SUNLIGHT), 1.0);
    uv = -position.xz / TEXTURE_SIZE;
    // Under a perspective, w is the distance ahead of the eye.
    depth = gl_Position.w;
}
