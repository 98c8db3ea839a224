#version 330 core
uniform mat4 camera;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;

out vec3 lit;
out vec2 place;
out float depth;

void main() {
    gl_Position = camera * vec4(position, 1.0);

    float sun = max(dot(normal, normalize(vec3(0.55, 0.7, -0.45))), 0.0);
    lit = min(color * (vec3(0.42, 0.44, 0.5) + sun * vec3(0.8, 0.76, 0.68)), 1.0);
    place = -position.xz / 4.0;
    depth = gl_Position.w;
}
