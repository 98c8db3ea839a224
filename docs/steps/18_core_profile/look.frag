#version 330 core
uniform uint id;
uniform sampler2D ground;
uniform vec3 sky;
uniform float fog;

in vec3 lit;
in vec2 uv;
in float depth;

out vec4 pixel;

void main() {
    // The ground is ID 1, and nothing else has a texture.
    vec3 color = id == 1u ? lit * texture(ground, uv).rgb : lit;
    float haze = fog * depth;
    pixel = vec4(mix(sky, color, exp(-haze * haze)), 1.0);
}
